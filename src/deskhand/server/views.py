"""What the message API answers with."""

from typing import Annotated, Any, Literal

from pydantic import BaseModel, Field

from deskhand.bookings.booking import Status
from deskhand.catalog.cells import Value
from deskhand.server.diary.views import BookingView, End, Resource, Start, Total
from deskhand.store.store import Kind

Number = Annotated[int, Field(description="The turn's place in its conversation, from 1.")]
TurnId = Annotated[str, Field(description="Send it as `in_reply_to` with a message that answers this turn.")]
Reference = Annotated[str, Field(description="What the customer quotes.")]
Standing = Annotated[Status, Field(description="Confirmed and changed bookings are in force.")]
Handoff = Annotated[bool, Field(description="Whether the customer has been passed to staff.")]


class Visitor(BaseModel):
    """A new conversation."""

    id: str = Field(description="For the path of the other routes.")
    token: str = Field(description="The bearer token of this conversation. It is safe to give to its customer.")


class Booked(BaseModel):
    """A booking that a turn made, changed or cancelled."""

    reference: Reference
    status: Standing
    start: Start
    end: End
    resource: Resource
    total: Total


class Answer(BaseModel):
    """The object that `deskhand chat --json` prints, with the turn's number and id."""

    number: Number
    turn_id: TurnId
    reply: str = Field(description="Plain text, with line breaks. Empty during a handoff, once staff have written.")
    mode: Literal["task", "chitchat", "mixed"] = Field(description="Whether it was a request, small talk or both.")
    domain: str | None = Field(description="The domain that the conversation is about, as assistant.yaml names it.")
    state: dict[str, dict[str, Value]] = Field(description="The values so far, by domain and then by slot.")
    excluded: dict[str, dict[str, list[Value]]] = Field(description="The values that the customer ruled out, likewise.")
    matches: int | None = Field(description="How many rows fit. Null where there is no search.")
    booking: Booked | None = Field(description="The first of `bookings`.")
    handoff: Handoff
    llm_calls: int = Field(description="How often a language model was asked in this turn.")
    ms: int = Field(description="The turn's milliseconds, without its wait.")
    error: str | None = Field(description="empty, too_long, model_unavailable, action_failed, internal, or null.")
    choices: list[str] = Field(description="Answers for quick-reply buttons. Send one as the next message's text.")
    steps: dict[str, float] = Field(description="Each step's milliseconds.")
    bookings: list[Booked] = Field(description="All that the turn made, changed or cancelled.")
    customer: dict[str, str] = Field(description="The contact details so far.")
    awaiting: Literal["contact", "yes"] | None = Field(description="What the reply asks for: details, or consent.")


class Said(BaseModel):
    """A stored turn."""

    number: Number
    turn_id: TurnId
    message_id: str | None = Field(description="The id that the message came with, or was given.")
    kind: Kind = Field(description="customer; staff, for their message; or back, when they hand the customer back.")
    text: str = Field(description="What the customer wrote. Empty in the staff's turns.")
    answer: dict[str, Any] = Field(description="As Answer, without number and turn_id. Staff's words are its reply.")
    at: str = Field(description="When it was saved, in ISO 8601.")


class History(BaseModel):
    """The latest turns of a conversation."""

    turns: list[Said] = Field(description="The oldest first.")
    handoff: Handoff
    edition: str = Field(default="", description="Changes after an erasure, when turns are numbered afresh.")


class Understood(BaseModel):
    """How a message was read. It is for looking into, and its form may change."""

    commands: list[dict[str, Any]] = Field(description="Each has its name under `command`, and its arguments.")
    confidence: float | None = Field(description="The chance that all of it is right. Null where an LLM had a say.")
    refused: list[dict[str, str]] = Field(description="What validation did not let through: `said`, and `reason`.")


class Card(BaseModel):
    """A booking as its customer is shown it."""

    reference: Reference
    status: Standing
    summary: str = Field(description="What is booked, when and for how much, in the assistant's language.")
    start: Start
    is_over: bool = Field(description="Whether its time has passed.")
    to_change: str = Field(description="A message that asks to change it, for a button to send.")
    to_cancel: str = Field(description="Likewise, to cancel it. The reply asks for a yes first.")


class Export(BaseModel):
    """All that is stored of a conversation."""

    id: str = Field(description="The conversation's id.")
    channel: str | None = Field(description="Where it began, such as web, api or chatwoot.")
    started: str = Field(description="When it began, in ISO 8601.")
    turns: list[Said] = Field(description="All of them, the oldest first.")
    readings: dict[int, Understood] = Field(description="How each message was read, by its turn's number.")
    bookings: list[BookingView] = Field(description="Those that it made, even if they are cancelled.")
    corrections: dict[str, Any] = Field(
        description="What staff corrected on the desk, by kind, such as outcome or state."
    )
