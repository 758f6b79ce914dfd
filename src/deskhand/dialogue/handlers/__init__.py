"""One handler for each command. A handler changes the state and adds acts; the steps then move the task on."""

from deskhand.dialogue.handlers import (  # noqa: F401  Importing a module registers its handlers.
    agreement,
    bookings,
    business,
    cells,
    customer,
    details,
    diary,
    filters,
    items,
    rows,
    talk,
)
from deskhand.dialogue.handlers.registry import Stage, handle

__all__ = ["Stage", "handle"]
