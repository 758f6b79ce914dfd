"""What the naming of rows does to the request in hand, before the message's values are taken."""

from collections.abc import Sequence
from copy import copy

from deskhand.catalog.table import Condition, Query, Row
from deskhand.definition.domains import Domain
from deskhand.dialogue.exchange import Exchange
from deskhand.dialogue.slot_roles import is_head_count, is_shared, is_single, party_slot, twin_of
from deskhand.dialogue.steps.items import keep_items, label_named, parts_of, room_in
from deskhand.dialogue.task import Task
from deskhand.understanding import commands as c

_OTHER_ROWS = (c.More, c.Sort, c.ListRows)


def prepare(exchange: Exchange) -> None:
    named = (one.domain for one in exchange.commands if isinstance(one, c.TaskCommand))
    for name in dict.fromkeys([*named, *filter(None, [exchange.last.domain] * exchange.has(c.Yes))]):
        domain = exchange.definition.domains[name]
        if domain.table and domain.label:
            _swap(exchange, domain)
            task = exchange.state.task(name)
            _accept_offer(exchange, domain, task)
            _replace_kind(exchange, domain, task)
            _restate(exchange, domain)


def _own(exchange: Exchange, domain: Domain) -> list[c.TaskCommand]:
    return [one for one in exchange.commands if isinstance(one, c.TaskCommand) and one.domain == domain.name]


def _swap(exchange: Exchange, domain: Domain) -> None:
    """ "Wren instead of Acorn" gives that one item another row, and rules nothing out."""
    assert domain.label
    own, name = _own(exchange, domain), domain.label.name
    bans = [one for one in own if isinstance(one, c.Filter) and (one.target, one.operator) == (name, "not")]
    labels, items = set(filter(None, map(label_named, own))), exchange.state.items(domain.name)
    if len(bans) != 1 or len(labels) != 1 or exchange.has(c.AddItem):
        return
    old = [item for item in items if domain.label_of(item.row) in bans[0].values]
    if old and labels.isdisjoint(domain.label_of(item.row) for item in items):
        exchange.state.take_up(domain.name, old[0])
        exchange.singled_out = len(items) > 1
        exchange.commands.remove(bans[0])


def _accept_offer(exchange: Exchange, domain: Domain, task: Task) -> None:
    """Who goes on to say how many are coming has taken the row that was suggested, and starts no new search."""
    last, own = exchange.last, _own(exchange, domain)
    if (last.phase, last.domain) != ("offer", domain.name) or not task.row or task.subject != task.row:
        return
    has_party = any(isinstance(one, c.SetDetail) and is_head_count(domain.slots[one.slot]) for one in own)
    if has_party and not exchange.has(c.No, c.Pick, c.Filter, c.Describe, *_OTHER_ROWS):
        task.choose(domain, task.row)


def _replace_kind(exchange: Exchange, domain: Domain, task: Task) -> None:
    """A kind and a name both say which row, so the later replaces the earlier, and neither is a need to be failed."""
    assert domain.table and domain.label
    table, own = domain.table, _own(exchange, domain)
    if not task.has_wish(domain) or (exchange.has(c.AddItem) and task.row) or exchange.state.others.get(domain.name):
        return
    labels = [label for one in own if (label := label_named(one))]
    rows: list[Row] = table.rows(Query({domain.label.name: labels[0]}), 1) if labels else []
    if (
        not rows
        and len(task.mentioned) == 1
        and exchange.has(c.Yes, c.Book, c.SetDetail)
        and not exchange.has(c.Filter)
    ):
        rows = task.mentioned
    for slot in (slot for slot in domain.having("search") if slot.role == "kind" and not slot.required):
        held = tuple(one for one in task.filters.all_conditions if one.target == slot.name and one.operator != "not")
        new = [one for one in own if isinstance(one, c.Filter) and (one.target, one.operator) == (slot.name, "is")]
        if new and task.row and not labels and not table.meets(task.row, Condition(slot.name, "is", new[0].values)):
            task.release(domain)
        elif held and new and task.count > 1 and not exchange.has(c.SetCount):
            _one_for_all(domain, task, Condition(slot.name, "is", new[0].values))
        elif held and not new:
            is_fresh = exchange.has(*_OTHER_ROWS) and not exchange.has(c.Filter, c.Describe)
            is_name = is_fresh and table.count(Query(conditions=held)) == 1
            if is_name or any(table.failed(row, Query(conditions=held)) for row in rows):
                task.forget(slot.name)


