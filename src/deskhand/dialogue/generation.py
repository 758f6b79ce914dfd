"""The chained pipeline's last prompt. The model writes a reply with placeholders, and code fills them from rows."""

import re
from collections.abc import Mapping, Sequence
from datetime import date

from deskhand.definition.domains import Definition, Domain
from deskhand.definition.slots import DONTCARE
from deskhand.dialogue import acts as a
from deskhand.dialogue.generated_facts import note_facts
from deskhand.dialogue.phrases import Phrasing
from deskhand.dialogue.state import State
from deskhand.dialogue.task import Task
from deskhand.language.text import fold, key, one_line, words
from deskhand.llm.model import Message, Model, Request, inert
from deskhand.understanding.llm.exemplars import Exemplars
from deskhand.understanding.llm.prompt import conversation_text
from deskhand.understanding.patterns.utterance import Utterance

COUNT, REFERENCE = "choice", "reference"
_PLACEHOLDER = re.compile(r"\[([^\[\]]*)\]")
_MAX_TOKENS = 120
# Every other act is a summary, a result or a refusal, whose exact words the customer must get.
_REWORDABLE = (a.Ask, a.Offer, a.Tell, a.NothingFits, a.Relax)
_LIGHT_REMARKS = ("which_one", "shall_i_book", "anything_else", "noted", "goodbye", "try_again")

_INSTRUCTIONS = """\
You work at the desk of {name}, where customers come to: {description}.
Write the desk's next reply, friendly and on one line, in {language}. You are shown the conversation, the values known \
so far, and how many entries match them.
With many matches, ask for a further preference. With a few, suggest one. With none, say so and ask for another choice.
{booking}
You know no facts yourself. Where a fact belongs, write its placeholder, brackets included: {placeholders}."""


class ReplyWriter:
    def __init__(self, definition: Definition, model: Model, exemplars: Exemplars, checks: bool) -> None:
        self._definition, self._model, self._exemplars, self._checks = definition, model, exemplars, checks
        self._prefixes = {name: (Message("system", self._instructions(d)),) for name, d in definition.domains.items()}

    def _instructions(self, domain: Domain) -> str:
        needed = [slot.name for slot in domain.having("book")]
        facts = [*(slot.column or "" for slot in domain.having("label")), *domain.public, *needed, COUNT]
        return inert(
            _INSTRUCTIONS.format(
                name=self._definition.name,
                description=domain.description,
                language=self._definition.language.locale.get_language_name("en"),
                booking=f"A booking needs {', '.join(needed) or 'a yes'}. Once it is made, give its [{REFERENCE}]."
                if domain.bookable
                else "Nothing can be booked here.",
                placeholders=", ".join(f"[{key(fact)}]" for fact in facts),
            )
        )

    def prepare(self) -> None:
        for prefix in self._prefixes.values():
            self._model.prepare(prefix)

    def write(
        self, message: str, today: date, state: State, acts: Sequence[a.Act], template: str
    ) -> tuple[str, str] | None:
        """The reply with placeholders and without, or None where the template must stand. Raises `ModelError`.

        The state is made to follow the new words.
        """
        heard = Utterance(message, self._definition.language, today)
        if not state.domain or (self._checks and not all(map(_may_be_reworded, acts))):
            return None
        domain, task = self._definition.domains[state.domain], state.tasks[state.domain]
        matches = domain.table.count(task.query(domain)) if domain.table else None
        messages = []
        for example in self._exemplars.nearest(
            heard.message, state.recent, lambda e: e.reply and e.domain == domain.name
        ):
            shown = _situation(example.earlier[-1:], example.say, example.values, example.matches)
            messages += [Message("user", shown), Message("assistant", inert(example.reply or ""))]
        messages.append(Message("user", _situation(state.recent, heard.message, task.values, matches)))
        answer = self._model.complete(Request(self._prefixes[domain.name], tuple(messages), _MAX_TOKENS))
        pattern = one_line(answer.strip().partition("\n")[0]).removeprefix("Desk: ")
        facts = self._facts(domain, task, acts, heard.today) | ({} if matches is None else {COUNT: str(matches)})
        if not pattern or (self._checks and not self._is_grounded(pattern, facts, acts, heard, template)):
            return None
        text = _PLACEHOLDER.sub(lambda found: facts.get(key(found[1]), found[0]), pattern)
        note_facts(self._definition, state, Utterance(text, heard.language, today))
        return pattern, text

    def _facts(self, domain: Domain, task: Task, acts: Sequence[a.Act], today: date) -> dict[str, str]:
        phrasing = Phrasing(self._definition.language, domain, today)
        facts = {
            name: phrasing.value(domain.slots[name], value)
            for name, value in task.values.items()
            if value != DONTCARE and not isinstance(value, bool) and domain.slots[name].purpose != "label"
        }
        rows = (
            [task.subject]
            if task.subject
            else task.offered or (domain.table and domain.table.rows(task.query(domain), 1))
        )
        for column in (*(slot.column or "" for slot in domain.having("label")), *domain.public) if rows else ():
            value, slot = phrasing.cell(rows[0], column) if rows else (None, None)
            if value is not None and not isinstance(value, bool):
                facts[column] = phrasing.value(slot, value)
        for act in acts:
            if isinstance(act, a.Report):
                facts |= {**act.booking.details, REFERENCE: act.booking.reference}
        return {key(name): text for name, text in facts.items()}

    def _is_grounded(
        self, pattern: str, facts: Mapping[str, str], acts: Sequence[a.Act], heard: Utterance, template: str
    ) -> bool:
        """Whether it gives what the customer asked for, and no name, number, value or booking of its own."""
        language, used = self._definition.language, [key(name) for name in _PLACEHOLDER.findall(pattern)]
        told = {key(column) for act in acts if isinstance(act, a.Tell) for column in act.columns}
        # A placeholder stands for one row, so two of them are two rows' facts, or one row's given twice.
        if not told <= set(used) <= set(facts) or len(used) > len(set(used)):
            return False
        own = _PLACEHOLDER.sub("x", pattern)
        said = Utterance(own, language, heard.today)
        if re.search(r"[\[\]{}<>@]|://", own) or said.says("booked") or not language.knows("booked"):
            return False
        # The templates alone say what the business has or lacks; a question may repeat the customer's words too.
        fits_nothing = any(isinstance(act, a.NothingFits) for act in acts)
        if fits_nothing != said.says("lacking"):
            return False
        known = set(words(f"{template} {heard.text}"))
        names = re.findall(r"(?<=[^.!?] )(?!I\b)[A-Z]\w+|\w*\d\w*", own)
        values = [m for d in self._definition.domains.values() for m in said.mentions(d) if m.slot and m.exact]
        return all(fold(name) in known for name in names) and all(key(m.value) in key(template) for m in values)


def _may_be_reworded(act: a.Act) -> bool:
    return act.remark in _LIGHT_REMARKS if isinstance(act, a.Say) else isinstance(act, _REWORDABLE)


def _situation(earlier: Sequence[str], message: str, values: Mapping[str, object], matches: int | None) -> str:
    shown = {DONTCARE: "any", "True": "yes", "False": "no"}
    known = ", ".join(f"{name}={shown.get(str(value), value)}" for name, value in values.items()) or "nothing"
    counted = "" if matches is None else f"\nMatches: {matches}"
    return conversation_text(earlier, message) + inert(f"\nKnown: {known}") + counted
