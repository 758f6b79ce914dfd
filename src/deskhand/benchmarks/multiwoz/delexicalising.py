"""Puts placeholders in place of a reply's facts, as the standard scorer wants them."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence

from deskhand.benchmarks.multiwoz.conventions import PLACEHOLDER, placeholder_class
from deskhand.benchmarks.multiwoz.dialogues import Exchange
from deskhand.benchmarks.multiwoz.releases import detokenise
from deskhand.benchmarks.multiwoz.venues import Venues
from deskhand.catalog.cells import is_blank
from deskhand.definition.domains import Definition
from deskhand.definition.slots import DONTCARE
from deskhand.dialogue import acts as a
from deskhand.dialogue.generation import COUNT, REFERENCE
from deskhand.dialogue.pipeline import Outcome
from deskhand.language.text import key

Facts = Iterable[tuple[str, object]]

_SHAPES = {
    "phone": r"\b0\d{4} ?\d{6}\b",
    "trainid": r"\btr\d{4}\b",
    "postcode": r"\b(?:cb|pe)\d\d?\d[a-z]{2}\b",
    REFERENCE: r"\b(?=[a-z]*\d)(?=\d*[a-z])[a-z\d]{8}\b",
    "price": r"\b\d+(?:\.\d+)? (?:pounds|gbp)\b",
    "duration": r"\b\d+ minutes\b",
    "leaveat": r"\b\d\d?:\d\d\b",
    COUNT: r"(?<![\w.:])\d+(?= (?:[a-z]+ ){0,3}(?:trains|hotels|guest ?houses|restaurants|options|places|results)\b)",
}
_COLUMNS = {"leave": "leaveat", "arrive": "arriveby"}


def own_reply(definition: Definition, outcome: Outcome) -> str:
    """A placeholder stands only where the reply really states that fact."""
    if outcome.pattern is not None:
        return f"{outcome.reaction} {outcome.pattern}".strip()
    return outcome.reaction + _replaced(
        outcome.rest, (fact for act in outcome.acts for fact in _facts(definition, act))
    )


def _facts(definition: Definition, act: a.Act) -> Iterator[tuple[str, object]]:
    def cells(domain: str, row: Mapping[str, str | None] | None) -> Facts:
        named = definition.domains[domain]
        columns = (*(slot.column or "" for slot in named.having("label")), *named.public)
        return [(column, row.get(column)) for column in columns] if row else []

    match act:
        case a.Ask(_, slot, options, _, count) | a.Relax(_, slot, count, options):
            yield from [(COUNT, count), *((slot, option) for option in options)]
        case a.Offer(domain, rows, count):
            yield from (fact for row in rows for fact in cells(domain, row))
            yield from [(COUNT, count)] if len(rows) > 1 else []
        case a.Tell(domain, row) | a.Unsuited(_, str(domain), row):
            yield from cells(domain, row)
        case (
            a.TellEach(domain, rows)
            | a.Best(domain, rows)
            | a.Quote(domain, rows)
            | a.Chosen(domain, rows)
            | a.WhichRow(domain, rows)
        ):
            yield from (fact for row in rows for fact in cells(domain, row))
        case a.Whether(domain, _, _, having, lacking):
            yield from (fact for row in (*having, *lacking) for fact in cells(domain, row))
        case a.NothingFits(_, query):
            yield from ((slot, value) for slot, value in query.values.items() if slot not in ("name", "trainID"))
        case a.Confirm(order):
            yield from (*cells(order.domain, order.row), *order.values.items())
        case a.Report(_, booking):
            yield from (*cells(booking.domain, booking.row), *booking.values.items(), *booking.details.items())
            yield REFERENCE, booking.reference


def recorded_reply(exchange: Exchange, venues: Venues) -> str:
    """From the release's spans, or else from the rows that fit the state and from the shapes of codes and numbers."""
    if exchange.delexicalised is not None:
        return PLACEHOLDER.sub(lambda found: f"[{_own_name(found[1])}]", detokenise(exchange.delexicalised))
    values, lowered = exchange.state.get(exchange.domain or "", {}), exchange.reply.lower()
    rows: Sequence[Mapping[str, str]] = [
        row
        for row in venues.rows.get(exchange.domain or "", ())
        if (row.get("name") or row["trainid"]).lower().removeprefix("the ") in lowered
    ] or venues.matches(exchange.domain or "", values)[:1]
    facts = [(_COLUMNS.get(slot, slot), value) for some in (values, *rows) for slot, value in some.items()]
    short = [(slot, value.removeprefix("the ")) for slot, value in facts if slot == "name"]
    reply = _replaced(exchange.reply, [(slot, value) for slot, value in facts + short if slot != "id"])
    for name, shape in _SHAPES.items():
        reply = re.sub(shape, f"[{name}]", reply, flags=re.IGNORECASE)
    return reply


def _own_name(name: str) -> str:
    return REFERENCE if name == "ref" else name.removeprefix("book")


def _replaced(text: str, facts: Facts) -> str:
    names: dict[str, str] = {}
    for name, value in facts:
        written = str(value).lower()
        unsaid = value is None or is_blank(written) or written in ("yes", "no", "true", "false", "hotel", DONTCARE)
        if not unsaid and placeholder_class(key(name)):
            names.setdefault(written, key(name))
    options = "|".join(map(re.escape, sorted(names, key=len, reverse=True)))
    pattern = re.compile(rf"(?<![\w:])(?:{options})(?!\w|[.:]\d)", re.IGNORECASE)
    return pattern.sub(lambda found: f"[{names.get(found[0].lower(), COUNT)}]", text) if names else text
