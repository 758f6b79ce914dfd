"""The next step: a row, what is free, the missing values, the customer's details, and then the summary."""

from collections.abc import Sequence

from deskhand.bookings.orders import Opening, Request, Unavailable
from deskhand.definition.domains import Domain
from deskhand.definition.slots import Slot
from deskhand.dialogue import acts as a
from deskhand.dialogue.exchange import Exchange
from deskhand.dialogue.slot_roles import is_single
from deskhand.dialogue.state import Order
from deskhand.dialogue.steps import free_times, places
from deskhand.dialogue.steps.allotment import is_allotted
from deskhand.dialogue.steps.assumptions import assume_values
from deskhand.dialogue.steps.choice import settle_row
from deskhand.dialogue.steps.introductions import acknowledge, introduce, tell_free
from deskhand.dialogue.steps.items import further_item, rule_out_kind
from deskhand.dialogue.steps.obstacles import explain, explain_rows
from deskhand.dialogue.steps.orders import carry_out, with_customer
from deskhand.dialogue.steps.questions import (
    ask_again,
    ask_anything_else,
    ask_consent,
    ask_contact,
    ask_row,
    ask_slot,
    missing_contact,
)
from deskhand.dialogue.steps.requests import is_change, order_of, request_of
from deskhand.dialogue.steps.search import search
from deskhand.dialogue.steps.totals import tell_total
from deskhand.dialogue.steps.values import carry_from_search
from deskhand.dialogue.task import Task
from deskhand.understanding import commands as c
from deskhand.understanding.consent import only_enquires

_RECALLED = 6  # rows, in the question that goes back to them


def take_next_step(exchange: Exchange, names: Sequence[str]) -> None:
    """Works on one domain at a time. An unfinished booking is never left, since the customer might think it made."""
    state, last = exchange.state, exchange.last
    if not exchange.moved and not exchange.agreed:
        return _go_on(exchange, names)
    state.pending = [name for name in state.pending if name not in names]
    queue = [*names, *state.pending]
    for at, name in enumerate(queue):
        domain, task = exchange.definition.domains[name], state.enter(name)
        told, exchange.question, exchange.matches = len(exchange.statements), None, None
        if last.orders and name == last.domain and name not in exchange.changed:
            _answer_summary(exchange, domain)
        else:
            advance(exchange, domain)
        state.pending = queue[at + 1 :]
        is_over = exchange.question == [a.Say("anything_else")]
        is_left = not state.task(name).wants_booking and not state.order and (task.row or name == last.domain)
        if not state.pending or not (is_over or (is_left and at + 1 < len(names) and not _is_refused(exchange))):
            break
        exchange.statements[told:] = [act for act in exchange.statements[told:] if not isinstance(act, a.Offer)]
    if set(state.pending) & set(names):
        exchange.statements.insert(0, a.Say("one_at_a_time"))
    return None


def _is_refused(exchange: Exchange) -> bool:
    return any(isinstance(act, a.Refuse) for act in exchange.acts)


def _go_on(exchange: Exchange, names: Sequence[str]) -> None:
    """After a message that left every task as it was."""
    state = exchange.state
    for name in names:
        domain, task = exchange.about(name)
        is_booked = task.reference is not None and task.subject == task.row
        state.enter(name)
        if task.mentioned and not task.wants_booking and not is_booked:
            return ask_row(exchange, domain, task)
    if state.domain == exchange.last.domain and (_leave_choice(exchange) or ask_again(exchange)):
        return None
    is_stuck = exchange.last.phase == "relax" or not exchange.last.is_open
    if is_stuck and all(isinstance(one, c.Thank | c.No | c.Chat) for one in exchange.commands):
        return _close(exchange)
    if state.domain and (state.task(state.domain).wants_booking or exchange.last.phase == "relax"):
        return advance(exchange, exchange.definition.domains[state.domain])
    return _close(exchange)


def _close(exchange: Exchange) -> None:
    state = exchange.state
    if state.pending and exchange.has(c.No, c.Drop):
        state.enter(name := state.pending.pop(0))
        return advance(exchange, exchange.definition.domains[name])
    if exchange.last.is_closing and exchange.statements == [a.Say("thanks")]:
        exchange.question = []
        return None
    return ask_anything_else(exchange)


