"""Gives the dates, times and numbers of a message to slots. Code reads the values; the tracker helps to place them."""

import re
from datetime import date, datetime

from deskhand.catalog.cells import clock_minutes, clock_text, tidy_number
from deskhand.definition.slots import HEAD_COUNTS, Slot
from deskhand.language import quantities
from deskhand.language.quantities import WEEKDAYS, Clock, Day, Number, Ordinal, Quantity
from deskhand.understanding.patterns.evidence import Evidence
from deskhand.understanding.patterns.findings import Problem
from deskhand.understanding.patterns.utterance import Mention, Span

# The weight of each kind of evidence for a slot. The customer's own words outweigh the tracker's claim.
_NAMED = 6.0
_DIRECTION = 3.0
_ASKED = 2.5
_CLAIMED = 2.0
_HINT = 0.5


def check_quantities(evidence: Evidence) -> None:
    said = evidence.utterance
    scored = []
    for mention in evidence.mentions:
        if mention.quantity is None or evidence.is_used(mention.span):
            continue
        if said.is_negated(mention.span) and not said.says("role price", said.clause_at(mention.start)):
            evidence.used.append(mention.span)
            continue
        options = [
            (s, slot) for slot in evidence.domain.slots.values() if (s := _score(evidence, mention, slot)) is not None
        ]
        best = max((score for score, _ in options), default=0)
        # One day or head count may serve both the search and the booking.
        shared = all(slot.type in ("date", "weekday") or slot.role in HEAD_COUNTS for s, slot in options if s == best)
        # A day may fill both a date and a weekday. Otherwise a second-best slot needs evidence of its own.
        scored += [
            (s, mention, slot, shared and (slot.role in HEAD_COUNTS or not slot.is_numeric))
            for s, slot in options
            if s == best or s >= _CLAIMED or isinstance(mention.quantity, Day)
        ]
    placed: set[tuple[Span, bool]] = set()
    for _, mention, slot, shared in sorted(scored, key=lambda option: -option[0]):
        place = mention.span, shared and slot.purpose == "search"
        if place not in placed and not evidence.is_settled(slot):
            placed.add(place)
            take_quantity(evidence, slot, mention)
    if not said.language.built_in:
        _take_foreign(evidence)
    refuse_passed_time(evidence)


def as_type(evidence: Evidence, mention: Mention, slot: Slot) -> Quantity | None:
    """The mention as the slot's type: a bare "7" may be a count, a time or a day of the month."""
    quantity, asked = mention.quantity, slot is evidence.asked
    match quantity:
        case Day() if slot.type in ("date", "weekday"):
            return quantity
        case Clock() if slot.type == "time":
            return quantity
        case Number() if slot.is_numeric:
            return quantity
        case Number(value=value, people=False) if slot.type == "time":
            if written := re.fullmatch(r"(\d\d?)\.?([0-5]\d)", evidence.utterance[mention.span]):
                return quantities.written_clock(written[1], written[2])
            return quantities.clock(value) if value in range(1, 25) else None
        case Number(value=value) if slot.type == "date" and asked and value in range(1, 32):
            # "Make it 12" and "twelve" are counts. A day would be "the 12th".
            corrects = evidence.utterance.says("change") or not evidence.utterance[mention.span].isdigit()
            return None if corrects else quantities.on_day_of_month(evidence.utterance.today, int(value))
        case Ordinal(position=position) if (
            slot.type == "date" and position >= 0 and evidence.context.awaiting != "pick"
        ):
            wanted = asked or slot.name in evidence.claims.slots
            return quantities.on_day_of_month(evidence.utterance.today, position + 1) if wanted else None
    return None


def _score(evidence: Evidence, mention: Mention, slot: Slot) -> float | None:
    """How well the mention suits the slot, or None if it cannot be its value."""
    said, span = evidence.utterance, mention.span
    if (quantity := as_type(evidence, mention, slot)) is None or said.is_past(said.clause_at(mention.start)):
        return None
    if isinstance(quantity, Day) and _is_politeness(evidence, span):
        return None
    claimed, asked, named = (
        _is_claimed(evidence, mention, slot, quantity),
        slot is evidence.asked,
        _named(evidence, mention, slot),
    )
    if not (evidence.is_plainly_meant(span) or (claimed and (named or not evidence.in_story(span)))):
        return None
    score = _CLAIMED * claimed + _ASKED * asked + _NAMED * named + _HINT * (slot.name in evidence.claims.slots)
    if isinstance(mention.quantity, Number):
        if slot.role in (*HEAD_COUNTS, "nights", "days") and said.text[: span[0]].endswith(tuple("£$€¥")):
            return None
        following = said[said.after(span, 3)].strip(" -")
        if not named and (said.language.cue("time_span").match(following) or _counts_another(evidence, mention)):
            return None
        if mention.quantity.weak and not named and not (asked and not said.language.content(following)):
            return None
        if (
            slot.role in HEAD_COUNTS
            and said.says("count_before", said.before(span, 2))
            and not said.language.content(said[said.after(span, 1)])
        ):
            score += _CLAIMED
        if slot.is_numeric and evidence.held(slot) is not None and said.says("change", said.before(span, 4)):
            score += _CLAIMED
        if slot.is_numeric and _direction(evidence, (said.before(span, 4)[0], said.after(span, 3)[1])) == slot.match:
            score += _CLAIMED
        # "Book it for 6" is no bound on a time, whatever the tracker says, and "by 6" is.
        bounding = asked or named or _direction(evidence, (said.before(span, 3)[0], said.after(span, 2)[1]))
        if score < _CLAIMED or (slot.type == "time" and slot.is_bound and not bounding):
            return None
    near = (
        said.before(span, 3)[0],
        said.after(span, 2)[1] if not said.language.separator or slot.type != "time" else span[1],
    )
    if direction := _direction(evidence, near):
        score += _DIRECTION if slot.match == direction else -1 if slot.is_bound else 0
    elif not slot.is_bound:
        score += _HINT
    if isinstance(quantity, Day | Clock) and evidence.held(slot) in list(map(stored, quantity.readings)):
        score -= 2 * _HINT  # In "move it from Friday to Saturday", the news is Saturday.
    return score


