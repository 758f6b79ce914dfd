"""A message's mode and its domains, which follow from its commands."""

from collections.abc import Sequence

from deskhand.dialogue.exchange import Exchange, LastQuestion
from deskhand.understanding import commands as c
from deskhand.understanding.reading import Mode

_SOCIAL = (c.Chat, c.Greet, c.Thank, c.Leave, c.AskIdentity)


def mode_of(commands: Sequence[c.Command], last: LastQuestion) -> Mode:
    social = _SOCIAL if last.is_open else (*_SOCIAL, c.Yes, c.No)
    if commands and all(isinstance(command, social) for command in commands):
        return "chitchat"
    return "mixed" if c.Chat() in commands else "task"


def domains_of(exchange: Exchange) -> list[str]:
    """The domains to work on, in order. A question about another one does not leave a booking half made."""
    state = exchange.state
    spoken_of = [name for command in exchange.commands if (name := _domain_of(command))]
    answering = [state.domain] if state.domain and (exchange.agreed or exchange.has(c.Yes, c.No)) else []
    names = dict.fromkeys([*answering, *spoken_of, *exchange.moved])
    if moving := [name for name in names if name in exchange.moved or (exchange.agreed and name == state.domain)]:
        return moving
    return [] if state.domain and state.task(state.domain).wants_booking else spoken_of[-1:]


def _domain_of(command: c.Command) -> str | None:
    if isinstance(command, c.TaskCommand) or (isinstance(command, c.AskQuestion) and command.rows):
        return command.domain
    return None
