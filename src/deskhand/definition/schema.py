"""The keys of `assistant.yaml`, as written."""

from typing import Any, Literal

from pydantic import Field, field_validator, model_validator

from deskhand.system.yaml_files import Section

SlotType = Literal["text", "integer", "number", "boolean", "date", "time", "weekday"]
Match = Literal["equals", "at_least", "at_most", "contains"]
DateOrder = Literal["dmy", "mdy"]


class SlotSpec(Section):
    type: SlotType = "text"
    values: tuple[str, ...] = ()
    synonyms: dict[str, tuple[str, ...]] = {}
    description: str = ""
    column: str | None = None
    match: Match = "equals"
    min: str | None = None
    max: str | None = None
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

    @field_validator("search", "book", mode="before")
    @classmethod
    def _may_be_a_list(cls, data: Any) -> Any:
        names = isinstance(data, list) and all(isinstance(name, str) for name in data)
        return dict.fromkeys(data) if names else data


class AssistantSpec(Section):
    name: str = Field(min_length=1, max_length=200)
    language: str = "en"
    timezone: str = "UTC"
    date_order: DateOrder | None = None
    decimal_mark: Literal[".", ","] | None = None
    domains: dict[str, DomainSpec] = Field(min_length=1)
