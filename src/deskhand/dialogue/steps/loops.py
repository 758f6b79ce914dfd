"""Ways out for a customer who would otherwise be asked the same thing for ever."""

from zlib import crc32

from deskhand.dialogue import acts as a
from deskhand.dialogue.exchange import Exchange
from deskhand.understanding import commands as c

_MOST_WITHOUT_PROOF = 2  # messages
_MOST_REPEATS = 2  # of one reply


def break_loop(exchange: Exchange, is_proving: bool) -> None:
    """`is_proving` is what `has_proof` said of the message, before its commands were used up."""
    state, last = exchange.state, exchange.last
    if state.lookup and last.phase == state.awaiting == "lookup" and not exchange.has(c.Wait, c.Repeat):
        state.lookup.unproved = 0 if is_proving else state.lookup.unproved + 1
        if state.lookup.unproved >= _MOST_WITHOUT_PROOF:
            state.lookup = None
            exchange.say("needs_reference")
            exchange.ask("offer_person", phase="person")
    digest = crc32(repr(exchange.acts).encode(errors="replace"))
    state.repeats, state.digest = state.repeats + 1 if digest == state.digest else 0, digest
    is_asking = bool(exchange.question) and last.is_open and state.awaiting not in ("person", "waiting")
    if state.repeats >= _MOST_REPEATS and is_asking and not state.orders and not exchange.has(c.Wait, c.Repeat):
        exchange.statements = [
            a.Say("stuck"),
            *(act for act in exchange.statements if act != a.Say("can_fetch_person")),
        ]
