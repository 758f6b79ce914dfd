"""Training dialogues as an assistant's examples, in the form of `examples.yaml`."""

import random
from collections.abc import Iterator, Sequence

from deskhand.benchmarks.multiwoz.delexicalising import recorded_reply
from deskhand.benchmarks.multiwoz.desk import values_of
from deskhand.benchmarks.multiwoz.dialogues import DOMAINS, Dialogue
from deskhand.benchmarks.multiwoz.venues import LISTED, Venues
from deskhand.definition.domains import Definition
from deskhand.definition.scripts import Script, ScriptTurn
from deskhand.language.text import key

PER_DOMAIN = 10


def draw_examples(definition: Definition, venues: Venues, training: Sequence[Dialogue], seed: int) -> list[Script]:
    """Ten dialogues for each domain: those about it alone, and where they are too few, those that begin with it."""
    shuffled = random.Random(seed).sample(sorted(training, key=lambda dialogue: dialogue.id), len(training))
    about = {dialogue.id: [exchange.domain for exchange in dialogue.exchanges] for dialogue in training}
    chosen = []
    for domain in DOMAINS:
        opening = [dialogue for dialogue in shuffled if about[dialogue.id][:1] == [domain]]
        chosen += sorted(opening, key=lambda dialogue: len(set(about[dialogue.id])) > 1)[:PER_DOMAIN]
    return [Script(name=dialogue.id, turns=tuple(_turns(definition, venues, dialogue))) for dialogue in chosen]


def _turns(definition: Definition, venues: Venues, dialogue: Dialogue) -> Iterator[ScriptTurn]:
    for exchange in dialogue.exchanges:
        domain = definition.domains[exchange.domain or ""]
        belief, asked = exchange.state.get(domain.name, {}), {column for _, column in exchange.requests}
        yield ScriptTurn(
            say=exchange.message,
            state={} if exchange.closing else {domain.name: {n: str(v) for n, v in values_of(domain, belief).items()}},
            move="bye" if exchange.closing else None,
            ask=tuple(column for column in domain.public if key(column) in asked),
            matches=len(venues.matches(domain.name, belief)) if domain.name in LISTED else None,
            reply=recorded_reply(exchange, venues),
        )
