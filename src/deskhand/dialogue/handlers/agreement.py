"""A yes or a no, whose meaning is that of the last reply's question."""

from deskhand.catalog.cells import Value
from deskhand.definition.domains import Domain
from deskhand.definition.slots import Slot
from deskhand.dialogue.exchange import Exchange
from deskhand.dialogue.handlers.items import remove_unchosen
from deskhand.dialogue.handlers.registry import Stage, handles
from deskhand.dialogue.steps.answers import tell_suggested
from deskhand.dialogue.steps.orders import decline
from deskhand.dialogue.steps.repair import hand_off
from deskhand.dialogue.steps.values import set_detail, set_start
from deskhand.dialogue.steps.wishes import search_again, set_filter, take_subject
from deskhand.dialogue.task import Task
from deskhand.understanding import commands as c

# Beside one of these, a yes or a no is not the whole answer.
_FURTHER = (c.AskColumn, c.Compare, c.AskQuestion, c.AskHours, c.AskFree, c.AskTotal, c.ListRows, c.More, c.Sort)
_DOUBTS = (c.No, c.Wait, c.Repeat, c.Drop, c.StartOver, c.Clarify, c.AskIdentity)


@handles(c.Yes, Stage.ANSWERS)
def yes(exchange: Exchange, command: c.Yes) -> None:
    last, state = exchange.last, exchange.state
    if last.orders:
        is_against = exchange.has(*_DOUBTS) or (last.phase != "cancel" and exchange.has(c.Cancel))
        exchange.agreed = command.unmixed and not is_against and state.orders == last.orders
        return
    if last.phase == "person":
        if not exchange.moved and not exchange.has(*_FURTHER):
            hand_off(exchange)
        return
    if last.phase == "suggestion":
        if not exchange.has(c.No):
            tell_suggested(exchange)
        return
    if not last.domain or not last.is_open:
        if all(isinstance(other, c.Yes | c.Chat) for other in exchange.commands):
            if last.is_closing:
                exchange.ask("how_can_i_help")
            else:
                exchange.say("noted")
        return
    domain, task = exchange.about(last.domain)
    is_settled = last.domain in exchange.changed
    if last.phase in ("offer", "pick") and task.subject and len(task.mentioned) < 2:
        take_subject(exchange, domain, task)
        exchange.move(domain.name)
        task.wants_booking = True
        task.asked_to_book |= command.unmixed or task.is_named(domain)
    elif last.phase == "pick":
        exchange.move(domain.name)
    elif last.phase == "relax" and last.asked and not is_settled:
        _relax(exchange, domain, task, last.asked)
    elif last.phase == "times" and len(state.times) == 1 and not is_settled:
        set_start(exchange, domain, state.times[0])
    elif (slot := _asked(exchange, domain)) and slot.type == "boolean":
        _answer(exchange, domain, slot, True)
    elif _old_value_stands(exchange, domain, task):
        exchange.move(domain.name)
    elif slot and task.limit and task.limit[0] == slot.name and not is_settled:  # "The minimum is 2 nights." "Fine."
        set_detail(exchange, domain, slot, task.limit[1])


