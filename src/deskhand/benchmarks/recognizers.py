"""The grammar against the English test cases of Microsoft's Recognizers-Text, for days and times still to come.

Each case's phrase is read alone, month first, at the case's own clock, whose day is also the one under discussion.
A range counts as coming if it has not begun. A reading is refused if the assistant would have to ask, and
silently wrong if it is a definite value that is not the case's.
"""

import hashlib
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from pathlib import Path
from typing import Any, Literal

from deskhand.benchmarks.multiwoz.files import DataFolder, read_json, understood
from deskhand.errors import SetupError
from deskhand.language.en.grammar import english_grammar
from deskhand.language.grammar.values import (
    Clock,
    ClockRange,
    Day,
    DayPart,
    DayRange,
    Kind,
    Moment,
    Quantity,
    Window,
)
from deskhand.testing.intervals import estimate, ratio
from deskhand.testing.results import Results

Outcome = Literal["right", "refused", "silently_wrong"]

_GROUPS = {
    "Date": "days",
    "Holiday": "days",
    "DatePeriod": "ranges",
    "Time": "times",
    "TimePeriod": "times",
    "DateTime": "times",
}
_OUTCOMES: tuple[Outcome, ...] = ("right", "refused", "silently_wrong")
_USUAL_CLOCK = "2016-11-07T00:00:00"
_DAY = 24 * 60


@dataclass(frozen=True)
class Case:
    group: str
    phrase: str
    now: datetime
    value: Mapping[str, str]
    is_vague: bool = False  # "Early June" and "the evening" have no agreed edges.

    @property
    def kind(self) -> Kind:
        return "time" if self.group == "times" else "date"

    @property
    def split(self) -> str:
        """By the phrase, so that none is in both halves."""
        return ("dev", "test")[hashlib.sha256(self.phrase.lower().encode()).digest()[0] % 2]


def read_cases(data: Path) -> Iterator[Case]:
    folder = DataFolder(data)
    for name, group in _GROUPS.items():
        if not (path := folder.find(f"English_{name}Parser.json", f"English/{name}Parser.json")):
            raise SetupError(
                f"--data: {data} has no English_{name}Parser.json. It is Specs/DateTime/English/{name}Parser.json "
                "of github.com/microsoft/Recognizers-Text."
            )
        with understood(path):
            for spec in read_json(path):
                now = datetime.fromisoformat(spec.get("Context", {}).get("ReferenceDateTime", _USUAL_CLOCK)[:19])
                yield from filter(_is_coming, (_case(group, now, result) for result in spec["Results"]))


def _case(group: str, now: datetime, result: Mapping[str, Any]) -> Case:
    value = result.get("Value") or {}
    is_vague = "Mod" in value or bool(re.fullmatch("T[A-Z]+", value.get("Timex", "")))
    return Case(group, result["Text"], now, value.get("FutureResolution") or {}, is_vague)


def _is_coming(case: Case) -> bool:
    today, value = case.now.date().isoformat(), case.value
    if "startDate" in value and "endDate" in value:
        return value["startDate"] >= today
    if day := value.get("date") or value.get("dateTime"):
        return day >= today
    return "time" in value or ("startTime" in value and "endTime" in value)


def _minutes(time: str) -> int:
    hour, minute = time.split(":")[:2]
    return (int(hour) * 60 + int(minute)) % _DAY


def _agree(ours: tuple[float, float], theirs: tuple[float, float]) -> bool:
    """Whether each span holds the other's middle."""
    return ours[0] <= sum(theirs) / 2 <= ours[1] and theirs[0] <= sum(ours) / 2 <= theirs[1]


def _is_right(case: Case, found: Quantity | None) -> bool | None:
    """None where the assistant would ask. A bare hour is right if either half of the day is."""
    value = case.value
    match found:
        case Day(readings=(day,)) if "date" in value:
            return day.isoformat() == value["date"]
        case Moment(day=Day(readings=(day,)), time=Clock(readings=times)) if times:
            moments = [datetime.combine(day, datetime.min.time()) + timedelta(minutes=each) for each in times]
            return any(f"{moment:%Y-%m-%d %H:%M}" == value.get("dateTime", "")[:16] for moment in moments)
        case Clock(readings=times) if times:
            return "time" in value and _minutes(value["time"]) in [each % _DAY for each in times]
        case DayRange(first=first, last=last) | Window(first=first, last=last) if "startDate" in value:
            start, end = (date.fromisoformat(value[name]).toordinal() for name in ("startDate", "endDate"))
            if case.is_vague:
                return _agree((first.toordinal(), last.toordinal() + 1), (start, end))
            # The cases end a period sometimes on its last day, and sometimes on the day after.
            is_period = isinstance(found, Window) or found.last_is_stayed
            return first.toordinal() == start and end - last.toordinal() in (0, is_period)
        case ClockRange(readings=spans):
            wanted = [_minutes(value[name]) for name in ("startTime", "endTime") if name in value]
            return wanted in [[start % _DAY, end % _DAY] for start, end in spans]
        case DayPart(start=start, end=end) if "startTime" in value:
            return _agree((start, end), (_minutes(value["startTime"]), _minutes(value["endTime"]) or _DAY))
        case Day(readings=(_,)) | DayRange():
            return False
    return None


def judge(case: Case) -> Outcome:
    grammar = english_grammar()
    found = grammar.read(case.phrase, case.kind, case.now, date_order="mdy", region="US", anchor=case.now.date())
    is_right = _is_right(case, found)
    return "refused" if is_right is None else "right" if is_right else "silently_wrong"


def run_grammar(data: Path, split: str) -> Results:
    cases = [case for case in read_cases(data) if case.split == split]
    if not cases:
        raise SetupError(f"--data: {data} has no cases in the {split} half.")
    tallies = [
        {name: 1 for group in ("all", case.group) for name in (group, f"{group}.{judge(case)}")} for case in cases
    ]
    groups = ("all", *dict.fromkeys(_GROUPS.values()))
    measures = {f"{group}.{outcome}": ratio(f"{group}.{outcome}", group) for group in groups for outcome in _OUTCOMES}
    return Results({"benchmark": "grammar", "split": split, "cases": len(cases)}, estimate(tallies, measures))
