"""A conversation that is moved on by commands alone, with no tracker and nothing saved."""

from collections.abc import Iterable

from deskhand.bookings.books import Books
from deskhand.dialogue.exchange import Exchange
from deskhand.dialogue.flow import respond
from deskhand.dialogue.replies import Replies
from deskhand.dialogue.state import State
from deskhand.understanding.commands import Chat, Command
from deskhand.understanding.reading import Context


class Rehearsal:
    """`books` should be those of a diary with no actions and no store of its own, since a yes books in them."""

    def __init__(self, books: Books) -> None:
        self._definition, self._books, self.state = books.definition, books, State()

    @property
    def context(self) -> Context:
        return self.state.context(self._definition, self._books.now, self._books.bookings)

    def follow(self, message: str, commands: Iterable[Command]) -> None:
        now = self._books.now
        exchange = Exchange(self._definition, self.state, self._books, now, list(commands), message=message)
        exchange.key = f"{now} {self.state.recent}"
        respond(exchange)
        if exchange.has(Chat):
            self.state.remember(message)
        self.state.record(message, Replies(self._definition, now.date()).render(exchange.acts))
