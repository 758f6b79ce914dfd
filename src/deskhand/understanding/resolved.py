"""Commands, reduced to the labels of a turn: its mode, domain, values, questions and moves."""

from collections.abc import Iterable, Mapping, Sequence

from pydantic import BaseModel

from deskhand.catalog.cells import Value
from deskhand.definition.domains import Definition
from deskhand.definition.slots import DONTCARE
from deskhand.understanding import commands as c
from deskhand.understanding.claims import DETAILS, OTHER, Move
from deskhand.understanding.reading import Context, Mode

_MOVES: dict[type[c.Command], Move] = {
    c.Book: Move.BOOK, c.Yes: Move.YES, c.No: Move.NO, c.Change: Move.CHANGE, c.AddItem: Move.ANOTHER,
    c.Cancel: Move.CANCEL, c.FindBooking: Move.STATUS, c.More: Move.MORE, c.ListRows: Move.LIST,
    c.StartOver: Move.RESTART, c.GetPerson: Move.HUMAN, c.Greet: Move.HELLO, c.Thank: Move.THANKS, c.Leave: Move.BYE,
}  # fmt: skip
_SOCIAL = (c.Chat, c.Greet, c.Thank, c.Leave, c.AskIdentity)


class Resolved(BaseModel):
    """The store keeps this of each turn that an LLM read, for training."""

    context: Context
    mode: Mode
    domain: str | None
    values: Mapping[str, Value]
    refused: tuple[str, ...]  # The slots that were spoken of, and got no one value.
    questions: tuple[str, ...]
    moves: frozenset[Move]

    @classmethod
    def of(cls, definition: Definition, context: Context, commands: Sequence[c.Command]) -> "Resolved":
        is_social = bool(commands) and all(isinstance(one, _SOCIAL) for one in commands)
        values = values_of(definition, commands)
        domain = next(reversed(values), None if is_social else context.domain)
        slots = definition.domains[domain].slots if domain else {}
        spoken_of = [one.slot for one in commands if isinstance(one, c.Clarify) and one.domain == domain]
        spoken_of += [one.target for one in commands if isinstance(one, c.Filter) and one.operator != "not"]
        questions = [column for one in commands if isinstance(one, c.AskColumn) for column in one.columns or [DETAILS]]
        own = values.get(domain or "", {})
        return cls(
            context=context,
            mode="chitchat" if is_social else "mixed" if c.Chat() in commands else "task",
            domain=domain,
            values=own,
            refused=tuple(dict.fromkeys(name for name in spoken_of if name in slots and name not in own)),
            questions=(*questions, *[OTHER] * any(isinstance(one, c.AskQuestion) for one in commands)),
            moves=frozenset(_MOVES[type(one)] for one in commands if type(one) in _MOVES),
        )


def values_of(definition: Definition, commands: Iterable[c.Command]) -> dict[str, dict[str, Value]]:
    """The slots that get one value each, for every domain that is spoken of. The last spoken of comes last."""
    values: dict[str, dict[str, Value]] = {}
    for command in commands:
        if isinstance(command, c.TaskCommand):
            domain, own = definition.domains[command.domain], values.pop(command.domain, {})
            match command:
                case c.SetDetail(slot=slot, value=value) | c.Filter(target=slot, operator="is", values=(value,)):
                    own[slot] = value
                case c.Filter(target=slot, operator="any"):
                    own[slot] = DONTCARE
                case c.Pick(row=c.RowName(position=None) as row) if domain.label:
                    own[domain.label.name] = row.labels[0] if len(row.labels) == 1 else row.said
            values[domain.name] = {slot: value for slot, value in own.items() if slot in domain.slots}
    return values