def _is_politeness(evidence: Evidence, span: Span) -> bool:
    """ "That's all I need today" and "thanks for your help this evening" ask for no day."""
    said = evidence.utterance
    start = said.clause_at(span[0])[0]
    leads = [end for cue in ("thanks", "bye", "enough") for at, end in said.find(cue) if start <= at < end <= span[0]]
    return bool(leads) and said.says("present", span) and not said.says("book", (max(leads), span[0]))


def stored(reading: date | int) -> str:
    return reading.isoformat() if isinstance(reading, date) else clock_text(reading)


def _direction(evidence: Evidence, span: Span) -> str | None:
    """The longer cue wins: "no later than" holds "later than"."""
    text = evidence.utterance[span]
    found = [
        (len(m[0]), cue) for cue in ("at_least", "at_most") for m in evidence.utterance.language.cue(cue).finditer(text)
    ]
    return max(found)[1] if found else None


def _named(evidence: Evidence, mention: Mention, slot: Slot) -> float:
    """From 0 to 1: how closely words for the slot stand to the mention, as in "3 nights" and "arriving by 9"."""
    said, span = evidence.utterance, mention.span
    if isinstance(mention.quantity, Number) and mention.quantity.people:
        return float(slot.role in HEAD_COUNTS)
    names = [name for name in said.naming_slot(slot, described=slot.is_numeric) if not mention.overlaps(name)]
    if not slot.is_numeric:
        names = [name for name in names if not said.says("at_least", name) and not said.says("at_most", name)]
        if isinstance(mention.quantity, Number) and slot is not evidence.asked:
            names = [name for name in names if name[1] <= span[0] and not said.language.content(said[name[1], span[0]])]
    start, end = said.clause_at(mention.start)
    others = [other for other in evidence.mentions if other.quantity and other is not mention]
    best = 0.0
    for name in names:
        between = (span[1], name[0]) if name[0] >= span[1] else (name[1], span[0])
        if not start <= name[0] < end or any(
            type(o.quantity) is type(mention.quantity) and o.overlaps(between) for o in others
        ):
            continue
        gap = len(said.language.content(said[between]))
        if name[0] >= span[1]:
            # A unit follows its number directly, or after one adjective.
            follows = name[0] < said.after(span, 2 if said.language.separator else 3)[1]
            best = max(best, (1 - 0.1 * gap) * follows * (1 if slot.is_numeric or not said.language.separator else 0.3))
        elif not slot.is_numeric:
            best = max(best, 0.8 - 0.002 * len(said[between]))
        elif gap <= 1 and not any(o.end <= name[0] < said.after(o.span, 2)[1] for o in others):
            best = max(best, 0.6)
    return best


def _counts_another(evidence: Evidence, mention: Mention) -> bool:
    return any(slot.is_numeric and _named(evidence, mention, slot) > 0.8 for slot in evidence.domain.slots.values())


def _claimed(evidence: Evidence, slot: Slot) -> Quantity | None:
    language = evidence.utterance.language
    claim = language.normalise(evidence.claims.slots.get(slot.name, ""))
    found = quantities.scan(claim, evidence.utterance.today, language.rules)
    return found[0].quantity if found else None


def _is_claimed(evidence: Evidence, mention: Mention, slot: Slot, quantity: Quantity) -> bool:
    match quantity, _claimed(evidence, slot):
        case Number(value=value), Number(value=claimed):
            return value == claimed
        case Clock(readings=readings), Clock(readings=claimed):
            return bool({minutes % 720 for minutes in readings} & {minutes % 720 for minutes in claimed})
        case Day(readings=days), Day(readings=claimed) if set(days) & set(claimed):
            return True
    quoted = evidence.utterance.locate(evidence.claims.slots.get(slot.name, ""))
    return quoted is not None and mention.overlaps(quoted)


