"""The rules' findings as commands."""

from collections.abc import Iterator

from deskhand.catalog.cells import Value
from deskhand.definition.domains import Definition, Domain
from deskhand.definition.slots import DONTCARE
from deskhand.understanding import commands as c
from deskhand.understanding.claims import DETAILS, OTHER, Move
from deskhand.understanding.patterns.findings import Findings
from deskhand.understanding.reading import Context

_PLAIN: dict[Move, c.Command] = {
    Move.RESTART: c.StartOver(),
    Move.HUMAN: c.GetPerson(),
    Move.HELLO: c.Greet(),
    Move.THANKS: c.Thank(),
    Move.BYE: c.Leave(),
    Move.YES: c.Yes(unmixed=True),  # The rules report no other kind.
    Move.NO: c.No(),
    Move.CHANGE: c.Change(),
    Move.CANCEL: c.Cancel(),
    Move.STATUS: c.FindBooking(),
}


def as_commands(definition: Definition, findings: Findings, context: Context, message: str) -> Iterator[c.Command]:
    moves = findings.moves
    yield from (command for move, command in _PLAIN.items() if move in moves)
    if findings.mode == "mixed" or (findings.mode == "chitchat" and not moves):
        yield c.Chat()
    if findings.mode == "chitchat":
        return
    if findings.reference:
        yield c.NameBooking(findings.reference)
    if context.domain:
        left = definition.domains[context.domain]
        yield from (_value(left, name, value) for name, value in findings.parting.items())
    if findings.domain:
        yield from _about(definition.domains[findings.domain], findings, context, message)
    if findings.further:
        yield from as_commands(definition, findings.further, context, message)


def _about(domain: Domain, findings: Findings, context: Context, message: str) -> Iterator[c.Command]:
    name, moves = domain.name, findings.moves
    if name != context.domain:
        yield c.Begin(name)
    if Move.ANOTHER in moves and Move.CHANGE not in moves and context.references:
        yield c.AddItem(name)
    yield from (_value(domain, slot, value) for slot, value in findings.values.items())
    yield from (c.Filter(name, slot, "not", values) for slot, values in findings.excluded.items())
    yield from (c.Clarify(name, p.slot, p.kind, p.said, p.options) for p in findings.problems)
    if findings.pick is not None:
        yield c.Pick(name, c.RowName(position=findings.pick))
    elif findings.extreme:
        yield c.Sort(name, *findings.extreme)
    elif Move.CHOOSE in moves and Move.MORE not in moves:
        yield c.Pick(name)
    if columns := tuple(column for column in findings.questions if column not in (DETAILS, OTHER)):
        yield c.AskColumn(name, columns, text=message)
    elif DETAILS in findings.questions:
        yield c.AskColumn(name, text=message)
    if OTHER in findings.questions:
        yield c.AskQuestion(message, name)
    for move, kind in ((Move.MORE, c.More), (Move.LIST, c.ListRows), (Move.BOOK, c.Book)):
        if move in moves:
            yield kind(name)


def _value(domain: Domain, slot: str, value: Value) -> c.Command:
    purpose = domain.slots[slot].purpose
    if value == DONTCARE:
        return c.Filter(domain.name, slot, "any")
    if purpose == "label":
        vocabulary = domain.vocabulary(domain.slots[slot])
        label = vocabulary and vocabulary.exact(str(value))
        return c.Pick(domain.name, c.RowName(str(value), (label,) if label else ()))
    return c.SetDetail(domain.name, slot, value) if purpose == "book" else c.Filter(domain.name, slot, "is", (value,))
