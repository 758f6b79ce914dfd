"""The moves that a model names and validation takes at its word, each with its meaning for a prompt."""

from deskhand.understanding.claims import Quotes

MEANINGS = {
    "free": "asks what is free or available",
    "total": "asks what it all comes to",
    "hours": "asks when the business is open",
    "find": "asks about a booking already made",
    "add": "wants a further thing beside the one being booked",
    "more": "asks for other options or times",
    "compare": "asks how options differ",
    "wait": "needs a moment",
    "repeat": "asks to hear it again",
    "drop": "gives up on the request",
    "resume": "no longer wants to wait for staff",
    "identity": "asks whether this is a person or a machine",
}
# A format that has a place only for values gets one of these words beside them.
WORDS = MEANINGS | {"question": "asks about the business, such as parking, paying or its policies"}


def explained(meanings: dict[str, str]) -> str:
    return "; ".join(f'"{name}" {meaning}' for name, meaning in meanings.items())


def quotes_for(word: str | None, message: str) -> Quotes:
    return Quotes(questions=(message,)) if word == "question" else Quotes(word)
