"""Says what is free, why something is not, and when the business is open."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace
from datetime import date, datetime, time
from itertools import groupby

from deskhand.catalog.cells import Value
from deskhand.dialogue import acts as a
from deskhand.dialogue.replies.descriptions import Descriptions
from deskhand.dialogue.replies.voice import Voice
from deskhand.language.text import one_line

Periods = Sequence[tuple[time, time]]


def unavailable(voice: Voice, act: a.Unavailable) -> str:
    start, diary = act.start, voice.definition.domains[act.domain].diary
    clock = start.time() if isinstance(start, datetime) else None
    limit = act.limit.date() if act.limit and (clock is None or act.obstacle == "horizon") else act.limit
    if act.obstacle in ("closed_within", "closed_at_end"):
        return voice.join([unavailable(voice, replace(act, obstacle="closed")), voice.say(act.obstacle)])
    return voice.say(
        "passed" if act.obstacle == "past" else act.obstacle,
        **_subjects(voice, act),
        when=_when(voice, start),
        day=voice.day(start),
        time=voice.clock(clock) if clock is not None else "",
        slot=voice.words(act.domain).noun("date" if clock is None else "time"),
        shared=bool(diary and (diary.resource or diary.capacity)),
        left=act.left or 0,
        days=_days(voice, act.days),
        hours=_periods(voice, act.hours),
        overruns=clock is not None and any(opens <= clock < closes for opens, closes in act.hours),
        limit=voice.moment(limit) if limit else "",
    )


def free(voice: Voice, act: a.Free) -> str:
    if act.are_last:
        return voice.say("free_last_days", days=list(map(voice.day, act.starts)))
    subjects = _subjects(voice, act)
    if act.further or act.until:
        labels = [Descriptions(voice, act.domain).label(row) for row in (act.row, *act.further) if row]
        until = voice.day(act.until) if act.until else ""
        when = voice.moment(act.starts[0])
        return voice.say("free_visit", labels=labels, start=when, until=until, in_turn=act.in_turn, again=act.again)
    subjects |= {"label": ""} if act.again else {}
    if act.soonest:
        return voice.say("free_soonest", **subjects, start=voice.moment(act.starts[0]))
    if act.left is not None and len(act.starts) == 1 and not act.nearest:
        return voice.say("free_left", **subjects, left=act.left, when=_when(voice, act.starts[0]))
    timed = [start for start in act.starts if isinstance(start, datetime)]
    days = {voice.day(day): list(map(voice.clock, some)) for day, some in groupby(timed, datetime.date)}
    day, listed = "", ""
    starts: list[str] = []
    if len(days) > 1:
        listed = voice.lines(voice.say("free_day", day=name, times=times) for name, times in days.items())
    elif days:
        [(day, starts)] = days.items()
    else:
        starts = list(map(voice.day, act.starts))
    is_run = not days and len(starts) > 2 and act.starts[-1].toordinal() - act.starts[0].toordinal() == len(starts) - 1
    template = "free_nearest" if act.nearest else "free"
    subjects["length"] = voice.words(act.domain).detail(*act.length) if act.length else ""
    return voice.say(template, **subjects, day=day, starts=starts, list=listed, more=act.more, is_run=is_run)


def least_lengths(voice: Voice, act: a.LeastLengths) -> str:
    words, labels = voice.words(act.domain), defaultdict[Value, list[str]](list)
    for row, least in sorted(act.rows, key=lambda pair: float(pair[1])):
        labels[least].append(Descriptions(voice, act.domain).label(row))
    amounts = {least: words.form("amount", words.term(act.slot, least)) or str(least) for least in labels}
    parts = [voice.say("least_length", amount=amounts[least], labels=some) for least, some in labels.items()]
    return voice.say("least_lengths", parts=parts)


def nothing_free(voice: Voice, act: a.NothingFree) -> str:
    first, last = (voice.day(day) if day else "" for day in (act.first, act.last))
    return voice.say("nothing_free", **_subjects(voice, act), first=first, last=last)


def hours(voice: Voice, act: a.Hours) -> str:
    if act.day and not act.closed and act.day.weekday() in act.week:
        return voice.say("hours_day", day=voice.day(act.day), hours=_periods(voice, act.week[act.day.weekday()]))
    alike: dict[Periods, list[int]] = {}
    for weekday, periods in sorted(act.week.items()):
        alike.setdefault(periods, []).append(weekday)
    week = [voice.say("hours_period", days=_days(voice, days), hours=_periods(voice, p)) for p, days in alike.items()]
    if act.resource:
        return voice.say("hours_of", resource=one_line(act.resource), periods=week)
    closed = voice.say("hours_closed", day=voice.day(act.day)) if act.day else ""
    # After a holiday's closure, the usual week would seem to contradict it.
    is_exception = act.day and act.day.weekday() in act.week
    return voice.join([closed, voice.say("hours_week", periods=week) if week and not is_exception else ""])


def _subjects(voice: Voice, act: a.Unavailable | a.Free | a.NothingFree) -> dict[str, object]:
    label, resource = Descriptions(voice, act.domain).label(act.row), one_line(act.resource or "")
    domain = voice.definition.domains[act.domain]
    lasts = bool(domain.length_slot and not domain.time_slot and not (domain.diary and domain.diary.starts))
    return {"label": label, "resource": "" if resource == label else resource, "lasts": lasts}


def _when(voice: Voice, start: datetime | date) -> str:
    return voice.say("phrase_date", column="", value=voice.moment(start))


def _periods(voice: Voice, periods: Periods) -> list[str]:
    """None for a day that is open from midnight to midnight, which is one whose hours are not written."""
    return [
        voice.say("span", first=voice.clock(opens), last=voice.clock(closes))
        for opens, closes in periods
        if opens != closes
    ]


def _days(voice: Voice, weekdays: Iterable[int]) -> str:
    """Three or more days in a row are a span: "Tuesday and Thursday to Saturday"."""
    numbers = sorted(set(weekdays))
    if len(numbers) == 7:
        return voice.say("every_day")
    parts = []
    for _, run in groupby(enumerate(numbers), lambda pair: pair[1] - pair[0]):
        names = [voice.language.weekday(number) for _, number in run]
        parts += [voice.say("span", first=names[0], last=names[-1])] if len(names) > 2 else names
    return voice.language.both(parts)
