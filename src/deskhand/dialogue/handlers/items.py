"""Several things in one visit."""

from collections.abc import Collection, Sequence
from itertools import pairwise

from deskhand.catalog.cells import Value
from deskhand.definition.domains import Domain
from deskhand.dialogue.exchange import Exchange
from deskhand.dialogue.handlers.registry import Stage, handles
from deskhand.dialogue.slot_roles import is_head_count, is_shared, is_single
from deskhand.dialogue.steps.items import (
    MOST_ITEMS,
    begin_after,
    further_item,
    item_on_day,
    keep_items,
    label_named,
    parts_of,
)
from deskhand.dialogue.steps.values import set_detail
from deskhand.dialogue.task import Task
from deskhand.language.text import fold
from deskhand.understanding import commands as c

_OF_A_ROW = (c.Pick, c.Filter, c.Describe, c.Sort, c.ListRows)
_OF_AN_ITEM = (*_OF_A_ROW, c.SetDetail, c.SetEnd, c.SetCount)
_NO_ITEM = (c.Change, c.GiveContact, c.Note, c.AskQuestion, c.AskColumn, c.AskHours)


@handles(c.AddItem, Stage.VALUES)
def add_item(exchange: Exchange, command: c.AddItem) -> None:
    domain, task = exchange.move(command.domain)
    items = exchange.state.items(domain.name)
    is_restated = any(name == domain.name for name, _ in exchange.given)
    says_which = any(isinstance(one, _OF_A_ROW) for one in exchange.after(command))
    if meant := _item_named(exchange, domain, command, is_restated):
        return _turn_to(exchange, domain, items, meant)
    if not domain.bookable or _is_needless(exchange, domain, task, command):
        return None
    if not (_is_item(exchange, domain, task, is_restated, says_which) or _is_another_date(exchange, domain, command)):
        return None
    named = set(map(label_named, exchange.commands))
    is_list = all(any(map(label_named, part)) for part in parts_of(exchange.commands, domain.name))
    spare = [item for item in items if item is not task and (is_list or item.place > task.place)]
    spare = [item for item in spare if domain.label_of(item.row) not in named]
    if spare and (is_restated or not spare[0].row):
        return _turn_to(exchange, domain, items, spare[0])
    if len(items) >= MOST_ITEMS:
        return too_many(exchange)
    item = further_item(domain, task, alike=not says_which and exchange.has(c.SetDetail, c.Book))
    item.follows |= command.after
    item.repeats = not task.row and not says_which and _is_another_day(exchange, domain, task, command)
    if booking := exchange.booking(task.reference):
        item.follows &= not _is_another_day(exchange, domain, task, command)
        begin_after(domain, item, booking)
        items = []
    elif task.count > 1 and not _counts_its_kind(exchange, command):  # "Two rooms: a double and a twin."
        item.count, task.count = task.count - 1, 1
    exchange.changed.add(domain.name)
    return _turn_to(exchange, domain, [*items, item], item)


def _item_named(exchange: Exchange, domain: Domain, command: c.AddItem, is_restated: bool) -> Task | None:
    """The item that is named again, in a list of them or as a room that cannot be had twice at one time."""
    part, task = parts_of(exchange.after(command), domain.name)[0], exchange.state.task(domain.name)
    label = next(filter(None, map(label_named, part)), None)
    is_only_day = not label and sum(isinstance(one, c.SetDetail) for one in part) == 1
    same_day = item_on_day(domain, exchange.state.items(domain.name), part)
    if same_day and (same_day is not task if is_restated else is_only_day):
        return same_day
    alike = [i for i in exchange.state.items(domain.name) if domain.label_of(i.row) == label and not i.reference]
    if is_restated and (others := [item for item in alike if item is not task]):
        return others[0]
    starts = [slot.name for slot in (domain.date_slot, domain.time_slot) if slot]
    is_dated = any(isinstance(one, c.SetDetail) and one.slot in starts for one in part)
    return alike[0] if alike and is_single(domain) and not is_dated else None


