"""Sets a booking's values and windows, and works out what follows from them."""

from datetime import date, timedelta

from deskhand.catalog.cells import Value, clock_minutes, clock_text, tidy_number
from deskhand.catalog.durations import DAY, MINUTE
from deskhand.catalog.hours import DAY_MINUTES
from deskhand.definition.domains import Domain
from deskhand.definition.slots import DONTCARE, Slot
from deskhand.dialogue.exchange import Exchange
from deskhand.dialogue.slot_roles import CONTACT_ROLES, is_appointment, is_head_count, is_shared, length_slot, twin_of
from deskhand.dialogue.steps.items import label_named, party_shares
from deskhand.dialogue.steps.wishes import set_filter, take_subject
from deskhand.dialogue.task import Task, Window, is_below, weekday_of
from deskhand.understanding import commands as c


def set_detail(exchange: Exchange, domain: Domain, slot: Slot, value: Value) -> None:
    _, task = exchange.move(domain.name)
    is_new_start = slot in (domain.date_slot, domain.time_slot) and task.values.get(slot.name) not in (None, value)
    if is_new_start and exchange.state.times and task.is_named(domain) and exchange.last.phase == "offer":
        task.mentioned = []  # The other row stood in only for the start that could not be had.
    if not (task.row and task.wants_booking) and not exchange.has(c.AskColumn, c.Compare):
        take_subject(exchange, domain, task)
    # A day alone is part of browsing: "anything on Friday?".
    task.wants_booking |= slot.type != "date"
    _store(exchange, domain, task, slot, value)
    if slot is domain.time_slot and (day := domain.date_slot) and day.name not in task.values:
        days = {start[:10] for start in exchange.state.times if start[11:] == value}
        if len(days := days or {start[:10] for start in exchange.state.times}) == 1:
            _store(exchange, domain, task, day, days.pop())
    for item in exchange.state.items(domain.name):
        resolve_end(exchange, domain, item)
    _fill_window(exchange, domain, task)


def _fill_window(exchange: Exchange, domain: Domain, task: Task) -> None:
    """Two days "this weekend" can begin on only one day."""
    day, length = domain.date_slot, length_slot(domain)
    if not day or not length or length[0].role != "days" or day.name not in task.windows:
        return
    (first, last), count = task.windows[day.name].bounds, task.values.get(length[0].name)
    if first and last and (_between(first, last) + DAY).days == count:
        _store(exchange, domain, task, day, first)


def set_start(exchange: Exchange, domain: Domain, start: str) -> None:
    """Takes one of the free starts that were named."""
    day, _, time = start.partition("T")
    for slot, value in ((domain.date_slot, day), (domain.time_slot, time)):
        if slot and value:
            set_detail(exchange, domain, slot, value)
    exchange.move(domain.name)[1].wants_booking = True


def _store(exchange: Exchange, domain: Domain, task: Task, slot: Slot, value: Value) -> None:
    old = task.values.get(slot.name)
    others = [item for item in exchange.state.items(domain.name) if item is not task]
    exchange.given.add((domain.name, slot.name))
    if slot is domain.time_slot and task.follows and others:
        first = exchange.state.items(domain.name)[0]
        if slot.name not in first.values:  # "A cut and a blow dry at two" begins at two.
            first.values[slot.name] = value
            first.windows.pop(slot.name, None)
            exchange.changed.add(domain.name)
            return
    if field := CONTACT_ROLES.get(slot.role):
        exchange.state.customer[field] = str(value)
    if slot is domain.time_slot:
        _set_order(exchange, domain, task, value)
    elif slot is domain.date_slot and exchange.singled_out and old not in (None, value):
        task.follows = task.together = False  # On another day, it has nothing to follow.
    if is_head_count(slot) and _split_party(exchange, domain, task, slot, value):
        exchange.changed.add(domain.name)
        return
    # Once every room has its number, one more number is the whole party's.
    is_recount = is_head_count(slot) and old is not None and exchange.last.asked != slot.name
    for item in (task, *others):
        if slot.name in item.assumed:
            item.assumed.remove(slot.name)
            item.forget(slot.name)
    if slot is domain.date_slot or slot is domain.length_slot:
        task.last_days = []
    task.limit = None if task.limit and task.limit[0] == slot.name else task.limit
    for item in (task, *_also_for(exchange, domain, slot, others)):
        held = item.values.get(slot.name)
        if item is task or held is None or ((held == old or is_recount) and not exchange.singled_out):
            item.values[slot.name] = value
            item.windows.pop(slot.name, None)
    if old != value or (is_recount and others):
        exchange.changed.add(domain.name)
        if old is not None:
            exchange.replaced.setdefault((domain.name, slot.name), old)
    _carry_to_search(exchange, domain, task, slot, old)


