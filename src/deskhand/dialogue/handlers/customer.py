"""Who the customer is, and what they ask of the staff."""

from deskhand.bookings.customers import is_valid
from deskhand.dialogue.exchange import Exchange
from deskhand.dialogue.handlers.registry import Stage, handles
from deskhand.dialogue.slot_roles import CONTACT_ROLES
from deskhand.dialogue.steps.values import set_detail
from deskhand.understanding import commands as c

_MOST_NOTES = 5
_NOTE_LENGTH = 300


@handles(c.GiveContact, Stage.ANSWERS)
def give_contact(exchange: Exchange, command: c.GiveContact) -> None:
    state, field = exchange.state, command.field
    if not is_valid(field, command.value, exchange.definition.region):
        exchange.commands.append(c.Clarify(None, field, "invalid", command.value))
        return
    is_news = state.customer.get(field) != command.value
    is_correction = is_news and field in state.customer
    state.customer[field] = command.value
    is_asked = exchange.last.phase == "contact"
    if name := next(reversed(exchange.moved), state.domain):
        domain, task = exchange.about(name)
        for slot in domain.having("book"):
            if CONTACT_ROLES.get(slot.role) == field and slot.type == "text":
                set_detail(exchange, domain, slot, command.value)
                is_asked = True
        # After a no to the summary, the right number is what was missing.
        task.wants_booking |= is_correction and task.is_declined
        if is_asked or (is_news and field in exchange.definition.contact and (task.wants_booking or task.reference)):
            state.corrected = list(dict.fromkeys([*state.corrected, field]))
            exchange.move(name, changed=is_news)
    if not exchange.moved or (is_news and not is_asked and not exchange.given and not exchange.has(c.TaskCommand)):
        exchange.say("details_noted")


@handles(c.Note, Stage.ANSWERS)
def note(exchange: Exchange, command: c.Note) -> None:
    state, text = exchange.state, command.text[:_NOTE_LENGTH]
    exchange.say("note_kept")
    if text in state.notes:
        return
    state.notes = [*state.notes, text][-_MOST_NOTES:]
    if state.domain and (state.task(state.domain).wants_booking or state.task(state.domain).reference):
        exchange.move(state.domain, changed=True)
