"""The `busy` calendars. One that cannot be read keeps its last good copy, which the store keeps over a restart."""

import hashlib
import logging
import os
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from datetime import UTC, date, datetime, timedelta
from pathlib import Path
from urllib.parse import urlsplit
from zoneinfo import ZoneInfo

from deskhand.bookings.clock import instant
from deskhand.bookings.rows import rows_of
from deskhand.definition.domains import Definition
from deskhand.errors import StoreError
from deskhand.store.calendars import keep_copy, last_copy
from deskhand.store.database import Database
from deskhand.store.occupancy import WEEK, weeks

log = logging.getLogger(__name__)

REFRESH_SECONDS = 300.0
OWN_EVENT = "@deskhand"  # How the id of an event in our own feed ends.

_FETCH_SECONDS = 10.0
_MOST_BYTES = 20_000_000
_FETCHED_AT_ONCE = 8
_WEEKS_KEPT = 1000


class Copy:
    """One reading of a calendar. Its recurring events are worked out a week at a time."""

    def __init__(self, content: bytes, fetched: int, zone: ZoneInfo) -> None:
        import icalendar
        import recurring_ical_events

        if b"END:VCALENDAR" not in content[-200:].upper():
            raise ValueError("it is not a whole iCalendar file")
        calendar = icalendar.Calendar.from_ical(content)
        for event in calendar.walk("VEVENT"):
            if any(dense in str(event.get("RRULE", "")) for dense in ("SECONDLY", "MINUTELY")):
                raise ValueError("an event repeats more often than hourly")
        self.digest, self.fetched, self._zone = hashlib.sha256(content).digest(), fetched, zone
        self._query, self._lock = recurring_ical_events.of(calendar), threading.Lock()
        self._weeks: dict[int, list[tuple[int, int]]] = {}
        self.events(fetched, fetched + WEEK)  # A rule that cannot be followed shows here, and not in a turn.

    def events(self, starts: int, ends: int) -> set[tuple[int, int]]:
        with self._lock:
            if len(self._weeks) > _WEEKS_KEPT:
                self._weeks.clear()
            for week in weeks(starts, ends):
                if week not in self._weeks:
                    self._weeks[week] = self._expand(week)
            return {e for week in weeks(starts, ends) for e in self._weeks[week] if e[0] < ends and e[1] > starts}

    def _expand(self, week: int) -> list[tuple[int, int]]:
        # A day to spare, for events with no zone of their own.
        begins = datetime.fromtimestamp(week * WEEK, UTC) - timedelta(1)
        return [
            (self._seconds(event["DTSTART"].dt), self._seconds(event["DTEND"].dt))
            for event in self._query.between(begins, begins + timedelta(9))
            if str(event.get("STATUS")).upper() != "CANCELLED"
            and str(event.get("TRANSP")).upper() != "TRANSPARENT"
            and not str(event.get("UID")).endswith(OWN_EVENT)
        ]

    def _seconds(self, moment: date) -> int:
        if not isinstance(moment, datetime):
            return instant(self._zone, moment)
        return int((moment if moment.tzinfo else moment.replace(tzinfo=self._zone)).timestamp())