def _split_party(exchange: Exchange, domain: Domain, task: Task, slot: Slot, value: Value) -> bool:
    """Takes "two in each", and "three in Acorn" of a party whose size is known. Returns whether it was either."""
    items = exchange.state.items(domain.name)
    shares, whole = party_shares(domain, items), task.values.get(slot.name)
    is_part = exchange.singled_out and not exchange.counted  # An earlier item's number is not the whole.
    if (len(items) > 1 or task.count > 1) and exchange.definition.language.grammar.counts_each(exchange.message):
        counts = [value] * len(items)
    elif shares and is_part and isinstance(whole, int) and isinstance(value, int) and value < whole:
        rest = [whole - value] * 2 if len(items) == 2 else shares
        counts = [value if item is task else share for item, share in zip(items, rest, strict=True)]
    else:
        return False
    exchange.counted += 1
    for item, count in zip(items, counts, strict=True):
        item.values[slot.name], item.shares_party = count, False
    return True


def _set_order(exchange: Exchange, domain: Domain, task: Task, time: Value) -> None:
    """A later item that is given the first one's time is wanted beside it.

    So are all, when that time is said again with a no to their turns, or of one treatment for several people.
    """
    assert domain.time_slot
    (first, *later), name = exchange.state.items(domain.name), domain.time_slot.name
    is_after = any(isinstance(one, c.AddItem) and one.after for one in exchange.commands)
    is_only_time = sum(isinstance(one, c.SetDetail) for one in exchange.commands) == 1 and not exchange.has(c.Yes)
    is_shown = bool(exchange.last.orders) or exchange.last.phase == "contact"
    is_for_all = is_shown and is_only_time and all(item.row == first.row for item in later)
    is_again = (
        task is first and not exchange.singled_out and (is_for_all or (exchange.has(c.No) and not exchange.changed))
    )
    if is_appointment(domain) and first.values.get(name) == time and not is_after and (task is not first or is_again):
        for item in later if is_again else [task]:
            if item.follows:
                item.follows, item.together, item.values[name] = False, True, time
                exchange.changed.add(domain.name)
                if (who := domain.resource_slot) and item.values.get(who.name) == first.values.get(who.name):
                    item.values.pop(who.name, None)
    elif task.values.get(name) != time and task.count == 1:
        task.follows = task.together = False


def _also_for(exchange: Exchange, domain: Domain, slot: Slot, others: list[Task]) -> list[Task]:
    """The other items that may take a value which is given for one."""
    if not is_shared(domain, slot):
        is_for_each = exchange.last.asked == slot.name and not exchange.has(c.Pick, c.Filter, c.AddItem)
        return [item for item in others if is_for_each and slot.name not in item.values]
    if not is_head_count(slot):
        return others
    exchange.counted += 1
    is_own = exchange.counted > 1 or (exchange.singled_out and not exchange.has(c.AddItem))
    for item in exchange.state.items(domain.name) if is_own else ():
        item.shares_party = False
    return [] if is_own else others


def _carry_to_search(exchange: Exchange, domain: Domain, task: Task, slot: Slot, old: Value | None) -> None:
    if not (twin := twin_of(domain, slot)) or len(exchange.state.items(domain.name)) > 1:
        return
    if twin.is_bound and len({label_named(one) for one in exchange.commands} - {None}) > 1:
        return
    value, held = task.values[slot.name], task.values.get(twin.name, DONTCARE)
    # Who asked for room for six may still come as four.
    roomier = twin.is_bound and held not in (DONTCARE, old) and not is_below(held, value)
    if not roomier:
        set_filter(exchange, domain, twin.name, "is", (weekday_of(value) if twin.type == "weekday" else value,))


def carry_from_search(exchange: Exchange, domain: Domain, task: Task) -> None:
    """Fills the booking slots whose value the customer has given in another way."""
    for slot in domain.having("book"):
        if slot.name in task.values:
            continue
        twin, detail = twin_of(domain, slot), exchange.state.customer.get(CONTACT_ROLES.get(slot.role, ""))
        if detail and slot.type == "text":
            task.values[slot.name] = detail
        elif twin and (value := task.values.get(twin.name, DONTCARE)) != DONTCARE:
            if twin.type == "weekday":
                task.windows.setdefault(slot.name, Window(among=[value]))
            elif (domain.name, slot.name) not in exchange.given:
                task.values[slot.name] = value


