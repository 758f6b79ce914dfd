"""The objects of the diary's routes."""

from datetime import datetime
from decimal import Decimal
from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field

from deskhand.bookings.booking import Booking, Status
from deskhand.catalog.cells import Value

Customer = dict[Literal["name", "phone", "email"], str]
Start = Annotated[datetime | None, Field(description="In the assistant's time zone. Whole days run from midnight.")]
End = Annotated[datetime | None, Field(description="The moment from which the resource is no longer in use.")]
Resource = Annotated[str | None, Field(description="Who or what is taken. Null where there is no diary.")]
Total = Annotated[Decimal | None, Field(description="The price as a decimal string, where the domain has a total.")]


class BookingView(BaseModel):
    """A booking, without the private columns of its row."""

    reference: str = Field(description="What the customer quotes.")
    status: Status = Field(description="Confirmed and changed bookings are in force.")
    domain: str = Field(description="The domain's name in assistant.yaml.")
    label: str | None = Field(description="The label of the row that is booked.")
    values: dict[str, Value] = Field(description="The booking slots.")
    options: dict[str, Value] = Field(description="What was chosen within the row, such as a size.")
    details: dict[str, str] = Field(description="What the action gave to tell the customer.")
    start: Start
    end: End
    resource: Resource
    total: Total
    customer: dict[str, str] = Field(description="Any of name, phone and email. Empty after an erasure.")
    note: str = Field(description="A special request.")

    @classmethod
    def of(cls, booking: Booking) -> "BookingView":
        return cls.model_validate(booking, from_attributes=True)


class Bookings(BaseModel):
    bookings: list[BookingView] = Field(description="One page.")
    more: bool = Field(description="Whether another page follows.")


class FreeStart(BaseModel):
    """To book it, send its domain, item and values."""

    domain: str = Field(description="The domain's name in assistant.yaml.")
    item: str = Field(description="The row's name. Empty for a domain with no table.")
    values: dict[str, Value] = Field(description="The slots that were asked for, with this day and time.")
    start: Start
    end: End
    resource: Resource
    left: int | None = Field(description="The units of that resource that are free.")
    total: Total


class Availability(BaseModel):
    openings: list[FreeStart] = Field(description="Row by row, and each row's in order of time.")
    more: bool = Field(description="Whether the limit cut the list short.")


class Change(BaseModel):
    """What is left out stays as it is."""

    model_config = ConfigDict(extra="forbid")

    item: str | None = Field(None, max_length=500, description="The row's name, which is its label.")
    values: dict[str, Value] = Field({}, description="Slots and options. A date is 2027-03-12, and a time 14:30.")
    resource: str | None = Field(None, max_length=200, description="Who must do it. Otherwise, any that is free.")
    customer: Customer = Field({}, description="Any of name, phone and email.")
    note: str | None = Field(None, description="A special request.")


class NewBooking(Change):
    """A booking to make. An assistant with `contact` needs at least one of the customer's details."""

    domain: str = Field("", max_length=200, description="Needed where `item` does not settle it.")
