"""Several things in one visit."""

from collections.abc import Collection, Sequence

from deskhand.catalog.cells import Value
from deskhand.definition.domains import Domain
from deskhand.dialogue.exchange import Exchange
from deskhand.dialogue.handlers.registry import Stage, handles
from deskhand.dialogue.slot_roles import is_head_count, is_shared
from deskhand.dialogue.steps.items import MOST_ITEMS, begin_after, further_item
from deskhand.dialogue.steps.values import set_detail
from deskhand.dialogue.task import Task
from deskhand.understanding import commands as c


@handles(c.AddItem, Stage.VALUES)
def add_item(exchange: Exchange, command: c.AddItem) -> None:
    domain, task = exchange.move(command.domain)
    items = exchange.state.items(domain.name)
    is_restated = any(name == domain.name for name, _ in exchange.given)
    says_which = exchange.has(c.Pick, c.Filter, c.Describe, c.Sort, c.ListRows)
    if not domain.bookable or not _is_item(exchange, domain, task, is_restated, says_which):
        return None
    if is_restated and (later := [item for item in items if item.place > task.place]):
        return _turn_to(exchange, domain, items, later[0])
    if len(items) >= MOST_ITEMS:
        return too_many(exchange)
    item = further_item(domain, task, alike=not says_which and exchange.has(c.SetDetail, c.Book))
    item.follows |= command.after
    if booking := exchange.booking(task.reference):
        begin_after(domain, item, booking)
        items = []
    elif task.count > 1:  # "Two rooms: a double and a twin."
        item.count, task.count = task.count - 1, 1
    exchange.changed.add(domain.name)
    return _turn_to(exchange, domain, [*items, item], item)


def _is_item(exchange: Exchange, domain: Domain, task: Task, is_restated: bool, says_which: bool) -> bool:
    """Whether there is a first thing to add to. "It should also have a bath" only goes on with the search."""
    if not task.missing(domain, "book") and (task.row or (task.values and not domain.table)):
        return True
    targets = {command.target for command in exchange.commands if isinstance(command, c.Filter)}
    is_other = exchange.has(c.Pick) or any(target in task.values for target in targets)
    return says_which and task.has_wish(domain) and (is_restated or is_other or task.row is not None)


def _turn_to(exchange: Exchange, domain: Domain, items: Sequence[Task], item: Task) -> None:
    exchange.state.arrange(domain.name, items, item)
    exchange.given = {(name, target) for name, target in exchange.given if name != domain.name}
    exchange.singled_out = True


@handles(c.SetCount, Stage.VALUES)
def set_count(exchange: Exchange, command: c.SetCount) -> None:
    domain, task = exchange.move(command.domain)
    counters = (slot for slot in domain.having("book") if slot is domain.takes_slot and not is_shared(domain, slot))
    if (slot := next(counters, None)) and not is_head_count(slot):
        return set_detail(exchange, domain, slot, command.count)
    items = exchange.state.items(domain.name)
    if command.count > MOST_ITEMS:
        return too_many(exchange)
    if command.count < len(items) and not exchange.singled_out:
        items = items[: max(command.count, 1)]
        exchange.state.arrange(domain.name, items, task := items[-1])
        exchange.changed.add(domain.name)
    count = command.count if exchange.singled_out else command.count - len(items) + 1
    if count != task.count:
        task.count, task.shares_party = max(count, 1), True
        exchange.changed.add(domain.name)
    return None


def too_many(exchange: Exchange) -> None:
    exchange.say("too_many_items")
    exchange.ask("offer_person", phase="person")


def remove_item(exchange: Exchange, domain: Domain, labels: Collection[Value]) -> bool:
    """Takes the items with these rows out of the summary, unless that would leave none."""
    items = exchange.state.items(domain.name)
    kept = [item for item in items if domain.label_of(item.row) not in labels]
    if not 0 < len(kept) < len(items):
        return False
    if kept[0].follows and (time := domain.time_slot) and time.name in items[0].values:
        kept[0].values[time.name] = items[0].values[time.name]
    kept[0].follows = False
    exchange.state.arrange(domain.name, kept, kept[0])
    exchange.move(domain.name, changed=True)
    return True
