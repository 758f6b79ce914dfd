"""The keys of `assistant.yaml`, as written."""

from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field, field_validator, model_validator

from deskhand.system.yaml_files import Section

SlotType = Literal["text", "integer", "number", "boolean", "date", "time", "weekday"]
Match = Literal["equals", "at_least", "at_most", "contains"]
DateOrder = Literal["dmy", "mdy"]
ContactField = Literal["name", "phone", "email"]


def _listed(data: Any) -> Any:
    return [data] if isinstance(data, str) else data


Texts = Annotated[tuple[str, ...], BeforeValidator(_listed)]


class Setting(Section):
    """A value that is written out, read from the chosen row, or given by the customer."""

    value: Texts = ()
    column: str | None = None
    slot: str | None = None

    @model_validator(mode="before")
    @classmethod
    def _may_be_written_out(cls, data: Any) -> Any:
        if isinstance(data, int | float):
            return {"value": str(data)}
        return {"value": data} if isinstance(data, str | list | tuple) else data

    @model_validator(mode="after")
    def _one_kind(self) -> "Setting":
        if sum(map(bool, (self.value, self.column, self.slot))) > 1:
            raise ValueError("expected a value, {column: X} or {slot: x}")
        return self


class SlotSpec(Section):
    type: SlotType = "text"
    values: tuple[str, ...] = ()
    synonyms: dict[str, tuple[str, ...]] = {}
    description: str = ""
    column: str | None = None
    match: Match = "equals"
    min: Setting | None = None
    max: Setting | None = None
    default: Setting | None = None
    required: bool | None = None
    unless: str | None = None
    ask: str | None = None

    @model_validator(mode="before")
    @classmethod
    def _may_be_empty(cls, data: Any) -> Any:
        return {} if data is None else data

    @field_validator("synonyms", mode="before")
    @classmethod
    def _one_or_several(cls, data: Any) -> Any:
        if isinstance(data, dict):
            return {value: [others] if isinstance(others, str) else others for value, others in data.items()}
        return data


class SourceSpec(Section):
    file: str | None = None
    sheet: str | None = None
    url: str | None = None
    table: str | None = None

    @model_validator(mode="before")
    @classmethod
    def _may_be_a_path(cls, data: Any) -> Any:
        return {"file": data} if isinstance(data, str) else data

    @model_validator(mode="after")
    def _one_kind(self) -> "SourceSpec":
        if bool(self.file) == bool(self.url) or bool(self.url) != bool(self.table):
            raise ValueError("expected a file's name, {file, sheet} or {url, table}")
        return self


class DiarySpec(Section):
    resource: Setting | None = None
    capacity: Setting | None = None
    takes: Setting | None = None
    date: Setting | None = None
    starts: Setting | None = None
    length: Setting | None = None
    days: Setting | None = None
    hours: Setting | None = None
    closed: Setting | None = None
    spans_closed: Setting | None = None
    step: Setting | None = None
    gap: Setting | None = None
    notice: Setting | None = None
    horizon: Setting | None = None
    cancel_notice: Setting | None = None
    busy: Setting | None = None


class ResourceSpec(Section):
    days: Texts = ()
    hours: Texts = ()
    closed: Texts = ()
    busy: Texts = ()


class RateSpec(Section):
    column: str
    days: Texts = ()
    dates: Texts = ()

    @model_validator(mode="after")
    def _says_when(self) -> "RateSpec":
        if not (self.days or self.dates):
            raise ValueError("a rate needs days or dates")
        return self


class TotalSpec(Section):
    column: str
    per: Texts = ()
    rates: tuple[RateSpec, ...] = ()


class DomainSpec(Section):
    description: str = ""
    synonyms: tuple[str, ...] = ()
    source: SourceSpec | None = None
    label: str | None = None
    search: dict[str, SlotSpec] = {}
    book: dict[str, SlotSpec] | None = None
    tell: tuple[str, ...] = ()
    describe: str | None = None
    action: str | None = None
    confirm: bool = True
    choose: bool = False
    diary: DiarySpec | None = None
    total: TotalSpec | None = None

    @model_validator(mode="before")
    @classmethod
    def _diary_may_be_empty(cls, data: Any) -> Any:
        """A bare `diary:` asks for the defaults, and must not leave the domain without one."""
        return data | {"diary": {}} if isinstance(data, dict) and data.get("diary", {}) is None else data

    @field_validator("search", "book", mode="before")
    @classmethod
    def _may_be_a_list(cls, data: Any) -> Any:
        names = isinstance(data, list) and all(isinstance(name, str) for name in data)
        return dict.fromkeys(data) if names else data


class AssistantSpec(Section):
    name: str = Field(min_length=1, max_length=200)
    id: str | None = Field(default=None, min_length=1, max_length=200)
    language: str = "en"
    timezone: str = "UTC"
    date_order: DateOrder | None = None
    decimal_mark: Literal[".", ","] | None = None
    contact: Annotated[tuple[ContactField, ...], BeforeValidator(_listed)] = ()
    region: str | None = None
    resources: dict[str, ResourceSpec] = {}
    answers: str | None = None
    domains: dict[str, DomainSpec] = Field(min_length=1)
