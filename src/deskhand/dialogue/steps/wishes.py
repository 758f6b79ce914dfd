"""Applies filters and names to a task's search."""

from collections.abc import Sequence
from dataclasses import replace

from deskhand.catalog.answers.rows import described
from deskhand.catalog.cells import Value
from deskhand.catalog.table import Condition, Query, Row
from deskhand.definition.domains import Domain
from deskhand.definition.slots import DONTCARE, Slot
from deskhand.dialogue import acts as a
from deskhand.dialogue.exchange import Exchange
from deskhand.dialogue.slot_roles import is_head_count
from deskhand.dialogue.task import Task, is_below
from deskhand.language.text import words
from deskhand.understanding.commands import No, Operator, RowName, Yes

LISTED = 12


def set_filter(exchange: Exchange, domain: Domain, target: str, operator: Operator, values: tuple[Value, ...]) -> None:
    _, task = exchange.move(domain.name)
    slot = _slot_for(domain, target, operator)
    target = slot.name if slot else target
    before = task.filters.all_conditions, task.values.get(target)
    drop_unoffered(task)
    is_further = (domain.name, target) in exchange.given and not exchange.singled_out
    exchange.given.add((domain.name, target))
    if operator == "one_of" and len(values) == 1:
        operator = "is"
    if operator == "any":
        task.forget(target)
        task.values |= {target: DONTCARE} if slot else {}
    elif operator == "not" and is_further and slot and slot.match == "equals" and _has_other(task, target, values):
        return  # "Weaving, not pottery" says no more than "weaving".
    elif operator == "not":
        _exclude(task, target, values, is_slot=slot is not None)
    elif operator in ("at_least", "at_most") and not (slot and slot.match == operator):
        _bound(task, slot, Condition(target, operator, values))
    elif slot and slot.match == "contains" and is_further and task.values.get(target) not in (None, *values):
        task.conditions.append(Condition(target, operator, values))  # "With a bath and a balcony."
    elif slot and operator != "one_of" and len(values) == 1:
        _match(task, slot, values[0])
    else:
        task.forget(target)
        task.conditions.append(Condition(target, operator, values))
    task.waived = [name for name in task.waived if name != target]
    task.firm = [name for name in task.firm if name != target]
    if (task.filters.all_conditions, task.values.get(target)) != before:
        search_again(exchange, domain, task, widened=operator == "any", target=target)


def _has_other(task: Task, target: str, values: tuple[Value, ...]) -> bool:
    return task.values.get(target, DONTCARE) not in (*values, DONTCARE)


def _slot_for(domain: Domain, target: str, operator: Operator) -> Slot | None:
    """The slot that holds this filter: of two that bound one column, the one that bounds it this way."""
    slot = domain.slots.get(target)
    readers = [s for s in domain.having("search") if s.column == (slot.column if slot else target)]
    if slot:
        return next((s for s in readers if s.match == operator and slot.match != operator), slot)
    return next((s for s in readers if s.match == operator or not s.is_bound or operator == "any"), None)


def _match(task: Task, slot: Slot, value: Value) -> None:
    opposite = [one for one in task.conditions if one.target == slot.name and slot.is_bound]
    task.conditions = [one for one in task.conditions if one.target != slot.name]
    task.conditions += [one for one in opposite if _leaves_room(one, value)]
    task.excluded.pop(slot.name, None)
    task.values[slot.name] = value


def _bound(task: Task, slot: Slot | None, bound: Condition) -> None:
    """Keeps the opposite bound, if the two leave something between them."""
    held = task.values.get(bound.target, DONTCARE)
    if not (slot and slot.is_bound and held != DONTCARE and _leaves_room(bound, held)):
        task.values.pop(bound.target, None)
    task.conditions = [
        one
        for one in task.conditions
        if one.target != bound.target or (one.operator != bound.operator and _leaves_room(one, bound.values[0]))
    ]
    task.conditions.append(bound)


def _leaves_room(bound: Condition, opposite: Value) -> bool:
    if bound.operator == "at_least":
        return not is_below(opposite, bound.values[0])
    return bound.operator == "at_most" and not is_below(bound.values[0], opposite)


def _exclude(task: Task, target: str, values: tuple[Value, ...], is_slot: bool) -> None:
    if task.values.get(target) in (*values, DONTCARE):
        del task.values[target]
    task.conditions = [
        one
        for one in task.conditions
        if one.target != target or one.operator == "not" or not set(one.values) <= set(values)
    ]
    if is_slot:
        task.excluded[target] = list(dict.fromkeys([*task.excluded.get(target, ()), *values]))
    elif (condition := Condition(target, "not", values)) not in task.conditions:
        task.conditions.append(condition)


def drop_unoffered(task: Task) -> None:
    task.forget(*task.unoffered)
    task.unoffered = []