def _leave_choice(exchange: Exchange) -> bool:
    """After an answer about something else, only a customer who was booking is brought back to the rows."""
    last = exchange.last
    if last.phase not in ("pick", "offer") or exchange.state.awaiting != last.phase or not last.domain:
        return False
    domain, task = exchange.about(last.domain)
    quoted = [row for act in exchange.statements if isinstance(act, a.Quote) for row in act.rows]
    if last.phase == "pick" and len(quoted) == 1 and quoted[0] in task.offered and not exchange.has(c.No):
        task.mentioned = quoted  # "It" now means the one row that had an answer.
    rows = task.mentioned or ([task.row] if task.row else task.offered)
    if exchange.has(c.No) and not task.wants_booking:
        ask_anything_else(exchange)
    elif not _is_aside(exchange) or not exchange.statements:
        return False
    elif domain.bookable and 0 < len(rows) <= _RECALLED and (task.wants_booking or task.booking_values(domain)):
        exchange.ask(a.WhichRow(domain.name, tuple(rows)), phase="pick" if len(rows) > 1 else "offer")
    else:
        exchange.question = []
    return True


def _is_aside(exchange: Exchange) -> bool:
    """Whether the reply so far speaks of no row."""
    return all(isinstance(act, a.Answer | a.Hours | a.Suggestion | a.Unanswered | a.Say) for act in exchange.statements)


def _answer_summary(exchange: Exchange, domain: Domain) -> None:
    """The summary stands as it was shown. Only a yes with no question beside it carries it out."""
    orders = exchange.last.orders
    if exchange.state.orders != orders:  # It was declined.
        if a.Say("declined") in exchange.statements:
            return exchange.ask()
        return ask_anything_else(exchange)
    if any(order.reference and not exchange.booking(order.reference) for order in orders):
        exchange.say("no_booking")
        return ask_anything_else(exchange)
    if exchange.agreed and exchange.early:
        exchange.say("early_yes")
    if not exchange.agreed or exchange.answered or exchange.early:
        return ask_consent(exchange, orders)
    return _carry_out(exchange, domain, orders)


def _carry_out(exchange: Exchange, domain: Domain, orders: Sequence[Order]) -> None:
    carry_out(exchange, domain, orders)
    if exchange.question is None:  # The diary or the table would not have it after all.
        for item in exchange.state.items(domain.name):
            settle_row(exchange, domain, item)
        advance(exchange, domain)


def advance(exchange: Exchange, domain: Domain) -> None:
    state = exchange.state
    state.expect()
    if not _choose_rows(exchange, domain):
        return None
    items = state.items(domain.name)
    for item in items:
        if item.reference and not is_change(exchange, domain, item, item.row):
            item.reference, item.changing = None, False
    proceeds = domain.bookable and (len(items) > 1 or _proceeds(exchange, domain, items[0]))
    orders: list[Order] = []
    beside: list[Opening] = []
    for item, resource in zip(items, places.share_out(exchange, domain, items), strict=True):
        state.take_up(domain.name, item)
        if not (placed := _place(exchange, domain, item, beside, proceeds, resource)):
            return None
        beside.append(placed[1])
        orders += [order] if (order := with_customer(exchange, order_of(domain, *placed), placed[0])) else []
    if not orders:
        return _as_booked(exchange, items[-1])
    state.take_up(domain.name, items[0])
    if missing_contact(exchange) and any(order.kind == "book" for order in orders):
        if exchange.last.phase != "contact" or (exchange.given and domain.name in exchange.changed):
            tell_free(exchange, domain, items, beside)
        return ask_contact(exchange)
    is_warned = any(isinstance(act, a.Unsuited) for act in exchange.statements)
    is_plain = not exchange.made and not is_warned and not any(item.reference for item in items)
    is_asked = not domain.confirm and is_plain and any(item.asked_to_book for item in items)
    if is_asked and not only_enquires(exchange.definition.language, exchange.message):
        return _carry_out(exchange, domain, orders)
    return ask_consent(exchange, orders)


def _choose_rows(exchange: Exchange, domain: Domain) -> bool:
    """Returns whether every item has its row. If one has none, the reply asks about that."""
    state, at = exchange.state, 0
    while at < len(items := state.items(domain.name)):
        item, at = items[at], at + 1
        if domain.table and not item.row:
            state.take_up(domain.name, item)
            if (len(items) > 1 or item.count > 1) and not item.offered and not is_allotted(exchange, domain, item):
                acknowledge(exchange, domain, items[: at - 1], is_news=True)
                exchange.say("next_item" if at > 1 else "first_item")
            search(exchange, domain, domain.table, item)
            return False
        if item.count > 1 and domain.bookable:
            alike = further_item(domain, item, alike=True)
            alike.count, item.count = item.count - 1, 1
            alike.together, alike.follows = item.together, alike.follows and not item.together
            state.arrange(domain.name, [*items[:at], alike, *items[at:]], state.task(domain.name))
            if is_single(domain):
                alike.release(domain)
                alike.offered = []
                rule_out_kind(domain, alike, item)
                settle_row(exchange, domain, alike)
    return True


