"""An assistant's definition, checked and ready to use."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from datetime import datetime
from functools import cached_property
from pathlib import Path
from zoneinfo import ZoneInfo

from deskhand.catalog.answers.faq import Answers
from deskhand.catalog.catalog import Catalog
from deskhand.catalog.cells import Conventions
from deskhand.catalog.columns import Column
from deskhand.catalog.table import Row, Table
from deskhand.catalog.vocabulary import Vocabulary
from deskhand.definition.schema import ContactField, DateOrder, DiarySpec, ResourceSpec, Setting, TotalSpec
from deskhand.definition.slots import Slot
from deskhand.language.pack import Language, role_of

# The roles of columns that a slot can have too, each with its own questions and phrases.
_SHARED_ROLES = ("price", "capacity", "duration", "area", "address", "phone", "food", "kind", "stars", "rating")


def known_role(column: Column) -> str | None:
    """For a slot or column whose name alone gives it no role, such as "Accommodates"."""
    return column.role if column.role in _SHARED_ROLES else None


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
    # With the defaults of `date` and `starts` filled in, and columns spelled as in a row.
    diary: DiarySpec | None = None
    total: TotalSpec | None = None
    conventions: Conventions = field(default_factory=Conventions)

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

    @cached_property
    def timetable_columns(self) -> tuple[str, ...]:
        """Those that say when each row runs."""
        settings = (self.diary.date, self.diary.days, self.diary.starts) if self.diary else ()
        return tuple(setting.column for setting in settings if setting and setting.column)

    @cached_property
    def date_slot(self) -> Slot | None:
        """The booking slot that gives a booking's day."""
        return self._booking_slot("date", self.diary.date if self.diary else None)

    @cached_property
    def time_slot(self) -> Slot | None:
        """The booking slot that gives a booking's time of day."""
        return self._booking_slot("time", self.diary.starts if self.diary else None)

    @cached_property
    def length_slot(self) -> Slot | None:
        return self.slots.get(self.diary.length.slot or "") if self.diary and self.diary.length else None

    @cached_property
    def takes_slot(self) -> Slot | None:
        return self.slots.get(self.diary.takes.slot or "") if self.diary and self.diary.takes else None

    @cached_property
    def resource_slot(self) -> Slot | None:
        """The slot with which a customer chooses who or what is taken, other than by the row's label."""
        if not (self.diary and (resource := self.diary.resource)):
            return None
        slot = self.slot_of(resource.column) if resource.column else self.slots.get(resource.slot or "")
        return None if slot is self.label else slot

    def _booking_slot(self, kind: str, setting: Setting | None) -> Slot | None:
        if setting and setting.slot:
            return self.slots[setting.slot]
        return next((slot for slot in self.having("book") if slot.type == kind), None)

    def having(self, purpose: str) -> Iterator[Slot]:
        return (slot for slot in self.slots.values() if slot.purpose == purpose)

    def label_of(self, row: Row | None) -> str:
        return (row.get(self.label.column or "") or "") if row and self.label else ""

    def slot_of(self, column: str) -> Slot | None:
        return next((slot for slot in self.slots.values() if slot.column == column), None)

    def role_of(self, column: str) -> str | None:
        slot = self.slot_of(column)
        typed = self.table.columns.get(column) if self.table else None
        return role_of(column) or (slot.role if slot else None) or (known_role(typed) if typed else None)

    def is_open(self, slot: Slot) -> bool:
        """Whether the slot takes any text, having no values to choose from."""
        return slot.type == "text" and not self.vocabulary(slot)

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
    answers: Answers
    contact: tuple[ContactField, ...] = ()
    region: str | None = None
    resources: Mapping[str, ResourceSpec] = field(default_factory=dict)
    given_id: str | None = None

    @property
    def id(self) -> str:
        """What the store knows it by, which need not change when its name does."""
        return self.given_id or self.name

    def local(self, moment: datetime) -> datetime:
        """A moment without a time zone is in the assistant's."""
        return moment.astimezone(self.timezone) if moment.tzinfo else moment.replace(tzinfo=self.timezone)

    def without_actions(self) -> "Definition":
        """For conversations whose bookings are not real."""
        return replace(self, domains={name: replace(domain, action=None) for name, domain in self.domains.items()})

    def refresh(self) -> None:
        self.answers.refresh()
        for domain in self.domains.values():
            if domain.catalog:
                domain.catalog.refresh()
