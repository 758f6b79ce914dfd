"""Values that nobody need be asked for. The summary shows them, and any that is given takes their place."""

from contextlib import suppress

from deskhand.bookings.limits import limits
from deskhand.bookings.rules import rules_of
from deskhand.catalog.cells import CellError, Value
from deskhand.catalog.table import Row
from deskhand.definition.domains import Domain
from deskhand.definition.slots import Slot
from deskhand.dialogue.exchange import Exchange
from deskhand.dialogue.slot_roles import is_head_count, units_slot
from deskhand.dialogue.steps.wishes import LISTED
from deskhand.dialogue.task import Task
from deskhand.language.text import fold, spaced, words
from deskhand.understanding import commands as c


def note_number(exchange: Exchange) -> None:
    """Remembers whether the thing was spoken of as one or as several. Once it is several, it stays so."""
    names = dict.fromkeys([*exchange.moved, *(one.domain for one in exchange.commands if isinstance(one, c.AskColumn))])
    for domain in (exchange.definition.domains[name] for name in names):
        if not (slot := units_slot(domain)):
            continue
        is_doubted = any(isinstance(one, c.Clarify) and one.slot == slot.name for one in exchange.commands)
        is_taken = exchange.last.phase == "offer" and exchange.has(c.Yes)  # "Would you like me to book it?"
        for item in exchange.state.items(domain.name):
            own, general = _nouns(exchange, domain, item)
            heard = {
                noun: exchange.definition.language.grammar.number_of(noun, exchange.message) for noun in own | general
            }
            if not item.number and _is_one_of_kind(exchange, domain, item):
                item.number = "one"
            elif is_doubted or slot.name in item.windows or "several" in heard.values():
                item.number = "several"
            elif not item.number and (is_taken or any(map(heard.get, own))):
                item.number = "one"


def _is_one_of_kind(exchange: Exchange, domain: Domain, task: Task) -> bool:
    """As in "and a kids bike"."""
    kinds = (task.values.get(slot.name) for slot in domain.having("search") if slot.role == "kind")
    parts = (fold(exchange.message).partition(fold(str(kind))) for kind in kinds if kind)
    return any(found and exchange.definition.language.grammar.leads_to_one(lead) for lead, found, _ in parts)


def _nouns(exchange: Exchange, domain: Domain, task: Task) -> tuple[set[str], set[str]]:
    """The words for the row itself, and those for its kind."""
    asked = (row for one in exchange.commands if isinstance(one, c.AskColumn) for row in one.rows)
    picked = (one.row for one in exchange.commands if isinstance(one, c.Pick) and one.row)
    label = domain.label_of(task.subject)
    rows = [task.subject] if task.subject else domain.table.rows(task.query(domain), LISTED) if domain.table else []
    said = [name.said for name in (*asked, *picked) if name.labels and (not label or label in name.labels)]
    kinds = [row.get(column) or "" for row in rows for column in domain.public if domain.role_of(column) == "kind"]
    general = [spaced(domain.name), *domain.synonyms, *kinds, *map(domain.label_of, rows)]
    return {noun for name in (label, *said) for noun in words(name)[-1:]}, {n for g in general for n in words(g)[-1:]}


def assume_values(exchange: Exchange, domain: Domain, task: Task) -> None:
    """Nobody is asked how many will sleep in a single room, nor how many of "the cement mixer" they want."""
    task.forget(*task.assumed)
    task.assumed = []
    is_alone = len(exchange.state.items(domain.name)) == 1
    for slot in domain.having("book"):
        is_open = slot.name not in task.values and (task.lacks(slot) or slot.default is not None)
        if is_open and (is_alone or not is_head_count(slot)):
            with suppress(CellError):
                if (value := _assumed(domain, task, task.subject, slot)) is not None:
                    task.values[slot.name] = value
                    task.assumed.append(slot.name)


def _assumed(domain: Domain, task: Task, row: Row | None, slot: Slot) -> Value | None:
    is_refused = task.limit is not None and task.limit[0] == slot.name
    if is_refused or slot.name in task.windows:
        return None
    (low, high), is_units = limits(domain, row, slot), slot is units_slot(domain)
    if slot.is_numeric and high is not None and high == (low or 1):
        return high
    if is_units and (low or 1) == 1 and (task.number == "one" or (row and rules_of(domain, row).capacity == 1)):
        return 1
    return None if is_units and task.number == "several" else slot.default