def set_window(exchange: Exchange, domain: Domain, slot: Slot, operator: c.Operator, values: tuple[Value, ...]) -> None:
    _, task = exchange.move(domain.name, changed=True)
    exchange.given.add((domain.name, slot.name))
    if operator in ("is", "one_of") and len(values) == 1 and slot.suits(values[0]):
        return set_detail(exchange, domain, slot, values[0])
    if operator == "one_of" and slot.is_numeric and _deal_out(exchange, domain, slot, values):
        return None
    if not (task.row and task.wants_booking):
        take_subject(exchange, domain, task)
    window = Window() if operator == "any" else _narrowed(task.windows.get(slot.name, Window()), slot, operator, values)
    if window.low is not None and window.low == window.high:
        return set_detail(exchange, domain, slot, window.low)
    held = task.values.get(slot.name)
    items = exchange.state.items(domain.name)
    for item in [task] if exchange.singled_out and held is not None else items:
        if item.values.get(slot.name) != held and not item.follows:
            continue
        if operator == "any" and not slot.required:
            item.values[slot.name] = DONTCARE
        elif held in (None, DONTCARE) or operator != "not" or not window.admits(slot, held):
            item.values.pop(slot.name, None)
            item.windows[slot.name] = window.model_copy(deep=True)
    return None


def _deal_out(exchange: Exchange, domain: Domain, slot: Slot, values: tuple[Value, ...]) -> bool:
    """Several numbers for several items: "four in all, two in each", or else one number for each in turn."""
    items = exchange.state.items(domain.name)
    counts = [value for value in values if isinstance(value, int)]
    if len(items) < 2 or exchange.last.asked != slot.name or (is_shared(domain, slot) and not is_head_count(slot)):
        return False
    if is_head_count(slot) and len(counts) == 2 and counts[0] == counts[1] * len(items):
        counts = counts[1:] * len(items)
    if len(counts) != len(items):
        return False
    for item, count in zip(items, counts, strict=True):
        item.values[slot.name], item.shares_party = count, False
    return True


def _narrowed(window: Window, slot: Slot, operator: c.Operator, values: tuple[Value, ...]) -> Window:
    """A bound that leaves nothing takes the place of the earlier one."""
    if operator == "not":
        window.barred = list(dict.fromkeys([*window.barred, *values]))
    elif operator in ("is", "one_of"):
        window.among, window.barred = list(values), [value for value in window.barred if value not in values]
    elif values:
        low, high = (values[0], window.high) if operator == "at_least" else (window.low, values[0])
        if is_below(high, low) or (slot.type == "time" and low == high):
            low, high = (low, None) if operator == "at_least" else (None, high)
        window.low, window.high = low, high
    return window


def resolve_end(exchange: Exchange, domain: Domain, task: Task) -> None:
    """Turns the end that was given into a second date or time, a length or a start, as soon as it can."""
    if not (end := task.end):
        return None
    is_time = end[2:3] == ":"
    first = domain.time_slot if is_time else domain.date_slot
    if not first:
        task.end = None
        return None
    if last := next((s for s in domain.having("book") if s.type == first.type and s is not first), None):
        task.end = None
        return _store(exchange, domain, task, last, end)
    if not (length := length_slot(domain)) or (length[1] < DAY) != is_time:
        task.end = None
        return None
    slot, unit = length
    # The last of some days is one of them, and the morning of leaving is no night.
    inclusive = DAY if unit == DAY and slot.role != "nights" else timedelta()
    start, count = task.values.get(first.name), task.values.get(slot.name)
    only_length_is_new = (domain.name, slot.name) in exchange.given and (domain.name, first.name) not in exchange.given
    if start is not None and not (only_length_is_new and _is_beyond(start, end)):
        task.end = None
        if (span := _between(str(start), end) + inclusive) > timedelta():
            task.wants_booking = True
            return _store(exchange, domain, task, slot, tidy_number(span / unit))
        exchange.say("ends_too_soon")
        exchange.answered = True
        task.forget(slot.name)
    elif isinstance(count, int | float):
        task.end = None
        start = _before(end, count * unit - inclusive)
        if is_time or start >= exchange.now.date().isoformat():
            return _store(exchange, domain, task, first, start)
        exchange.commands.append(c.Clarify(domain.name, first.name, "past", start))
    else:
        exchange.changed.add(domain.name)
    return None


def _is_beyond(start: Value, end: str) -> bool:
    return not is_below(start, end)


def _between(start: str, end: str) -> timedelta:
    if ":" in end:
        return (clock_minutes(end) - clock_minutes(start)) % DAY_MINUTES * MINUTE
    return date.fromisoformat(end) - date.fromisoformat(start)


def _before(end: str, span: timedelta) -> str:
    if ":" in end:
        return clock_text((clock_minutes(end) - span // MINUTE) % DAY_MINUTES)
    return (date.fromisoformat(end) - span).isoformat()