@handles(c.No, Stage.ANSWERS)
def no(exchange: Exchange, _: c.No) -> None:
    last, state = exchange.last, exchange.state
    domain = exchange.definition.domains.get(last.domain or "")
    if domain and (slot := _asked(exchange, domain)) and slot.type == "boolean":
        _answer(exchange, domain, slot, False)
        return
    if exchange.question is not None or last.domain in exchange.changed or exchange.has(*_FURTHER, c.Clarify):
        return
    if exchange.has(c.Wait) and not last.orders:
        return
    if state.awaiting != last.phase:  # Another command has dealt with the question.
        return
    if last.orders and last.phase != "cancel" and _corrects_details(exchange):
        return
    if last.orders:
        decline(exchange)
        if not exchange.moved and not state.pending and not exchange.has(c.Leave):
            exchange.question = []
        return
    if last.phase in ("lookup", "contact") and not exchange.moved:
        state.lookup = None
        for item in state.items(last.domain) if last.domain and last.phase == "contact" else ():
            item.wants_booking = item.asked_to_book = False
        exchange.say("needs_contact" if last.phase == "contact" else "noted")
        exchange.ask("offer_person", phase="person")
    elif last.phase == "suggestion":
        if not exchange.moved and not exchange.has(c.Leave, c.GetPerson):
            exchange.ask("offer_person", phase="person")
    elif last.is_closing and not exchange.moved and not exchange.statements:
        exchange.ask("goodbye")
    elif last.domain and last.is_open and last.phase not in ("person", "which_to_cancel", "which_to_change"):
        _turn_down(exchange, *exchange.about(last.domain))
    elif not exchange.moved:
        state.lookup = None
        state.expect()
        exchange.say("noted")


def _corrects_details(exchange: Exchange) -> bool:
    """Whether the no is only to the name, the number or the notes that the summary showed."""
    state, kept = exchange.state, exchange.definition.contact
    return any(
        (isinstance(one, c.GiveContact) and one.field in kept and state.customer.get(one.field) != one.value)
        or (isinstance(one, c.Note) and one.text not in state.notes)
        for one in exchange.commands
    )


def _turn_down(exchange: Exchange, domain: Domain, task: Task) -> None:
    last, slot = exchange.last, _asked(exchange, domain)
    is_blank = all(slot is domain.resource_slot or slot.name not in task.values for slot in domain.having("search"))
    if last.phase == "pick" and not exchange.moved and is_blank and remove_unchosen(exchange, domain):
        return None
    if _old_value_stands(exchange, domain, task):
        exchange.move(domain.name)
        return None
    if slot and slot.purpose == "search" and not slot.required:
        task.unanswered += [slot.name] * 2
        exchange.move(domain.name)
        return None
    if last.phase == "relax" and last.asked:
        task.firm.append(last.asked)
    if exchange.moved:
        return None
    if last.phase == "times":
        return exchange.ask("another_time", slot=domain.date_slot.name if domain.date_slot else None)
    task.wants_booking, task.asked_to_book, task.mentioned = False, False, []
    if last.phase in ("relax", "pick") and not exchange.has(c.Leave, c.Thank):
        return exchange.ask("try_again")
    exchange.state.expect()
    return exchange.say("noted")


def _asked(exchange: Exchange, domain: Domain) -> Slot | None:
    """The slot that the last reply asked for, unless the message has given it."""
    last = exchange.last
    is_open = last.phase is None and (domain.name, last.asked) not in exchange.given
    return domain.slots.get(last.asked or "") if is_open else None


def _old_value_stands(exchange: Exchange, domain: Domain, task: Task) -> bool:
    """Whether the question came of a new value that could not be taken, in a request that is whole without it."""
    slot = _asked(exchange, domain)
    return slot is not None and slot.purpose == "book" and bool(task.row) and not task.missing(domain, "book")


def _answer(exchange: Exchange, domain: Domain, slot: Slot, value: Value) -> None:
    if slot.purpose == "book":
        set_detail(exchange, domain, slot, value)
    else:  # Who needs no room for a dog does not mind one that has it.
        set_filter(exchange, domain, slot.name, "is" if value else "any", (True,) if value else ())


def _relax(exchange: Exchange, domain: Domain, task: Task, target: str) -> None:
    """A row that was asked for by name stays asked for, unless it is the name that is given up."""
    if domain.label and target == domain.label.name:
        task.release(domain)
        task.forget(target)
        task.described, task.among = [], []
        search_again(exchange, domain, task)
    else:
        exchange.given |= {(domain.name, slot.name) for slot in domain.having("label")}
        set_filter(exchange, domain, target, "any", ())
