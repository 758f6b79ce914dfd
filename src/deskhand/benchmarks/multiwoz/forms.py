"""The two ways to write a turn as one text for the end-to-end model: its context, state, matches and reply."""

import re
from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence

from deskhand.benchmarks.multiwoz.acts import derive_acts
from deskhand.benchmarks.multiwoz.conventions import normalise_state
from deskhand.benchmarks.multiwoz.dialogues import DOMAINS, Belief, Exchange, changes
from deskhand.benchmarks.multiwoz.venues import LISTED, Venues
from deskhand.training.end_to_end.recipes import FormName
from deskhand.training.end_to_end.rules import Rule

_SLOTS = {
    "restaurant": "name food area pricerange day time people",
    "hotel": "name type area pricerange stars parking internet day stay people",
    "attraction": "name type area",
    "train": "departure destination day leave arrive people",
    "taxi": "departure destination leave arrive",
}
_MATCH_BOUNDS = (0, 1, 3, 10)
_SLOT = "|".join(f"{domain} (?:{slots.replace(' ', '|')})" for domain, slots in _SLOTS.items())
_VALUE = rf" (?:{_SLOT}) [^,<\n]{{1,50}}"
_VALUES = rf"(?:{_VALUE}(?:,{_VALUE}){{0,29}})"
_ACT = r" \w{1,12} \w{1,12} \w{1,24}"
_SENTENCES = r"(?:[^.?!<\n]{1,200}[.?!]{1,3}){0,6}[^.?!<\n]{0,200}"


class Form(ABC):
    """`said` alternates between the customer and the desk, and ends with the message to answer."""

    state_rule: Rule
    reply_rule: Rule

    @abstractmethod
    def context(self, said: Sequence[str], before: Belief) -> str: ...

    @abstractmethod
    def state(self, before: Belief, after: Belief, message: str) -> str: ...

    @abstractmethod
    def read_state(self, before: Belief, text: str) -> Belief: ...

    @abstractmethod
    def matches(self, state: Belief, venues: Venues) -> str: ...

    @abstractmethod
    def reply(self, exchange: Exchange, delexicalised: str) -> str: ...

    @abstractmethod
    def read_reply(self, text: str) -> tuple[str, str]:
        """The part that names the domain, and the reply itself."""


class SimpleTod(Form):
    """Hosseini-Asl et al.'s, which the paper uses: the whole conversation, the whole state, and the reply's acts."""

    state_rule = Rule(f"(?:{_VALUES}| )", " </belief>", once=_SLOT)
    reply_rule = Rule(f"(?:{_ACT}(?:,{_ACT}){{0,15}}| ) </action> <response>{_SENTENCES}", " </response>")

    def context(self, said: Sequence[str], before: Belief) -> str:
        turns = (f"<{('user', 'system')[number % 2]}> {text}" for number, text in enumerate(said) if text)
        return f"<context> {' '.join(turns)} </context> <belief>"

    def state(self, before: Belief, after: Belief, message: str) -> str:
        return f" {_listed(after)} </belief>"

    def read_state(self, before: Belief, text: str) -> Belief:
        return _updated({}, text)

    def matches(self, state: Belief, venues: Venues) -> str:
        classes = (f"{domain} [db_state{size}]" for domain, size in _match_classes(state, venues))
        return f" <db> {', '.join(classes)} </db> <action>"

    def reply(self, exchange: Exchange, delexicalised: str) -> str:
        acts = derive_acts(exchange.domain, delexicalised) if exchange.acts is None else exchange.acts
        return f" {', '.join(acts)} </action> <response> {_with_reaction(exchange, delexicalised)} </response>"

    def read_reply(self, text: str) -> tuple[str, str]:
        acts, _, response = text.removesuffix(self.reply_rule.stop).partition("<response>")
        return acts, response.strip()


class Changes(Form):
    """Ours: the state so far stands for all but the last exchange, and the model writes only what changes in it.

    The context is in lower case, as the values are, and they come in the message's order, so that writing is copying.
    """

    state_rule = Rule(f"(?:{_VALUES}| same)", "\n", once=_SLOT)
    reply_rule = Rule(f" (?:{'|'.join(DOMAINS)}|general):{_SENTENCES}", "\n")

    def context(self, said: Sequence[str], before: Belief) -> str:
        desk = f"Desk: {said[-2].lower()}\n" if len(said) > 1 else ""
        return f"State: {_listed(before) or 'empty'}\n{desk}Customer: {said[-1].lower()}\nChanges:"

    def state(self, before: Belief, after: Belief, message: str) -> str:
        cleared = {d: dict.fromkeys(values, "none") | dict(after.get(d, {})) for d, values in before.items()}
        news = changes(before, {**after, **cleared})
        places = {
            f"{d} {slot} {v}": message.lower().find(v) for d, values in news.items() for slot, v in values.items()
        }
        return f" {', '.join(sorted(places, key=lambda one: (places[one] < 0, places[one], one))) or 'same'}\n"

    def read_state(self, before: Belief, text: str) -> Belief:
        return _updated(before, text)

    def matches(self, state: Belief, venues: Venues) -> str:
        words = ("none", "one", "few", "some", "many")
        counts = "".join(f" {domain} {words[size]}" for domain, size in _match_classes(state, venues))
        return f"Matches:{counts}\nDesk on"

    def reply(self, exchange: Exchange, delexicalised: str) -> str:
        return f" {exchange.domain or 'general'}: {' '.join(_with_reaction(exchange, delexicalised).split())}\n"

    def read_reply(self, text: str) -> tuple[str, str]:
        domain, _, response = text.partition(":")
        return domain, response.strip()


FORMS: Mapping[FormName, Form] = {"changes": Changes(), "simpletod": SimpleTod()}


def _listed(state: Belief) -> str:
    return ", ".join(f"{domain} {slot} {value}" for domain, values in state.items() for slot, value in values.items())


def _updated(before: Belief, text: str) -> Belief:
    state = {domain: dict(values) for domain, values in before.items()}
    for domain, slot, value in re.findall(r"(?<!\w)(\w+) (\w+) ([^,<\n]+)", text):
        state.setdefault(domain, {})[slot] = value
    return normalise_state(state)


def _match_classes(state: Belief, venues: Venues) -> Iterator[tuple[str, int]]:
    for domain, values in state.items():
        if domain in LISTED:
            count = len(venues.matches(domain, values))
            yield domain, sum(count > bound for bound in _MATCH_BOUNDS)


def _with_reaction(exchange: Exchange, reply: str) -> str:
    return f"{exchange.reaction} {reply}".strip()
