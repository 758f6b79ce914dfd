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

_MODULES = (
    "errors",
    "bookings.booking",
    "transcript",
    "llm.scripted",
    "understanding.method",
    "grading.grader",
    "bookings.actions",
    "assistant",
)


def __getattr__(name: str) -> object:
    if name in __all__:
        modules = (import_module(f"{__name__}.{module}") for module in _MODULES)
        return next(getattr(module, name) for module in modules if hasattr(module, name))
    raise AttributeError(f"module '{__name__}' has no attribute '{name}'")
