"""The values that a slot may take without the message's spelling them: its listed ones, and those said earlier."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from deskhand.catalog.cells import CellError, Value, read_cell
from deskhand.definition.domains import Definition, Domain
from deskhand.definition.schema import SlotType
from deskhand.definition.slots import DONTCARE, Slot
from deskhand.understanding.candidates import Field, Mention
from deskhand.understanding.encoder.signs import Kind
from deskhand.understanding.proposal import Target
from deskhand.understanding.reading import Context

_MOST_LISTED, _MOST_EARLIER = 12, 12
_FAMILIES = {"weekday": "date", "number": "integer"}


class Option(NamedTuple):
    """`place` and `source` are those of the slot and of where the value comes from."""

    target: Target
    value: Value
    place: int
    source: int
    kinds: int


class _Earlier(NamedTuple):
    domain: str
    name: str
    type: SlotType
    value: Value
    source: int
    kinds: int


def options_for(
    definition: Definition,
    fields: Mapping[Target, tuple[int, Field]],
    domains: Mapping[str, int],
    context: Context,
    mentions: Sequence[Mention],
    told: Sequence[Mention],
    talked: Sequence[Mention],
) -> Iterator[Option]:
    """`mentions` are the message's, `told` the last reply's, and `talked` those of the last small talk."""
    heard: dict[Target, dict[Value, int]] = defaultdict(lambda: defaultdict(int))
    for some, kind in ((mentions, Kind.IN_MESSAGE), (told, Kind.IN_REPLY), (talked, Kind.IN_TALK)):
        for mention in some:
            if mention.value:
                heard[mention.target][mention.value] |= kind
    earlier = list(_earlier(definition, fields, domains, context))
    for target, (place, field) in fields.items():
        if not (slot := field.slot) or slot.type == "boolean":
            continue
        domain = definition.domains[target.domain or ""]
        held, own = context.values.get(domain.name, {}).get(slot.name), _own(domain, slot, field, context)
        for value, kind in heard.get(target, {}).items():
            own[value] = own.get(value, 0) | kind
        yield from (Option(target, value, place, place, kinds) for value, kinds in own.items() if value != held)
        carried = (_carried(domain, slot, one, place) for one in earlier)
        yield from [option for option in carried if option and option.value != held][:_MOST_EARLIER]


def _own(domain: Domain, slot: Slot, field: Field, context: Context) -> dict[Value, int]:
    if slot.purpose != "label":
        listed = field.values if slot.type == "text" else slot.values
        return dict.fromkeys(listed if len(listed) <= _MOST_LISTED else (), Kind.LISTED)
    own: dict[Value, int] = dict.fromkeys(field.values if len(field.values) <= _MOST_LISTED else (), Kind.LISTED)
    for label in context.offered if context.domain == domain.name else ():
        own[label] = own.get(label, 0) | Kind.ON_OFFER
    if label := domain.label_of(context.rows.get(domain.name)):
        own[label] = own.get(label, 0) | Kind.ROW
    return own


def _earlier(
    definition: Definition, fields: Mapping[Target, tuple[int, Field]], domains: Mapping[str, int], context: Context
) -> Iterator[_Earlier]:
    """The values of the domains spoken of, and the cells of their rows, the latest domain first."""
    spoken = dict.fromkeys([*reversed(list(context.values)), *context.rows])
    for age, name in enumerate(name for name in spoken if name in domains):
        domain, recency = definition.domains[name], Kind.RECENCY[min(age, len(Kind.RECENCY) - 1)]
        held, row = context.values.get(name, {}), context.rows.get(name) or {}
        columns = {slot.column or slot.name: slot for slot in domain.slots.values()}
        cells = {column: row.get(column) for column in (*columns, *(() if domain.table else domain.tell))}
        given: list[tuple[Slot | None, str, Value, int]]
        given = [(domain.slots[slot], slot, value, Kind.EARLIER) for slot, value in held.items()]
        given += [(columns.get(column), column, cell, Kind.CELL) for column, cell in cells.items() if cell]
        for slot, called, value, kinds in given:
            called = slot.name if slot else called
            if (
                value != DONTCARE
                and not isinstance(value, bool)
                and (kinds == Kind.EARLIER or held.get(called) != value)
            ):
                source = fields[origin][0] if (origin := Target(name, called)) in fields else domains[name]
                kinds |= recency | Kind.IS_LABEL * bool(slot and slot.purpose == "label")
                yield _Earlier(name, called, slot.type if slot else "text", value, source, kinds)


def _carried(domain: Domain, slot: Slot, earlier: _Earlier, place: int) -> Option | None:
    is_own, same_name, value = earlier.domain == domain.name, earlier.name == slot.name, earlier.value
    if _FAMILIES.get(slot.type, slot.type) != _FAMILIES.get(earlier.type, earlier.type):
        return None
    if is_own and (not same_name or domain.table):
        return None
    if vocabulary := domain.vocabulary(slot):
        if (known := vocabulary.exact(str(value))) is None:
            return None
        value = known
    elif slot.type != "text" and earlier.kinds & Kind.CELL:
        try:
            value = read_cell(str(value), earlier.type)
        except CellError:
            return None
    kinds = earlier.kinds | Kind.OWN_DOMAIN * is_own | Kind.SAME_NAME * same_name | Kind.KNOWN * bool(vocabulary)
    kinds |= Kind.SAME_TYPE * (slot.type == earlier.type)
    return Option(Target(domain.name, slot.name), value, place, earlier.source, kinds)