def _proceeds(exchange: Exchange, domain: Domain, task: Task) -> bool:
    """Whether the customer is booking the row, and not just looking at it."""
    if task.wants_booking or task.reference or not domain.table:
        return True
    given = bool(task.booking_values(domain) or task.windows)
    is_complete = domain.name in exchange.changed and not task.missing(domain, "book")
    is_dated = any((domain.name, slot.name) in exchange.given for slot in domain.having("book"))
    is_taken_up = exchange.last.phase == "offer" and is_dated and task.offered == [task.row]
    return given and not exchange.answered and (task.is_named(domain) or is_complete or is_taken_up)


def _place(
    exchange: Exchange, domain: Domain, task: Task, beside: Sequence[Opening], proceeds: bool, resource: str | None
) -> tuple[Request, Opening] | None:
    """The item's place in the diary, if it is complete and can be had. If not, the reply asks what is needed."""
    if proceeds:
        carry_from_search(exchange, domain, task)
        assume_values(exchange, domain, task)
    places.keep_day(exchange, domain, task)
    places.follow(domain, task, beside)
    places.extend_what_can_be(exchange, domain, task)
    request = request_of(exchange, domain, task)
    opening = places.check(exchange, domain, request, beside, resource) if domain.bookable else Opening(values={})
    missing = task.missing(domain, "book")
    if task.row and task.row not in task.offered:
        task.offered = [task.row]
        is_ours = not task.is_named(domain) and bool(missing_contact(exchange))
        # Others were offered in its place, and the customer has kept it for another day.
        is_kept = proceeds and task.is_named(domain) and bool(exchange.state.times) and not exchange.has(c.Pick)
        is_told = exchange.answered and (task.is_named(domain) or not (task.is_ours or _is_aside(exchange)))
        if isinstance(opening, Opening) and (missing or is_ours or not proceeds) and not (is_told or is_kept):
            introduce(exchange, domain, task)
    elif task.row and isinstance(opening, Opening) and not proceeds and not exchange.statements:
        if exchange.last.phase == "offer" and exchange.given and not exchange.has(c.Pick):
            exchange.say("noted")
        else:
            introduce(exchange, domain, task)
    if isinstance(opening, Unavailable):
        explain(exchange, domain, task, opening, beside)
        return None
    if task.wants_total:
        tell_total(exchange, domain, task)
    if not proceeds:
        ask_row(exchange, domain, task)
        return None
    task.wants_booking, task.is_declined, task.sort = True, False, None
    if task.row:
        task.choose(domain, task.row)
    if missing:
        _ask_missing(exchange, domain, task, missing, beside)
        return None
    return request, opening


def _ask_missing(exchange: Exchange, domain: Domain, task: Task, slot: Slot, beside: Sequence[Opening]) -> None:
    is_start = slot is domain.date_slot or slot is domain.time_slot
    is_narrowed = free_times.is_dated(domain, task) or bool(domain.time_slot and domain.time_slot.name in task.windows)
    if not domain.diary or not is_start or not is_narrowed:
        acknowledge(exchange, domain, exchange.state.items(domain.name))
        ask_slot(exchange, domain, task, slot)
    elif starts := free_times.free_starts(exchange, domain, task, [task.row], beside):
        free_times.name_starts(exchange, domain, task, task.row, starts)
        if any(item.follows for item in exchange.state.items(domain.name)[task.place + 1 :]):
            exchange.say("in_turn")
        exchange.ask("which_time", phase="times", slot=slot.name)
    else:
        explain_rows(exchange, domain, task, [task.row])


def _as_booked(exchange: Exchange, task: Task) -> None:
    """The task shows its booking as it stands, so there is nothing to agree to."""
    booking = exchange.booking(task.reference)
    assert booking
    task.wants_booking = task.asked_to_book = False
    if task.changing and not exchange.answered:
        return exchange.ask("what_to_change")
    if not exchange.statements:
        exchange.say(a.Report("status", booking))
    return ask_anything_else(exchange)
