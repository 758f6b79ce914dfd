"""The values that a made-up customer wants, and the ones that only turn up in their stories."""

import random
from contextlib import suppress
from datetime import date, timedelta

from deskhand.catalog.cells import LIST_SEPARATOR, CellError, Value, clock_minutes, clock_text, read_cell, tidy_number
from deskhand.catalog.table import Query, Row
from deskhand.definition.domains import Domain
from deskhand.definition.slots import ENDS, Slot
from deskhand.language.quantities import WEEKDAYS
from deskhand.training.tracker.conversations.phrasebook import Wording

_FAITHFUL = 0.9  # How often a search value is the wanted row's.
_OUT_OF_RANGE = 0.04
_OPEN_TEXT = {role: role for role in ("phone", "email", "address", "postcode")} | dict.fromkeys(ENDS, "place")


def any_row(domain: Domain, rng: random.Random) -> Row | None:
    count = domain.table.count(Query()) if domain.table else 0
    return domain.table.rows(Query(), 1, rng.randrange(count))[0] if domain.table and count else None


def wish(domain: Domain, slot: Slot, row: Row | None, words: Wording, today: date, rng: random.Random) -> Value:
    vocabulary, examples = domain.vocabulary(slot), words.own.examples.get(slot.name)
    if examples and (not vocabulary or rng.random() > _FAITHFUL):
        return rng.choice(examples)
    if slot.type == "boolean":
        return rng.random() < 0.85
    if row and (cell := row.get(slot.column or "")) and slot.type != "date" and rng.random() < _FAITHFUL:
        cell = rng.choice(LIST_SEPARATOR.split(cell)) if slot.match == "contains" else cell
        with suppress(CellError):
            value = vocabulary.exact(cell) if vocabulary else read_cell(cell, slot.type)
            if value is not None:
                return _loosened(slot, value, rng)
    if values := vocabulary.values if vocabulary else slot.values:
        return rng.choice(values)
    if slot.type in ("date", "weekday"):
        day = today + timedelta(rng.randrange(7) if rng.random() < 0.6 else rng.randrange(60))
        return day.isoformat() if slot.type == "date" else WEEKDAYS[day.weekday()]
    if slot.type == "time":
        first, last = clock_minutes(str(slot.min or "07:00")), clock_minutes(str(slot.max or "22:00"))
        step = rng.choice((60, 60, 30, 15))
        return clock_text(max(first, rng.randint(*sorted((first, last))) // step * step))
    if slot.is_numeric:
        low = int(slot.min or 1)
        high = max(low, int(slot.max or low + 7))
        return high + rng.randint(1, 9) if rng.random() < _OUT_OF_RANGE else rng.randint(low, high)
    return words.say(f"some {_OPEN_TEXT.get(slot.role or '', 'name')}")


def _loosened(slot: Slot, value: Value, rng: random.Random) -> Value:
    """A bound that the row's value meets."""
    way = {"at_least": -1, "at_most": 1}.get(slot.match, 0)
    if slot.type == "time" and way:
        return clock_text(max(60, (clock_minutes(str(value)) // 30 + way * rng.randint(1, 3)) * 30))
    if slot.is_numeric and way:
        return tidy_number(max(1, round(float(value) * (1 + way * rng.random() / 3))))
    return value


def gossip(name: str, domain: Domain, words: Wording, today: date, rng: random.Random) -> str:
    """A story or a piece of small talk, full of things that could be taken for the domain's values."""
    listed = [v.values for slot in domain.slots.values() if slot.purpose != "label" and (v := domain.vocabulary(slot))]
    names = domain.vocabulary(domain.label) if domain.label else None
    value = rng.choice(rng.choice(listed) or [""]) if listed else words.say("some place")
    day = today + timedelta(rng.randrange(60))
    return words.say(
        name,
        value=value,
        name=rng.choice(names.values) if names and names.values else words.say("some name"),
        place=value if value[:1].isupper() and rng.random() < 0.5 else words.say("some town"),
        thing=words.thing(),
        number=words.spoken(Slot("", "book", "integer"), rng.randint(2, 12)),
        weekday=words.calendar(day, "EEEE"),
        date=words.calendar(day, words.say("the short date")),
        time=words.time(rng.randrange(14, 44) * 30),
    )