def take_quantity(evidence: Evidence, slot: Slot, mention: Mention) -> None:
    span, said = mention.span, evidence.utterance[mention.span]
    match as_type(evidence, mention, slot):
        case Number(value=value):
            evidence.take(slot, tidy_number(_total(evidence, slot, mention, value)), span)
        case Day(readings=()) | Clock(readings=()):
            evidence.refuse(Problem(slot.name, "invalid", said), span)
        case Clock(readings=readings):
            evidence.take(slot, clock_text(_half_of_day(evidence, slot, span, readings)), span)
        case Day(readings=days, day_of_month=day):
            held = evidence.held(slot)
            if day and slot.type == "date" and held:  # "The 26th" is in the month under discussion.
                same_month = quantities.in_month(date.fromisoformat(str(held)), 0, day).readings
                days = tuple(value for value in same_month if value >= evidence.utterance.today) or days
            if len(days) > 1 and not evidence.definition.date_order:
                evidence.refuse(Problem(slot.name, "ambiguous", said, tuple(map(stored, days))), span)
            else:
                chosen = days[-1 if evidence.definition.date_order == "mdy" else 0]
                evidence.take(slot, WEEKDAYS[chosen.weekday()] if slot.type == "weekday" else chosen.isoformat(), span)


def _total(evidence: Evidence, slot: Slot, mention: Mention, value: float) -> float:
    """Adds up "2 adults and 3 children", where no other slot takes one of them."""
    said = evidence.utterance
    numbers = [m for m in evidence.mentions if isinstance(m.quantity, Number) and not evidence.in_story(m.span)]
    parts = [m for m in numbers if said.says("party_member", said.after(m.span, 3 - len(said.language.separator) * 2))]
    rivals = [
        o
        for o in evidence.domain.slots.values()
        if o is not slot and o.is_numeric and any(_named(evidence, m, o) > 0.8 for m in parts)
    ]
    if slot.role not in HEAD_COUNTS or mention not in parts or rivals:
        return value
    evidence.used += [part.span for part in parts]
    return sum(part.quantity.value for part in parts if isinstance(part.quantity, Number))


def _half_of_day(evidence: Evidence, slot: Slot, span: Span, readings: tuple[int, ...]) -> int:
    """Whether "seven" is 07:00 or 19:00."""
    said = evidence.utterance
    if len(readings) == 1:
        return readings[0]
    early, late = readings
    request = [
        part
        for part in (said.clause_at(span[0]), said.sentence_at(span[0]), *said.sentences)
        if not evidence.in_story(part)
    ]
    for start, end in request:
        cues = [
            (abs(at - span[0]), cue) for cue in ("am", "pm", "midday") for at, _ in said.find(cue) if start <= at < end
        ]
        if cues:
            return {"am": early, "pm": late, "midday": early if early >= 600 else late}[min(cues)[1]]
    low, high = clock_minutes(str(slot.min or "00:00")), clock_minutes(str(slot.max or "29:59"))
    allowed = [
        minutes
        for minutes in readings
        if low <= minutes <= high and (not slot.values or clock_text(minutes) in slot.values)
    ]
    if len(allowed) == 1:
        return allowed[0]
    if (early < 7 * 60 and not re.fullmatch(r"[4-6]:\d\d", said[span])) or (early < 7 * 60 and not slot.column):
        return late
    if re.fullmatch(r"1[01]:\d\d", said[span]):
        return early
    if held := evidence.held(slot):
        return min(readings, key=lambda minutes: abs(minutes - clock_minutes(str(held))))
    guess = _claimed(evidence, slot)
    return late if isinstance(guess, Clock) and guess.readings == (late,) else early


def _take_foreign(evidence: Evidence) -> None:
    """In a language without rules, the tracker reads spelled-out numbers, and a date parser reads what it quotes."""
    import dateparser

    said = evidence.utterance
    for name, claim in evidence.claims.slots.items():
        slot = evidence.domain.slots.get(name)
        if slot is None or evidence.is_settled(slot):
            continue
        if slot.type in ("date", "weekday") and (span := said.locate(claim)):
            base = datetime.combine(said.today, datetime.min.time())
            try:
                day = dateparser.parse(
                    claim,
                    languages=[said.language.code],
                    settings={"RELATIVE_BASE": base, "PREFER_DATES_FROM": "future"},
                )
            except ValueError:  # The parser lacks this language.
                day = None
            if day:
                take_quantity(evidence, slot, Mention(*span, Day((day.date(),))))
        elif (slot.is_numeric or slot.type == "time") and (slot is evidence.asked or said.naming_slot(slot)):
            take_quantity(evidence, slot, Mention(0, 0, _claimed(evidence, slot)))


def refuse_passed_time(evidence: Evidence) -> None:
    book = list(evidence.domain.having("book"))
    day, time = (next((slot for slot in book if slot.type == kind), None) for kind in ("date", "time"))
    if not day or not time:
        return
    on, at = (evidence.values.get(slot.name) or evidence.held(slot) for slot in (day, time))
    news = time if time.name in evidence.values else day
    if on and at and news.name in evidence.values and f"{on} {at}" < f"{evidence.context.now:%Y-%m-%d %H:%M}":
        del evidence.values[news.name]
        evidence.problems.append(Problem(time.name, "past", str(at)))
