"""Carries out the orders that one yes gives: checks and holds them all, runs their actions, and undoes on a setback."""

import hashlib
import json
import time
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

import sqlalchemy as sql

from deskhand.bookings.availability import Availability
from deskhand.bookings.booking import Booking, Status
from deskhand.bookings.orders import Opening, Order, OrderKind, Result, Setback, Unavailable
from deskhand.bookings.rows import rows_of
from deskhand.bookings.timeline import Occupancy
from deskhand.catalog.table import Query
from deskhand.store.holds import LEASE, Hold, drop_holds, read_holds, write_hold
from deskhand.store.ledger import Change
from deskhand.store.occupancy import taken
from deskhand.store.records import Record

if TYPE_CHECKING:
    from deskhand.bookings.books import Books

_ALPHABET = "23456789ABCDEFGHJKLMNPQRSTUVWXYZ"  # Nothing that is misread: no 0, O, 1 or I.
_STATUSES: dict[OrderKind, Status] = {"book": "confirmed", "change": "changed", "cancel": "cancelled"}


class Visit:
    def __init__(self, books: "Books", orders: Sequence[Order], secret: str) -> None:
        self._books, self._orders, self._secret = books, orders, secret
        self._diary, self._ledger = books.diary, books.diary.store.ledger
        self._conversation = books.saved.id if books.saved else None
        self._before: dict[int, Record] = {}  # By item, the booking that it changes.
        self._retried: set[int] = set()  # The items whose action may have been done on an earlier try.

    def carry_out(self) -> Result:
        with self._diary.locked(self._books.now, self._books.saved) as connection:
            holds = self._hold(connection)
        if isinstance(holds, Result):
            return holds
        done: dict[int, Booking] = {}
        # A cancellation cannot be undone, so it comes last.
        for item in sorted(holds, key=lambda item: self._orders[item].kind == "cancel"):
            outcome = self._run(self._orders[item].kind, holds[item].record.booking, holds[item].key)
            if isinstance(outcome, Setback):
                return self._retreat(holds, done, replace(outcome, item=item))
            done[item] = outcome
        return self._finish(holds, done, None)

    def _hold(self, connection: sql.Connection) -> dict[int, Hold] | Result:
        """Checking and taking, in the caller's one transaction."""
        books, orders = self._books, self._orders
        keys, digests = self._keys(connection)
        if repeated := self._repeated(connection, keys):
            return Result(repeated)
        others = self._others(connection)
        holds: dict[int, Hold] = {}
        for item, order in enumerate(orders):
            mine = (h for h in others if h.digest == digests[item] and h.conversation_id == self._conversation)
            if (earlier := next(mine, None)) and not (books.saved or earlier.is_unknown):
                return Result(problem=Unavailable("pending", item=item))
            if earlier:
                holds[item] = earlier
                self._retried.add(item)
            if order.kind != "book" and (record := books.changeable(connection, order.reference or "")):
                self._before[item] = record
            if not earlier and (obstacle := self._obstacle(item, others)):
                return Result(problem=replace(obstacle, item=item))
        fresh = [item for item, order in enumerate(orders) if item not in holds and order.kind != "cancel"]
        changed = {record.booking.reference: record for record in self._before.values()}
        occupancy = Occupancy(partial(taken, connection, self._ledger.assistant))
        now_free = Availability(books.definition, books.now, occupancy, self._diary.calendars.events, changed.get)
        freed = [Opening(values={}, reference=order.reference) for order in orders if order.kind == "cancel"]
        openings = now_free.check_all([orders[item] for item in fresh], freed)
        if isinstance(openings, Unavailable):
            return Result(problem=replace(openings, item=fresh[openings.item]))
        placed, expires = dict(zip(fresh, openings, strict=True)), time.time() + LEASE
        for item in range(len(orders)):
            if item not in holds:
                record = self._record(connection, item, placed.get(item), keys[item])
                has_action = record.booking.domain in self._diary.actions
                holds[item] = Hold(keys[item], digests[item], record, self._conversation, has_action, expires)
            holds[item] = replace(holds[item], expires=expires)
            write_hold(connection, self._ledger.assistant, holds[item])
        return dict(sorted(holds.items()))

    def _keys(self, connection: sql.Connection) -> tuple[list[str], list[str]]:
        """They depend only on what is saved, so they come out the same after a crash."""
        settled = self._ledger.orders_settled(connection, self._conversation) if self._conversation else 0
        keys, digests, seen = [], [], list[object]()
        for item, order in enumerate(self._orders, len(self._books.changes.made)):
            identity = {name: getattr(order, name) for name in ("kind", "domain", "row", "reference")}
            identity["values"] = dict(order.values)
            identity |= {"options": dict(order.options)} if order.options else {}
            identity |= {"resources": order.resources} if order.resources else {}
            identity |= {} if self._conversation else {"customer": dict(order.customer)}
            keys.append(digest_of(self._secret, settled, identity, *[item][:item])[:32])
            digests.append(digest_of(identity, seen.count(identity)))
            seen.append(identity)
        return keys, digests

    def _repeated(self, connection: sql.Connection, keys: Sequence[str]) -> tuple[Booking, ...]:
        """What the same request made before. A conversation never repeats one that was saved."""
        found = [] if self._conversation else [self._ledger.made_by(connection, key) for key in keys]
        return tuple(record.booking for record in found if record) if all(found) else ()

    def _others(self, connection: sql.Connection) -> list[Hold]:
        """The holds that stand. One that this conversation left with no action behind it is dropped."""
        ours = {change.key for change in self._books.changes.made}
        holds = read_holds(connection, self._ledger.assistant)
        left = [h.key for h in holds if h.conversation_id == self._conversation and not (h.has_action or h.key in ours)]
        if self._conversation and left:
            drop_holds(connection, *left)
        return [hold for hold in holds if not (self._conversation and hold.key in left)]

    def _obstacle(self, item: int, others: Sequence[Hold]) -> Unavailable | None:
        order, before, books = self._orders[item], self._before.get(item), self._books
        if order.kind != "book":
            if not before or any(record.id == before.id for at, record in self._before.items() if at < item):
                return Unavailable("gone")
            if any(hold.record.id == before.id for hold in others):
                return Unavailable("pending")
            if books.saved and books.is_late(before.booking):
                return Unavailable("late")
        if order.kind == "cancel":
            return None
        if not (domain := books.definition.domains.get(order.domain)):
            return Unavailable("gone")
        if not domain.diary:
            return (
                Unavailable("gone")
                if order.row and domain.table and not domain.table.fits(order.row, Query())
                else None
            )
        if domain.label and not order.row:
            return Unavailable("incomplete", domain.label.name)
        needed = filter(None, (domain.date_slot, domain.time_slot, domain.length_slot, domain.takes_slot))
        given = {**order.options, **order.values}
        return next((Unavailable("incomplete", s.name) for s in needed if s.required and s.name not in given), None)

    def _record(self, connection: sql.Connection, item: int, opening: Opening | None, key: str) -> Record:
        order, before = self._orders[item], self._before.get(item)
        if not opening:
            assert before
            return replace(before, booking=replace(before.booking, status="cancelled"), flag=None)
        domain, old = self._books.definition.domains[order.domain], before and before.booking
        row = rows_of(domain).current(order.row) if domain.diary and order.row else order.row
        booking = Booking(
            reference=old.reference if old else new_reference(key, partial(self._ledger.is_taken, connection)),
            status=_STATUSES[order.kind],
            domain=domain.name,
            label=domain.label_of(row) or None,
            row=row,
            values=dict(order.values),
            start=opening.start,
            end=opening.end,
            resource=opening.resource,
            total=opening.total.amount if opening.total else None,
            customer={**(old.customer if old else {}), **order.customer},
            options=dict(order.options),
            note=order.note or (old.note if old else ""),
        )
        record = replace(before or Record(booking, order_key=key), booking=booking, flag=None)
        return replace(record, units=opening.units, free_from=opening.free_from, whole_days=opening.whole_days)

    def _run(self, kind: OrderKind, booking: Booking, key: str) -> Booking | Setback:
        return self._diary.actions.run(kind, booking, key, self._books.saved.name if self._books.saved else "")

    def _retreat(self, holds: dict[int, Hold], done: dict[int, Booking], setback: Setback) -> Result:
        acted = [item for item in done if holds[item].has_action]
        if setback.kind == "failed" and setback.item in self._retried:  # The first try may still have been done.
            setback = Setback("unknown", reference=holds[setback.item].record.booking.reference, item=setback.item)
        untried = self._retried - done.keys() - {setback.item}
        doubtful = untried | ({setback.item} if setback.kind == "unknown" else set())
        database, assistant = self._diary.store.database, self._ledger.assistant
        with self._diary.locked(self._books.now, self._books.saved if acted else None) as connection:
            drop_holds(connection, *(hold.key for item, hold in holds.items() if item not in {*acted, *doubtful}))
            standing = {hold.key: hold for hold in read_holds(connection, assistant)}
            for item in doubtful:
                if hold := standing.get(holds[item].key):
                    write_hold(connection, assistant, replace(hold, expires=0))
                    if item not in self._retried:
                        self._ledger.tell_staff(
                            connection, "unknown", hold.conversation_id, hold.record.booking.reference
                        )
            # An order that is undone must never be sent under its key again, even after a crash.
            for item in acted:
                write_hold(connection, assistant, replace(holds[item], digest=""))
            if acted and self._conversation:
                self._ledger.settle(connection, self._conversation)
        undone = [item for item in reversed(acted) if self._undo(item, done[item], holds[item].key)]
        if undone:
            with database.writing() as connection:
                drop_holds(connection, *(holds[item].key for item in undone))
        return self._finish(holds, {item: done[item] for item in acted if item not in undone}, setback)

    def _undo(self, item: int, booking: Booking, key: str) -> bool:
        kind, before, key = self._orders[item].kind, self._before.get(item), digest_of(key, "undo")[:32]
        if kind == "book":
            return isinstance(self._run("cancel", booking, key), Booking)
        return kind == "change" and before is not None and isinstance(self._run(kind, before.booking, key), Booking)

    def _finish(self, holds: dict[int, Hold], done: dict[int, Booking], setback: Setback | None) -> Result:
        changes = self._books.changes
        for item, booking in sorted(done.items()):
            record = replace(holds[item].record, booking=booking, flag="partial" if setback else None)
            changes.made.append(Change(record, holds[item].key, holds[item].has_action))
        changes.settled |= not setback or setback.kind == "refused"
        return Result(tuple(booking for _, booking in sorted(done.items())), setback)


def new_reference(key: str, is_taken: Callable[[str], bool]) -> str:
    digest = key.encode()
    while True:
        digest = hashlib.sha256(digest).digest()
        reference = "".join(_ALPHABET[byte % len(_ALPHABET)] for byte in digest[:6])
        if not is_taken(reference):
            return reference


def digest_of(*parts: object) -> str:
    return hashlib.sha256(json.dumps(parts, sort_keys=True).encode()).hexdigest()
