"""One thing that is wanted on several days: "lunch on the 12th at 12.30 and dinner on the 13th at 7"."""

from collections.abc import Sequence

from deskhand.catalog.cells import clock_minutes
from deskhand.definition.domains import Domain
from deskhand.definition.slots import Slot
from deskhand.understanding import commands as c
from deskhand.understanding.validation.days import has_length
from deskhand.understanding.validation.evidence import Evidence
from deskhand.understanding.validation.times import within

_MOST_READ = 400  # characters
_LEEWAY = 120  # minutes: lunch may be at half past two.


def occasions(evidence: Evidence, domain: Domain, item: list[c.Command]) -> list[list[c.Command]]:
    """An item for each day, with its own time or with the one time. Days that are only a choice stay together."""
    days, times = (_given(domain, slot, item) for slot in (domain.date_slot, domain.time_slot))
    days = list(dict.fromkeys(days))
    if len(days) < 2 or has_length(domain) or len(times) not in (0, 1, len(days)):
        return [item]
    moves, is_timed = evidence.proposal.moves, bool(times or evidence.held(domain, domain.time_slot))
    is_for_old = evidence.is_change and not evidence.context.values.get(domain.name)
    is_wanted = bool(times) if "free" in moves else is_timed or "book" in moves
    spans = [one.span for one in evidence.proposal.phrases if one.target == (domain.name, days[0].slot)]
    said = evidence.message[spans[0][0] : spans[-1][1]] if spans else ""
    if is_for_old or not is_wanted or not evidence.grammar.joins(said) or evidence.grammar.offers_choice(said):
        return [item]
    items: list[list[c.Command]] = [[day] for day in days]
    for at, own in enumerate(items if times else ()):
        time = times[at % len(times)]
        own.append(c.SetDetail(time.domain, time.slot, time.value))
    items[0][:0] = [one for one in item if one not in (*days, *times)]
    return items


def _given(domain: Domain, slot: Slot | None, item: Sequence[c.Command]) -> list[c.SetDetail]:
    details = (one for one in item if isinstance(one, c.SetDetail) and one.domain == domain.name)
    return [one for one in details if slot and one.slot == slot.name]


def other_part_of_day(evidence: Evidence, domain: Domain, item: Sequence[c.Command]) -> list[c.Command]:
    """A further item takes the first one's time, but "and Wednesday dinner too" is not at lunchtime."""
    slot = domain.time_slot
    if not slot or evidence.is_marked(domain, slot) or not _given(domain, domain.date_slot, item):
        return []
    held, context = evidence.held(domain, slot), evidence.context
    parts = evidence.grammar.parts_of_day(evidence.message[:_MOST_READ], context.now)
    if not held or len(parts) != 1 or parts[0].start - _LEEWAY <= clock_minutes(str(held)) <= parts[0].end + _LEEWAY:
        return []
    return within(domain, slot, "is", parts[0].start, parts[0].end)