class Calendars:
    def __init__(self, definition: Definition, database: Database) -> None:
        self._definition, self._database = definition, database
        self._copies: dict[str, Copy] = {}
        self._faults: dict[str, str] = {}
        self._sources: dict[str, object] = {}  # Each with its file's version.
        self._stopped, self._lock = threading.Event(), threading.Lock()
        self._thread: threading.Thread | None = None

    def follow(self) -> None:
        """Reads the calendars that the tables now name and did not before, and from then on keeps them fresh."""
        with self._lock:
            named = sources_of(self._definition)
            new = [source for source in named if source not in self._sources]
            self._read_all(new)
            self._sources = {source: self._sources.get(source, self._version(source)) for source in named}
            if named and not self._thread:
                self._thread = threading.Thread(target=self._keep_fresh, daemon=True)
                self._thread.start()

    def notice_edits(self) -> None:
        for source, version in self._sources.items():
            if (latest := self._version(source)) != version:
                self._read(source)
                self._sources[source] = latest

    def events(self, source: str, starts: int, ends: int) -> set[tuple[int, int]]:
        return copy.events(starts, ends) if (copy := self._copies.get(source)) else set()

    def warnings(self) -> list[str]:
        return [fault for source, fault in self._faults.copy().items() if source in self._sources]

    def close(self) -> None:
        self._stopped.set()

    def _keep_fresh(self) -> None:
        while not self._stopped.wait(REFRESH_SECONDS):
            self._read_all([source for source in self._sources if is_address(source)])

    def _read_all(self, sources: list[str]) -> None:
        with ThreadPoolExecutor(_FETCHED_AT_ONCE) as threads:
            list(threads.map(self._read, sources))

    def _read(self, source: str) -> None:
        place, zone, now = os.path.expandvars(source), self._definition.timezone, int(time.time())
        digest = hashlib.sha256(f"{self._definition.id}\n{place}".encode()).hexdigest()
        try:
            content = _fetch(place) if is_address(source) else _file(path_of(self._definition, source))
            if (old := self._copies.get(source)) and old.digest == hashlib.sha256(content).digest():
                old.fetched = now
            else:
                self._copies[source] = Copy(content, now, zone)
                with suppress(StoreError):
                    keep_copy(self._database, digest, content, now)
            self._faults.pop(source, None)
        except Exception as error:  # The parser raises many kinds, for what others wrote.
            with suppress(StoreError, ValueError):
                if source not in self._copies and (kept := last_copy(self._database, digest)):
                    self._copies[source] = Copy(*kept, zone)
            copy = self._copies.get(source)
            since = copy and f"Its copy of {datetime.fromtimestamp(copy.fetched, zone):%Y-%m-%d %H:%M} is in use."
            # Only the host, since the rest of a calendar's address is its password.
            name = f"at {urlsplit(place).hostname}" if is_address(source) else source
            why = str(error)[:100] if type(error) is ValueError else type(error).__name__
            fault = f"The calendar {name} cannot be read ({why}). {since or 'Its events block nothing until it can.'}"
            if self._faults.get(source) != fault:
                log.warning("%s", fault)
            self._faults[source] = fault

    def _version(self, source: str) -> object:
        if not is_address(source):
            with suppress(OSError):
                stat = path_of(self._definition, source).stat()
                return stat.st_mtime_ns, stat.st_size
        return None


def sources_of(definition: Definition) -> list[str]:
    found = [source for spec in definition.resources.values() for source in spec.busy]
    for domain in definition.domains.values():
        if busy := domain.diary and domain.diary.busy:
            cells = (row[busy.column] or "" for row in rows_of(domain).all) if busy.column else ()
            found += [*busy.value, *(source for cell in cells for source in cell.split() if source.strip("-–—"))]
    return list(dict.fromkeys(found))


def is_address(source: str) -> bool:
    return os.path.expandvars(source).startswith(("http://", "https://", "webcal://"))


def path_of(definition: Definition, source: str) -> Path:
    return definition.folder / Path(os.path.expandvars(source)).expanduser()


def _file(path: Path) -> bytes:
    if not path.is_file() or path.stat().st_size > _MOST_BYTES:
        raise ValueError(f"there is no such file of at most {_MOST_BYTES // 10**6} MB")
    return path.read_bytes()


def _fetch(address: str) -> bytes:
    import httpx2

    deadline, content = time.monotonic() + _FETCH_SECONDS, bytearray()
    address = address.replace("webcal://", "https://", 1)
    with httpx2.stream("GET", address, timeout=_FETCH_SECONDS, follow_redirects=True) as response:
        if not response.is_success:
            raise ValueError(f"it answered {response.status_code}")
        for piece in response.iter_bytes():
            content += piece
            if len(content) > _MOST_BYTES or time.monotonic() > deadline:
                raise ValueError("it is too large or too slow")
    return bytes(content)
