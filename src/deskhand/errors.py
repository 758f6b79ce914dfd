"""A mistake in the set-up and a failure at run time are different errors."""

from collections.abc import Iterable
from difflib import get_close_matches


class DeskhandError(Exception):
    """The base of every error that Deskhand raises on purpose."""


class SetupError(DeskhandError):
    """Something that the developer wrote or chose is wrong. The message names the fix."""


class ModelError(DeskhandError):
    """The language model was down, too slow, or answered with junk."""


class BadAnswer(ModelError):
    """The model did answer, but with junk or at too great a length. Asking again would give the same."""


class StoreError(DeskhandError):
    """The store could not be read or written. Nothing of the turn was saved."""


def suggest(wrong: str, valid: Iterable[str]) -> str:
    """A sentence that names the nearest valid value, or else the first few."""
    options = {option.casefold(): option for option in valid}
    if near := get_close_matches(wrong.casefold(), options, n=1, cutoff=0.5):
        return f"Did you mean '{options[near[0]]}'?"
    return f"Choose from: {', '.join(list(options.values())[:20])}." if options else ""
