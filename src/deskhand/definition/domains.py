"""An assistant's definition, checked and ready to use."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from datetime import datetime
from functools import cached_property
from pathlib import Path
from zoneinfo import ZoneInfo

from deskhand.catalog.table import Catalog, Row, Table
from deskhand.catalog.vocabulary import Vocabulary
from deskhand.definition.schema import DateOrder
from deskhand.definition.slots import Slot
from deskhand.language.pack import Language, role_of


@dataclass(frozen=True, eq=False)
class Domain:
    name: str
    description: str
    synonyms: tuple[str, ...]
    slots: Mapping[str, Slot]
    tell: tuple[str, ...]
    describe: str | None
    bookable: bool
    confirm: bool
    choose: bool
    action: str | None
    catalog: Catalog | None
    # For text slots that list their values and have no column.
    listed: Mapping[str, Vocabulary]

    @property
    def table(self) -> Table | None:
        return self.catalog.table if self.catalog else None

    @cached_property
    def label(self) -> Slot | None:
        return next(self.having("label"), None)

    @cached_property
    def public(self) -> tuple[str, ...]:
        """The columns, other than the label, that a customer may hear of."""
        return tuple(dict.fromkeys([*(slot.column for slot in self.having("search") if slot.column), *self.tell]))

    def having(self, purpose: str) -> Iterator[Slot]:
        return (slot for slot in self.slots.values() if slot.purpose == purpose)

    def label_of(self, row: Row | None) -> str:
        return (row.get(self.label.column or "") or "") if row and self.label else ""

    def slot_of(self, column: str) -> Slot | None:
        return next((slot for slot in self.slots.values() if slot.column == column), None)

    def role_of(self, column: str) -> str | None:
        slot = self.slot_of(column)
        return role_of(column) or (slot.role if slot else None)

    def vocabulary(self, slot: Slot) -> Vocabulary | None:
        return self.listed.get(slot.name) or (self.catalog.table.vocabularies.get(slot.name) if self.catalog else None)


@dataclass(frozen=True, eq=False)
class Definition:
    name: str
    folder: Path
    language: Language
    timezone: ZoneInfo
    date_order: DateOrder | None
    domains: Mapping[str, Domain]

    def local(self, moment: datetime) -> datetime:
        """A moment without a time zone is in the assistant's."""
        return moment.astimezone(self.timezone) if moment.tzinfo else moment.replace(tzinfo=self.timezone)

    def without_actions(self) -> "Definition":
        """For conversations whose bookings are not real."""
        return replace(self, domains={name: replace(domain, action=None) for name, domain in self.domains.items()})

    def refresh(self) -> None:
        for domain in self.domains.values():
            if domain.catalog:
                domain.catalog.refresh()