def _one_for_all(domain: Domain, task: Task, kind: Condition) -> None:
    """The only cottage, which takes the whole party, is wanted in place of three rooms and not as one of them."""
    assert domain.table
    rows, slot = domain.table.rows(Query(conditions=(kind,)), 2), party_slot(domain)
    party = task.values.get(slot.name) if slot else None
    is_other = len(rows) == 1 and not domain.table.fits(rows[0], task.query(domain))
    if is_other and is_single(domain) and isinstance(party, int) and (room_in(domain, rows[0]) or 0) >= party:
        task.count, task.shares_party = 1, False


def _restate(exchange: Exchange, domain: Domain) -> None:
    parts, items = parts_of(exchange.commands, domain.name), exchange.state.items(domain.name)
    labels = [next(filter(None, map(label_named, part)), None) for part in parts]
    if None in labels or len(set(labels)) < len(labels):
        return
    held = [domain.label_of(item.row) for item in items if not item.reference]
    if len(labels) > 1:
        _share_party(domain, items)
        if is_single(domain):  # "Both pods, Acorn and Conker": there is only one of each.
            counts = [one for one in _own(exchange, domain) if one == c.SetCount(domain.name, len(labels))]
            exchange.commands = [one for one in exchange.commands if one not in counts]
    given = {one.slot for one in parts[0] if isinstance(one, c.SetDetail)}
    is_whole = len(labels) == 1 and all(slot.name in given for slot in domain.having("book") if slot.required)
    # Another row with all of its own values, and no "and", is the request begun afresh.
    if is_whole and len(held) > 1 and all(held) and labels[0] not in held and not exchange.singled_out:
        keep_items(exchange, domain, items[:1])
        return
    is_reordered = labels != held and len(held) == len(items) and sorted(map(str, labels)) == sorted(held)
    if len(items) > 1 and set(labels) < set(held) and _is_whole_list(exchange, domain, items, labels):
        keep_items(exchange, domain, [item for item in items if domain.label_of(item.row) in labels])
        exchange.commands = [one for one in exchange.commands if not isinstance(one, c.SetCount)]
    elif is_reordered and all(item.follows for item in items[1:]) and _is_whole_list(exchange, domain, items, labels):
        items[0].follows = True
        keep_items(exchange, domain, sorted(items, key=lambda item: labels.index(domain.label_of(item.row))))
    if len(labels) > 1 and set(labels) & set(held):
        _rewrite(exchange, domain, [label in held for label in labels])


def _share_party(domain: Domain, items: Sequence[Task]) -> None:
    """No one of several rooms need take everybody."""
    if (party := party_slot(domain)) and (twin := twin_of(domain, party)):
        for item in items:
            if isinstance(size := item.values.pop(twin.name, None), int) and not item.row:
                item.values.setdefault(party.name, size)
                item.shares_party = True


def _is_whole_list(exchange: Exchange, domain: Domain, items: Sequence[Task], labels: Sequence[str | None]) -> bool:
    """Whether naming some of the items again says that they are all that is wanted: "No, just the cut"."""
    if any(not item.row for item in items):  # One name may be the answer to which the next is to be.
        return len(labels) > 1 or (is_single(domain) and not exchange.has(c.SetDetail, c.SetEnd, c.Filter))
    plain = (c.Pick, c.Book, c.Begin, c.No, c.Thank, c.Chat, c.Change)
    is_plain = (isinstance(one, plain) or one == c.SetCount(domain.name, len(labels)) for one in exchange.commands)
    return sum(not one for one in is_plain) == len(labels) - 1  # Only the joints between the names are left.


def _rewrite(exchange: Exchange, domain: Domain, is_held: Sequence[bool]) -> None:
    """Each name goes before its values, and the items that are held before the new. They share what is said once."""
    parts = parts_of(exchange.commands, domain.name)
    shared = [one for part in parts for one in part if _is_shared(domain, one)]
    slots = [getattr(one, "slot", None) for one in shared]
    once = [one for one, slot in zip(shared, slots, strict=True) if slots.count(slot) == 1]
    joints = [one for one in _own(exchange, domain) if isinstance(one, c.AddItem)]
    commands = [one for one in exchange.commands if one not in _own(exchange, domain)]
    for at, (_, part) in enumerate(sorted(zip(is_held, parts, strict=True), key=lambda pair: not pair[0])):
        names = [one for one in part if label_named(one)]
        commands += [
            *joints[at - 1 : at],
            *names,
            *map(copy, once),
            *(one for one in part if one not in (*names, *once)),
        ]
    exchange.commands = commands


def _is_shared(domain: Domain, command: c.Command) -> bool:
    """Appointments follow one another, so a time is not for them all."""
    if isinstance(command, c.SetDetail):
        slot = domain.slots[command.slot]
        return is_shared(domain, slot) and not is_head_count(slot) and slot is not domain.time_slot
    return isinstance(command, c.SetEnd)