def _is_needless(exchange: Exchange, domain: Domain, task: Task, command: c.AddItem) -> bool:
    """Whether the rest of the message is no further thing: it corrects or completes the one in hand."""
    rest = [one for one in exchange.after(command) if isinstance(one, _OF_AN_ITEM)]
    if not rest:
        return bool(exchange.given) or exchange.has(*_NO_ITEM)
    others = [one for one in rest if not isinstance(one, c.SetDetail | c.SetEnd) and not _names(domain, task, one)]
    if others or task.reference or exchange.given or command.after:
        return False
    is_turned_down = exchange.has(c.No, c.Change) or not task.wants_booking
    answers = any(isinstance(one, c.SetDetail) and one.slot == exchange.last.asked for one in rest)
    return answers or (is_turned_down and not exchange.has(c.Pick))


def _names(domain: Domain, task: Task, command: c.Command) -> bool:
    return isinstance(command, c.Pick) and command.row is not None and domain.label_of(task.row) in command.row.labels


def _is_another_date(exchange: Exchange, domain: Domain, command: c.AddItem) -> bool:
    """As in "on the 15th, and again on the 22nd"."""
    slots = {one.slot for one in exchange.after(command) if isinstance(one, c.SetDetail)}
    starts = (slot.name for slot in (domain.date_slot, domain.time_slot) if slot)
    return any(name in slots and (domain.name, name) in exchange.given for name in starts)


def _is_another_day(exchange: Exchange, domain: Domain, task: Task, command: c.AddItem) -> bool:
    """ "The same again in six weeks" is at the same time, and not when this one ends."""
    name = domain.date_slot.name if domain.date_slot else None
    days = (one.value for one in exchange.after(command) if isinstance(one, c.SetDetail) and one.slot == name)
    return any(day != task.values.get(name or "") for day in days)


def _counts_its_kind(exchange: Exchange, command: c.AddItem) -> bool:
    """Whether the message's count is that of "two doubles and a twin", and so leaves this item out."""
    before = exchange.commands[: len(exchange.commands) - len(exchange.after(command))]
    for count, kind in pairwise(before):
        if isinstance(count, c.SetCount) and isinstance(kind, c.Filter | c.Pick):
            said = kind.values[:1] if isinstance(kind, c.Filter) else (kind.row.said if kind.row else "",)
            lead = fold(exchange.message).partition(fold("".join(map(str, said))) or " ")[0]
            return not exchange.definition.language.grammar.leads_to_one(lead)
    return False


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
        task.together |= command.is_party and _is_at_once(exchange, domain, task)
        exchange.changed.add(domain.name)
    return None


def _is_at_once(exchange: Exchange, domain: Domain, task: Task) -> bool:
    """People who ask for one time are seen side by side, unless they ask for one member of staff."""
    time, who = (slot.name if slot else None for slot in (domain.time_slot, domain.resource_slot))
    is_timed = any(isinstance(one, c.SetDetail) and one.slot == time for one in exchange.commands)
    is_named = who in task.values or any(isinstance(one, c.Filter) and one.target == who for one in exchange.commands)
    return is_timed and not is_named


def too_many(exchange: Exchange) -> None:
    exchange.say("too_many_items")
    exchange.ask("offer_person", phase="person")


def remove_unchosen(exchange: Exchange, domain: Domain) -> bool:
    """A no to the further item that is being looked for leaves the others as they are."""
    return not exchange.state.task(domain.name).row and remove_item(exchange, domain, [""])


def remove_item(exchange: Exchange, domain: Domain, labels: Collection[Value]) -> bool:
    """Takes the items with these rows out of the summary, unless that would leave none."""
    items = exchange.state.items(domain.name)
    kept = [item for item in items if domain.label_of(item.row) not in labels]
    if not 0 < len(kept) < len(items):
        return False
    keep_items(exchange, domain, kept)
    return True
