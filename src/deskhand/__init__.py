"""Deskhand turns a table into an assistant that finds and books things in natural conversation, and grades
any helpdesk conversation.

The names below are the whole public API. They are imported on first use, so that `deskhand --help` starts at once.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from deskhand.assistant import Assistant
    from deskhand.bookings.actions import ActionRequest, Refused
    from deskhand.bookings.booking import Booking
    from deskhand.dialogue.turns import Turn
    from deskhand.errors import DeskhandError, ModelError, SetupError, StoreError
    from deskhand.grading.grader import Grader
    from deskhand.grading.grades import Grade
    from deskhand.llm.scripted import ScriptedModel
    from deskhand.transcript import Transcript
    from deskhand.understanding.method import Method

__all__ = [
    "ActionRequest",
    "Assistant",
    "Booking",
    "DeskhandError",
    "Grade",
    "Grader",
    "Method",
    "ModelError",
    "Refused",
    "ScriptedModel",
    "SetupError",
    "StoreError",
    "Transcript",
    "Turn",
]

_MODULES = {
    "assistant": ("Assistant",),
    "bookings.actions": ("ActionRequest", "Refused"),
    "bookings.booking": ("Booking",),
    "dialogue.turns": ("Turn",),
    "errors": ("DeskhandError", "ModelError", "SetupError", "StoreError"),
    "grading.grader": ("Grader",),
    "grading.grades": ("Grade",),
    "llm.scripted": ("ScriptedModel",),
    "transcript": ("Transcript",),
    "understanding.method": ("Method",),
}


def __getattr__(name: str) -> object:
    for module, names in _MODULES.items():
        if name in names:
            return getattr(import_module(f"{__name__}.{module}"), name)
    raise AttributeError(f"module '{__name__}' has no attribute '{name}'")
