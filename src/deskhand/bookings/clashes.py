"""What else takes a booking's time."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime

from deskhand.bookings.diary import Diary
from deskhand.bookings.orders import Request
from deskhand.bookings.plans import Doors, plan_of
from deskhand.bookings.rows import rows_of
from deskhand.bookings.staff import Block
from deskhand.store.agenda import Agenda
from deskhand.store.occupancy import weeks
from deskhand.store.records import Record, Span


@dataclass(frozen=True)
class Clash:
    bookings: Sequence[Record] = ()
    blocks: Sequence[Block] = ()


class Clashes:
    """`planned` are bookings that are not in the diary yet, such as those of an import's preview."""

    def __init__(self, diary: Diary, planned: Iterable[Record] = ()) -> None:
        self._agenda, self._definition = Agenda(diary.store), diary.definition
        self._planned: dict[tuple[str, int], list[tuple[Span, Record]]] = defaultdict(list)
        for record in planned:
            if span := record.span:
                for week in weeks(span.starts, span.ends):
                    self._planned[span.resource, week].append((span, record))

    def of(self, record: Record) -> Clash:
        if not (span := record.span):
            return Clash()
        return self._during({span.resource: record.booking.resource}, span.starts, span.ends, record)

    def of_request(self, request: Request, moved: Record | None = None) -> Clash:
        """For a request that was refused as taken, what takes the resources that work then."""
        domain = self._definition.domains[request.domain]
        plan = plan_of(self._definition, request, request.row and rows_of(domain).current(request.row), moved)
        if not plan.is_settled:
            return Clash()
        when = plan.when(plan.day, plan.minute or 0)
        names = {one.key: one.name for one in plan.resources if not Doors(plan, one.schedule).shut(when)}
        return self._during(names, when.starts, when.free_from, moved)

    def _during(self, names: Mapping[str, str | None], starts: int, ends: int, own: Record | None) -> Clash:
        """`names` are the resources, by their keys."""
        near = [(other.span, other) for other in self._agenda.between(starts, ends) if not own or other.id != own.id]
        near += [one for key in names for week in weeks(starts, ends) for one in self._planned.get((key, week), ())]
        bookings = {
            id(other): other
            for span, other in near
            if other is not own and span and span.resource in names and span.starts < ends and starts < span.ends
        }
        blocks = [
            Block(row.id, names.get(row.resource), self._moment(row.starts), self._moment(row.ends), row.reason)
            for row in self._agenda.blocks(starts, ends)
            if row.resource is None or row.resource in names
        ]
        return Clash(list(bookings.values()), blocks)

    def _moment(self, seconds: int) -> datetime:
        return datetime.fromtimestamp(seconds, self._definition.timezone)
