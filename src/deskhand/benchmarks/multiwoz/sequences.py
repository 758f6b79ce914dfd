"""Recorded turns as sequences for the end-to-end model to learn, and that model as a system to benchmark."""

import re
import time
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from itertools import cycle, islice

from deskhand.benchmarks.multiwoz.chitchat import require_additions
from deskhand.benchmarks.multiwoz.conventions import PLACEHOLDER, slot_name
from deskhand.benchmarks.multiwoz.delexicalising import recorded_reply
from deskhand.benchmarks.multiwoz.dialogues import DOMAINS, Belief, Dialogue, Exchange, Split, changes
from deskhand.benchmarks.multiwoz.files import DataFolder
from deskhand.benchmarks.multiwoz.forms import FORMS
from deskhand.benchmarks.multiwoz.predictions import Prediction
from deskhand.benchmarks.multiwoz.releases import read_split
from deskhand.benchmarks.multiwoz.replay import Played
from deskhand.benchmarks.multiwoz.running import System
from deskhand.benchmarks.multiwoz.venues import Venues
from deskhand.llm.metering import Usage
from deskhand.llm.model import inert
from deskhand.training.end_to_end.recipes import FormName
from deskhand.training.end_to_end.rules import Rule

# The pieces of a sequence. They alternate between what the model is given and what it writes.
Pieces = tuple[str, ...]
# Continues the pieces until it has written the rule's stop. It gives the text, and the tokens read and written.
Writer = Callable[[Pieces, Rule], tuple[str, int, int]]


def training_sources(data: DataFolder, split: Split, form: FormName, balanced: bool = False) -> list[list[Pieces]]:
    """The turns of MultiWOZ, of FusedChat and of InterfereChat."""
    plain, venues = read_split(data, split)[1], Venues(data.databases())
    others = (require_additions(data, name, split).apply(plain) for name in ("fusedchat", "interferechat"))
    return [sequences(dialogues, venues, form, balanced) for dialogues in (plain, *others)]


def sequences(dialogues: Sequence[Dialogue], venues: Venues, name: FormName, balanced: bool = False) -> list[Pieces]:
    """If `balanced`, each domain's turns are repeated until it has as many as the commonest."""
    form = FORMS[name]
    by_domain: dict[str | None, list[Pieces]] = defaultdict(list)
    for dialogue in dialogues:
        before: Belief = {}
        for said, exchange in _contexts(dialogue):
            state = form.context(said, before), form.state(before, exchange.state, exchange.message)
            reply = form.matches(exchange.state, venues), form.reply(exchange, recorded_reply(exchange, venues))
            by_domain[exchange.domain].append((*state, *reply))
            before = exchange.state
    most = max(map(len, by_domain.values()), default=0)
    return [
        pieces
        for domain, turns in by_domain.items()
        for pieces in (islice(cycle(turns), most) if balanced and domain else turns)
    ]


def generating_system(write: Writer, name: FormName, venues: Venues, constrained: bool = True) -> System:
    """The model writes the state, pauses while the database is searched, and goes on."""
    form = FORMS[name]
    state_rule, reply_rule = (rule if constrained else rule.loosened() for rule in (form.state_rule, form.reply_rule))

    def play(dialogue: Dialogue) -> Iterator[Played]:
        before: Belief = {}
        domain = None
        for said, exchange in _contexts(dialogue):
            began, context = time.perf_counter(), form.context(said, before)
            belief, read, written = write((context,), state_rule)
            state = form.read_state(before, belief)
            rest, read_more, written_more = write((context, belief, form.matches(state, venues)), reply_rule)
            heading, response = form.read_reply(rest)
            named = [word for word in re.findall(r"\w+", heading) if word in DOMAINS]
            domain, before = next(iter(named or changes(before, state)), domain), state
            yield Played(
                exchange,
                Prediction(
                    response=response,
                    state={name: dict(values) for name, values in state.items()},
                    active_domains=[domain] if domain else [],
                ),
                _filled(response, venues.matches(domain or "", state.get(domain or "", {}))),
                None,
                time.perf_counter() - began,
                Usage(2, read + read_more, written + written_more),
                failed=not (belief.endswith(state_rule.stop) and rest.endswith(reply_rule.stop)),
            )

    return play


def _contexts(dialogue: Dialogue) -> Iterator[tuple[list[str], Exchange]]:
    said = [*dialogue.chitchat, *[""] * (len(dialogue.chitchat) % 2)]
    for exchange in dialogue.exchanges:
        said.append(exchange.message)
        yield list(map(inert, said)), exchange
        said.append(f"{exchange.reaction} {exchange.reply}".strip())


def _filled(response: str, rows: list[dict[str, str]]) -> str:
    """Only a name is checked here: with no row to give one, its placeholder stays, and counts as invented."""

    def fill(found: re.Match[str]) -> str:
        name = slot_name(found[1])
        return rows[0].get(name, "it") if rows else found[0] if name in ("name", "trainid") else "it"

    return PLACEHOLDER.sub(fill, response)
