"""What a simulated customer hears and says, and one played by a language model."""

import random
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date
from typing import Protocol

from deskhand.bookings.availability import Availability
from deskhand.bookings.booking import Booking
from deskhand.catalog.cells import Value
from deskhand.definition.domains import Definition
from deskhand.dialogue.state import State
from deskhand.errors import BadAnswer
from deskhand.language.text import one_line
from deskhand.llm.model import Message, Model, Request, inert
from deskhand.testing.simulation.goals import Goal, nearest_to

_FINISHED = "FINISHED"


@dataclass(frozen=True)
class Heard:
    """The last reply. The script does not parse it: the state tells it what was asked, offered or summarised.

    `diary` is the truth, by which a customer knows a refusal that is right from one that follows a misreading.
    """

    diary: Availability
    reply: str = ""
    state: State = field(default_factory=State)
    bookings: Sequence[Booking] = ()


@dataclass(frozen=True)
class Said:
    text: str
    values: Mapping[str, Value] = field(default_factory=dict)  # Those that the text gives.
    corrects: bool = False  # Whether it puts right something that the assistant misread.
    expects: tuple[str, ...] = ()  # For a question: an answer has one of these, in folded text.


class Customer(Protocol):
    goal: Goal  # It becomes the alternative that the customer takes, if the first cannot be had.
    wanted: Goal  # For now: it differs from the goal until the customer has changed their mind.

    def speak(self, heard: Heard) -> Said | None:
        """None when the customer leaves."""


class ModelCustomer:
    def __init__(self, definition: Definition, goal: Goal, today: date, rng: random.Random, model: Model) -> None:
        manner = rng.choice(("brief", "chatty", "hurried, with the odd typo", "formal"))
        instructions = (
            f"You play a customer who is writing to {definition.name} in {definition.language.locale.english_name}. "
            f"Your manner is {manner}. Write only the customer's next message, in one or two sentences. Give your "
            "wishes a few at a time, and answer what you are asked. Say yes to a summary only if it matches your "
            f"errand, and otherwise correct it. Once you are told that it is booked, write only {_FINISHED}."
        )
        self.goal = self.wanted = goal
        self._today, self._model, self._prefix = today, model, (Message("system", instructions),)
        self._messages: list[Message] = []

    def speak(self, heard: Heard) -> Said | None:
        if heard.state.handoff:
            return None
        if not self._messages:
            # Which alternative a model has taken cannot be told from its words, so its errand is one that is free.
            self.goal = self.wanted = nearest_to(self.goal, heard.diary) or self.goal
            errand = "\n".join(self.goal.steps(heard.diary.definition, self._today))
            self._messages.append(Message("user", inert(f"Your errand:\n{errand}\nWrite your first message.")))
        elif heard.reply:
            self._messages.append(Message("user", inert(heard.reply)))
        try:
            text = one_line(self._model.complete(Request(self._prefix, tuple(self._messages), 120)))
        except BadAnswer:
            return None
        self._messages.append(Message("assistant", text))
        return None if _FINISHED in text else Said(text)
