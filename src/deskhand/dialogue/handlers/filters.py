"""What the row should be like."""

from deskhand.catalog.table import Condition, Query
from deskhand.definition.domains import Domain
from deskhand.dialogue import acts as a
from deskhand.dialogue.exchange import Exchange
from deskhand.dialogue.handlers.items import remove_item
from deskhand.dialogue.handlers.registry import Stage, handles
from deskhand.dialogue.steps.answers import answer, mention
from deskhand.dialogue.steps.values import set_window
from deskhand.dialogue.steps.wishes import (
    drop_unoffered,
    labels_described,
    name_row,
    search_again,
    set_filter,
    take_subject,
)
from deskhand.dialogue.strays import is_empty
from deskhand.dialogue.task import Task
from deskhand.language.text import stem, words
from deskhand.understanding import commands as c


@handles(c.Filter, Stage.VALUES)
def add_filter(exchange: Exchange, command: c.Filter) -> None:
    domain, task = exchange.move(command.domain)
    slot, operator, values = domain.slots.get(command.target), command.operator, command.values
    if (operator != "any" and not values) or not (slot or command.target in domain.public):
        return
    if exchange.last.phase == "offer" and exchange.has(c.Yes) and not exchange.has(c.Pick, c.No):
        _accept_subject(exchange, domain, task)
    if slot and slot.purpose == "book":
        set_window(exchange, domain, slot, operator, values)
    elif slot and slot is domain.label and operator == "is":
        name_row(exchange, domain, str(values[0]))
    elif not (slot is domain.label and operator == "not" and remove_item(exchange, domain, values)):
        set_filter(exchange, domain, command.target, operator, values)
    if slot and slot is domain.resource_slot and domain.table and operator == "is":
        for other in exchange.state.others.get(domain.name, ()):
            takes = other.row is None or domain.table.has(other.row, slot.column or "", values[0])
            if takes and not other.together and not (exchange.singled_out and slot.name in other.values):
                other.values[slot.name] = task.values.get(slot.name, values[0])


def _accept_subject(exchange: Exchange, domain: Domain, task: Task) -> None:
    """A new search would forget the row that the yes is to. One that fails an earlier need takes a plainer yes."""
    if domain.table and task.subject and domain.table.fits(task.subject, task.query(domain)):
        take_subject(exchange, domain, task)


@handles(c.Describe, Stage.VALUES)
def describe(exchange: Exchange, command: c.Describe) -> None:
    domain, task = exchange.about(command.domain)
    if not domain.table:
        exchange.move(domain.name)
        return
    has_more = exchange.has(c.Pick, c.SetDetail, c.SetEnd, c.GiveContact)
    if is_empty(exchange, command.text) and (has_more or sum(isinstance(x, c.Describe) for x in exchange.commands) > 1):
        return
    labels = labels_described(exchange, domain, command.text)
    picked = [label for one in exchange.commands if isinstance(one, c.Pick) and one.row for label in one.row.labels]
    named = picked or ([domain.label_of(task.row)] if task.is_named(domain) else [])
    if named and has_more and not (labels and _is_written(domain, labels, command.text)):
        # A loose likeness is no reason to give up a row that was asked for by name.
        if set(named).isdisjoint(labels):
            exchange.commands.append(c.Note(command.text))
        return
    others = (one.text for one in exchange.commands if isinstance(one, c.Describe) and one is not command)
    if not labels and any(labels_described(exchange, domain, text) for text in others):
        return
    # It may be the business that has it, and not a row. Or the need only explains a question: "Do you do cats? Mine…"
    texts = [command.text, *([exchange.message] if "?" in exchange.message and not has_more else ())]
    if not labels and any(answer(exchange, text) for text in texts):
        exchange.answered = True
        exchange.commands = [other for other in exchange.commands if not isinstance(other, c.ListRows)]
        quotes = (act for act in exchange.statements if isinstance(act, a.Quote) and act.domain == domain.name)
        if quoted := [row for act in quotes for row in act.rows]:
            mention(task, quoted)
        return
    exchange.move(domain.name)
    drop_unoffered(task)
    if not labels:
        exchange.say(a.NotDescribed(command.text))
        exchange.unanswered.append(command.text)
        exchange.changed.add(domain.name)
    elif not (task.is_named(domain) and domain.label and task.values[domain.label.name] in labels):
        task.described = [label for label in labels if label in task.described] or labels
        if not (domain.label and (domain.name, domain.label.name) in exchange.given):
            task.release(domain)
        search_again(exchange, domain, task)


def _is_written(domain: Domain, labels: list[str], need: str) -> bool:
    """Whether one of these rows has a word of the need in its own cells."""
    assert domain.table and domain.label
    wanted = set(map(stem, domain.table.language.content(need)))
    rows = domain.table.rows(Query(conditions=(Condition(domain.label.name, "one_of", tuple(labels)),)), len(labels))
    return any(wanted & set(map(stem, words(row.get(column) or ""))) for row in rows for column in domain.public)
