"""When a message was sent."""

import logging
import re
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from typing import Literal

from dateutil import parser

log = logging.getLogger(__name__)

DateOrder = Literal["dmy", "mdy"]

_NUMERIC = re.compile(r"(\d\d?)[-/.](\d\d?)[-/.]\d{2,4}")
_SPREADSHEET_EPOCH = datetime(1899, 12, 30, tzinfo=UTC)
_NO_DATE = datetime(1904, 1, 1)


def read_moment(text: str, day_first: bool = False) -> datetime | None:
    """None for what is no date. A time without a zone is taken as UTC, which changes no order and no day."""
    if not 4 < len(text) < 60:
        return None
    with suppress(ValueError, OverflowError, OSError):
        if re.fullmatch(r"\d{5}(\.\d+)?", text):
            return _SPREADSHEET_EPOCH + timedelta(seconds=round(float(text) * 86_400))
        if re.fullmatch(r"\d{9,10}(\.\d+)?|\d{12,13}", text):
            return datetime.fromtimestamp(float(text) / (1000 if float(text) > 1e11 else 1), UTC)
        try:
            found = datetime.fromisoformat(text)
        except ValueError:
            text = re.sub("[年月]", "-", text).replace("日", " ")
            found = parser.parse(
                text, default=_NO_DATE, dayfirst=day_first and bool(_NUMERIC.match(text)), tzinfos=_offset
            )
        return found.replace(tzinfo=found.tzinfo or UTC) if 1970 < found.year < 3000 else None
    return None


def looks_like_a_date(text: str) -> bool:
    """A bare number does not, though it could be read as one."""
    return len(re.findall(r"\d+", text)) > 1 and read_moment(text) is not None


def _offset(_: str | None, seconds: int | None) -> int | None:
    return seconds


class TimeColumn:
    """Settles from the whole column whether 3/4 has the day or the month first."""

    def __init__(self, place: str, order: DateOrder | None) -> None:
        self._place = place
        self._order = order
        self._doubtful = ""
        self._warned = False

    def see(self, cell: str) -> None:
        if not self._order and (match := _NUMERIC.match(cell)):
            first, second = int(match[1]), int(match[2])
            self._order = "dmy" if first > 12 else "mdy" if second > 12 else None
            self._doubtful = cell if first != second else self._doubtful

    def read(self, cell: str) -> datetime | None:
        if self._doubtful and not self._order:
            problem, found = f"'{self._doubtful}' could have the day or the month first; add --date-order", None
        else:
            problem, found = f"'{cell[:40]}' is not a date", read_moment(cell, self._order == "dmy")
        if cell and not found and not self._warned:
            log.warning("%s: %s. Such messages keep the file's order, and stay out of the trend.", self._place, problem)
            self._warned = True
        return found