def search_again(exchange: Exchange, domain: Domain, task: Task, widened: bool = False, target: str = "") -> None:
    """After a filter has changed. A chosen row stays as long as it fits."""
    exchange.move(domain.name, changed=True)
    table, label = domain.table, domain.label
    if not table or not label:
        return
    was_passed_over = bool(task.offered) and task.row not in task.offered  # Others were offered in its place.
    task.mentioned, task.offered, task.skipped = [], [], 0
    if task.among and not table.count(task.query(domain)):
        task.among = []
    # Who does a job is a detail of it, so another stylist does not mean another haircut.
    is_detail = domain.resource_slot is not None and target == domain.resource_slot.name
    # Nor is a row given up for a size that no other has.
    is_option = target in domain.slots and domain.slots[target].match == "contains"
    is_detail |= is_option and not table.count(task.query(domain).without(label.name))
    if task.is_named(domain) and (is_detail or (domain.name, label.name) in exchange.given):
        if task.row and table.fits(task.row, task.query(domain)):
            task.offered = [task.row]
        else:
            task.row = None
    elif task.row and task.is_named(domain) and not task.sort and table.fits(task.row, task.query(domain)):
        if widened and not task.wants_booking and not task.reference:
            task.release(domain)
        else:
            task.offered = [task.row]
    else:
        is_party = target in domain.slots and is_head_count(domain.slots[target])
        is_wanted = (task.wants_booking or task.changing) and (is_party or not was_passed_over) and target != label.name
        if task.row and is_wanted and not table.fits(task.row, task.query(domain)):
            exchange.say(unsuited(domain, task.row, table.failed(task.row, task.query(domain))))
        if task.row or widened or not table.count(task.query(domain)):
            task.release(domain)


def unsuited(domain: Domain, row: Row, failed: Sequence[Condition]) -> a.Unsuited:
    targets = (domain.slots[one.target].column if one.target in domain.slots else one.target for one in failed)
    columns = tuple(column for column in dict.fromkeys(targets) if column and column in domain.public)
    return a.Unsuited(domain.label_of(row), domain.name, row, columns)


def name_row(exchange: Exchange, domain: Domain, label: str, row: Row | None = None) -> None:
    """Chooses by name. Earlier needs that the row fails are kept, and told, and do not stand in its way."""
    table, slot = domain.table, domain.label
    assert table and slot
    _, task = exchange.move(domain.name)
    drop_unoffered(task)
    exchange.given.add((domain.name, slot.name))
    held, named = task.row, Query({slot.name: label})
    task.waived = task.waived if task.values.get(slot.name) == label else []
    task.excluded.pop(slot.name, None)
    task.values[slot.name], task.mentioned, task.among, task.sort = label, [], [], None
    task.conditions = [one for one in task.conditions if one.target != slot.name]
    if row or not table.count(task.query(domain)):
        for known in [row] if row else table.rows(named, 1):
            failed = table.failed(known, task.query(domain))
            if earlier := [one for one in failed if (domain.name, one.target) not in exchange.given]:
                task.waived = list(dict.fromkeys([*task.waived, *(one.target for one in earlier)]))
                exchange.say(unsuited(domain, known, earlier))
                exchange.answered = True
    heard = [one for one in ([held] if held else ()) or task.offered if table.fits(one, task.query(domain))]
    heard = heard or [one for one in task.offered if table.fits(one, task.query(domain))]
    task.row = row or (heard[0] if len(heard) == 1 else None)
    if task.row is None or task.row != held:
        exchange.changed.add(domain.name)
    if not task.row:
        task.offered, task.skipped = [], 0


def take_subject(exchange: Exchange, domain: Domain, task: Task) -> None:
    """Chooses the row that was asked about, once the customer goes on with it. A no keeps the one that they named."""
    if len(task.mentioned) != 1 or (row := task.mentioned[0]) == task.row:
        return
    named = task.values[domain.label.name] if domain.label and task.is_named(domain) else None
    if named not in (None, domain.label_of(row)) and exchange.has(No) and not exchange.has(Yes):
        task.mentioned = []
    else:
        name_row(exchange, domain, domain.label_of(row), row)


def labels_described(exchange: Exchange, domain: Domain, text: str) -> list[str]:
    """After a name that fits several rows, the words are first taken to choose among those."""
    among, rows = tuple(exchange.state.task(domain.name).among), []
    if among and domain.label:
        named = Query(conditions=(Condition(domain.label.name, "one_of", among),))
        rows = described(domain, text, named, exchange.embedder)
    return list(dict.fromkeys(map(domain.label_of, rows or described(domain, text, embedder=exchange.embedder))))


def rows_named(domain: Domain, task: Task, name: RowName) -> list[Row]:
    """Labels may repeat, so a row that was named lately comes first, and then those that fit the search."""
    table, label = domain.table, domain.label
    if name.position is not None:
        return task.offered[name.position :][:1] if name.position >= -len(task.offered) else []
    if not table or not label or not name.labels:
        return []
    if heard := [row for row in task.offered if domain.label_of(row) in name.labels]:
        return heard
    # Beside a classic manicure, "the gel one" is the gel manicure.
    shared = set(words(domain.label_of(task.subject))) - set(words(name.said))
    akin = tuple(label for label in name.labels if shared.intersection(words(label)))
    name = replace(name, labels=akin) if len(akin) == 1 else name
    named = Condition(label.name, "one_of", name.labels)
    search = task.filters.without(label.name)
    fitting = table.rows(Query(search.values, search.excluded, (*search.conditions, named)), LISTED)
    return fitting or table.rows(Query(conditions=(named,)), LISTED)
