"""Between the clock on the wall and seconds since 1970, across the nights when the clocks change."""

from datetime import date, datetime, time, timedelta
from functools import lru_cache
from zoneinfo import ZoneInfo

_DAY_SECONDS = 86_400


def instant(zone: ZoneInfo, day: date, minute: int = 0) -> int:
    """`minute` may run into later days. A time that occurs twice is its first."""
    midnight, is_plain = _midnight(zone, day)
    if is_plain and minute * 60 <= _DAY_SECONDS:
        return midnight + minute * 60
    return int((datetime.combine(day, time(), zone) + timedelta(minutes=minute)).timestamp())


def has_24_hours(zone: ZoneInfo, day: date) -> bool:
    return _midnight(zone, day)[1]


def is_skipped(zone: ZoneInfo, day: date, minute: int) -> bool:
    if has_24_hours(zone, day):
        return False
    shown = datetime.fromtimestamp(instant(zone, day, minute), zone)
    return shown.hour * 60 + shown.minute != minute


@lru_cache(maxsize=4096)
def _midnight(zone: ZoneInfo, day: date) -> tuple[int, bool]:
    """When the day begins, and whether it has 24 hours."""
    begins, ends = (int(datetime.combine(day + timedelta(n), time(), zone).timestamp()) for n in (0, 1))
    return begins, ends - begins == _DAY_SECONDS
