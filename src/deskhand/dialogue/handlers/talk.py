"""What is said about the conversation itself."""

from deskhand.dialogue import acts as a
from deskhand.dialogue.exchange import Exchange
from deskhand.dialogue.focus import mode_of
from deskhand.dialogue.handlers.items import remove_item, remove_unchosen
from deskhand.dialogue.handlers.registry import Stage, handles
from deskhand.dialogue.steps.orders import decline
from deskhand.dialogue.steps.questions import ask_again
from deskhand.dialogue.steps.repair import hand_off
from deskhand.dialogue.task import Task
from deskhand.understanding import commands as c


@handles(c.StartOver, Stage.FRAME)
def start_over(exchange: Exchange, _: c.StartOver) -> None:
    """The customer is still who they were, so their details stay."""
    state = exchange.state
    state.tasks, state.others, state.pending, state.domain, state.lookup = {}, {}, [], None, None
    state.small_talk, state.notes, state.times = [], [], []
    exchange.forget_question()
    exchange.say(a.Restarted(tuple(booking.reference for booking in exchange.bookings)))
    if not any(not isinstance(other, c.Begin) for other in exchange.commands if isinstance(other, c.TaskCommand)):
        exchange.ask("how_can_i_help")


@handles(c.Drop, Stage.FRAME)
def drop(exchange: Exchange, _: c.Drop) -> None:
    state = exchange.state
    picks = [other for other in exchange.commands if isinstance(other, c.Pick) and other.row]
    labels = {label for pick in picks if pick.row for label in pick.row.labels}
    if state.domain and labels and remove_item(exchange, exchange.definition.domains[state.domain], labels):
        exchange.commands = [other for other in exchange.commands if other not in picks]
        return
    if state.domain and remove_unchosen(exchange, exchange.definition.domains[state.domain]):
        return
    if state.order and state.order.kind != "book":
        decline(exchange)
    elif state.domain and not state.lookup and not state.task(state.domain).reference:
        was_booking = any(i.asked_to_book or (i.row and i.wants_booking) for i in state.items(state.domain))
        state.arrange(state.domain, [task := Task()], task)
        state.notes, state.times = [], []
        exchange.say("dropped" if was_booking or exchange.last.phase in ("times", "book") else "noted")
    else:
        if state.domain and (booking := exchange.booking(state.task(state.domain).reference)):
            state.task(state.domain).restore(exchange.definition.domains[state.domain], booking)
        exchange.say("noted")
    state.lookup = None
    exchange.forget_question()


@handles(c.Resume, Stage.FRAME)
def resume(exchange: Exchange, _: c.Resume) -> None:
    if exchange.last.phase == "waiting":
        exchange.say("handed_back")
        exchange.forget_question()
    state = exchange.state
    is_booking = state.domain is not None and state.task(state.domain).wants_booking
    if len(exchange.commands) == 1 and not is_booking and not exchange.last.is_open:
        exchange.ask("how_can_i_help")


@handles(c.GetPerson, Stage.TALK)
def get_person(exchange: Exchange, _: c.GetPerson) -> None:
    hand_off(exchange)


@handles(c.Wait, Stage.TALK)
def wait(exchange: Exchange, _: c.Wait) -> None:
    """The question stands and is not pressed. A summary is shown again, since only one that was shown can be agreed."""
    if not exchange.moved and exchange.question is None:
        exchange.say("take_your_time")
        if not exchange.state.order:
            exchange.question = []


@handles(c.Repeat, Stage.TALK)
def repeat(exchange: Exchange, _: c.Repeat) -> None:
    state = exchange.state
    if state.reply and not state.order and not exchange.moved and not exchange.acts:
        exchange.question = [a.Answer(state.reply)]


@handles(c.AskIdentity, Stage.QUESTIONS)
def ask_identity(exchange: Exchange, _: c.AskIdentity) -> None:
    exchange.say("identity")


@handles(c.Greet, Stage.TALK)
def greet(exchange: Exchange, _: c.Greet) -> None:
    if _is_all(exchange) and not exchange.has(c.Thank, c.Leave):
        exchange.statements.insert(0, a.Say("greeting"))
        if not ask_again(exchange):
            exchange.ask("services", "how_can_i_help")


@handles(c.Thank, Stage.TALK)
def thank(exchange: Exchange, _: c.Thank) -> None:
    if _is_all(exchange) and not exchange.has(c.Leave, c.No):
        exchange.say("thanks")


@handles(c.Leave, Stage.TALK)
def leave(exchange: Exchange, _: c.Leave) -> None:
    """Who leaves in the middle of a booking is told that it is not made."""
    state = exchange.state
    if exchange.moved or exchange.agreed or state.handoff or (state.order and exchange.has(c.Yes)):
        return
    if state.order and state.order.kind != "book":
        decline(exchange)
    elif state.domain and state.task(state.domain).wants_booking and not state.task(state.domain).reference:
        exchange.say("dropped")
    state.lookup = None
    exchange.ask("goodbye")


@handles(c.Chat, Stage.TALK)
def chat(exchange: Exchange, _: c.Chat) -> None:
    if all(isinstance(other, c.Chat) for other in exchange.commands):
        exchange.say("small_talk")
        if not ask_again(exchange) and exchange.last.phase != "relax":
            exchange.question = []
            exchange.state.expect("done" if exchange.last.phase == "done" else None)


def _is_all(exchange: Exchange) -> bool:
    """Whether the message is nothing but courtesies."""
    return mode_of(exchange.commands, exchange.last) == "chitchat"
