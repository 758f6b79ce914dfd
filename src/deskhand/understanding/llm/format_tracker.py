"""A tracker that writes one of the three formats, for one domain or for whichever the message is about."""

import re
from collections.abc import Sequence
from dataclasses import replace

from deskhand.definition.domains import Definition, Domain
from deskhand.errors import BadAnswer
from deskhand.llm.grammar import one_of
from deskhand.llm.model import Message, Model, Request, inert
from deskhand.understanding.claims import Claims
from deskhand.understanding.llm.exemplars import Exemplar, Exemplars
from deskhand.understanding.llm.formats.calls import Calls, tool, tool_name
from deskhand.understanding.llm.formats.format import Format
from deskhand.understanding.llm.formats.pairs import Pairs
from deskhand.understanding.llm.moves import WORDS, explained, quotes_for
from deskhand.understanding.llm.prompt import conversation_text
from deskhand.understanding.method import Method, TrackerName
from deskhand.understanding.reading import Context

_MAX_TOKENS = 200
_SMALL_TALK = "chitchat"

_INSTRUCTIONS = """\
You note down what a customer tells a booking desk. Note only the values that the customer's last message states or \
agrees to, and never guess. Where the customer does not mind, the value is 'any'."""
_OR_SMALL_TALK = f"If the last message is small talk and no more, answer with the word {_SMALL_TALK}."
_OR_MOVE = "Where the customer does one of these things, begin your answer with its word: {words}."


def format_of(tracker: TrackerName | None) -> Format:
    if tracker == "sql":
        from deskhand.understanding.llm.formats.queries import Queries  # A slow import.

        return Queries()
    return Pairs() if tracker == "pairs" else Calls()


class FormatTracker:
    def __init__(
        self,
        definition: Definition,
        model: Model,
        exemplars: Exemplars,
        method: Method,
        only: Domain | None = None,
        names_moves: bool = False,
    ) -> None:
        """With `names_moves`, the answer may begin with a word for what the message does beside giving values."""
        self._domains = [only] if only else list(definition.domains.values())
        self._model, self._exemplars, self._only = model, exemplars, only
        self._format = format_of(method.tracker)
        lines = [_INSTRUCTIONS, *([] if only else [_OR_SMALL_TALK])]
        # A domain may have such a word for its name, with which a list of pairs begins.
        self._words = {word: WORDS[word] for word in WORDS if names_moves and word not in definition.domains}
        lines += [_OR_MOVE.format(words=explained(self._words))] * bool(self._words)
        request = Request((), (), _MAX_TOKENS)
        if method.decoding == "tools":
            lines.append("Note them by calling one of your tools.")
            request = replace(request, tools=tuple(tool(d, tool_name(d, n)) for n, d in enumerate(self._domains)))
        else:
            lines += [
                self._format.instructions,
                *(self._format.describe(d, definition.language) for d in self._domains),
            ]
        if method.decoding == "constrained":
            answers = [*map(self._format.grammar, self._domains), *([] if only else [f'"{_SMALL_TALK}"'])]
            either = " | ".join(answers)
            request = replace(
                request,
                grammar=f'root ::= ({one_of(self._words)} " ")? ({either})' if self._words else f"root ::= {either}",
            )
        self.prefix: tuple[Message, ...] = (Message("system", inert("\n\n".join(lines))),)
        self._request = replace(request, prefix=self.prefix)

    def prepare(self) -> None:
        self._model.prepare(self.prefix)

    def claim(self, message: str, context: Context) -> Claims:
        messages = []
        for example in self._exemplars.nearest(message, context.recent, self._answer_to):
            messages += [
                Message("user", conversation_text(example.earlier[-1:], example.say)),
                Message("assistant", inert(self._answer_to(example))),
            ]
        messages.append(Message("user", conversation_text(context.recent, message)))
        answer = self._model.complete(replace(self._request, messages=tuple(messages)))
        opening = re.match(r"\s*([a-z]+)(?:\s+|$)", answer)
        if not opening or opening[1] not in self._words:
            return self._parsed(answer)
        claims = self._format.parse(answer[opening.end() :], self._domains) or Claims()
        return replace(claims, quotes=quotes_for(opening[1], message))

    def _parsed(self, answer: str) -> Claims:
        if not self._only and answer.strip().lower().startswith(_SMALL_TALK):
            return Claims("chitchat")
        if claims := self._format.parse(answer, self._domains):
            return claims
        if self._request.tools and answer.strip():  # A model with tools talks when it has nothing to call.
            return Claims(domain=self._only.name) if self._only else Claims("chitchat")
        raise BadAnswer(f"The model's answer is not in the tracker's format: {answer[:100]!r}")

    def _answer_to(self, example: Exemplar) -> str:
        """Empty for an example that this tracker has no use for."""
        if example.claims.mode == "chitchat":
            return "" if self._only else _SMALL_TALK
        domains: Sequence[Domain] = [domain for domain in self._domains if domain.name == example.domain]
        return self._format.write(domains[0], example.claims.slots) if domains else ""
