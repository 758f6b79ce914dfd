"""Places in a list."""

from deskhand.language.grammar.rules import Rules
from deskhand.language.grammar.values import Position

rules = Rules()

rules.add("PLACE", "NTH", lambda _, nth: Position(nth - 1) if 0 < nth <= 20 else None)
rules.means(
    "PLACE",
    {
        "former": Position(0),
        "last|latter|final": Position(-1),
        "penultimate; second|2nd|next to|from? last; last but one": Position(-2),
    },
)
rules.means(
    "VAGUE_PLACE",
    {
        "top|earlier|earliest|sooner|soonest": Position(0),
        "bottom|later|latest": Position(-1),
        "middle": Position(None),
    },
)
rules.add("ITEM", "one|1|option|choice|slot|time|date|day|suggestion|booking|appointment|result")
rules.add("ITEM", "WORD; THING; place", cost=6, loose=True)
rules.add("AMONG", "of|in|on|from the? list|two|three|those|them|these; you said|mentioned|listed|suggested|offered")
rules.add("A_POSITION", "the|that? very? PLACE ITEM? AMONG?; the|that VAGUE_PLACE ITEM AMONG?; the VAGUE_PLACE AMONG")
rules.add("A_POSITION", "the? VAGUE_PLACE ITEM? AMONG?; the? one in|at the VAGUE_PLACE", loose=True)
rules.add("NUMBERED", "SMALL", lambda _, number: Position(number - 1) if 0 < number < 100 else None)
rules.add("A_POSITION", "#|number|option|choice NUMBERED; option number NUMBERED")
rules.add("A_POSITION", "no|nr|num|the? NUMBERED", loose=True)
