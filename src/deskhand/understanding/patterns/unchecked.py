"""Takes a tracker at its word, so that a benchmark can show what the checks are worth."""

from contextlib import suppress
from dataclasses import replace

from deskhand.catalog.cells import CellError, read_cell
from deskhand.definition.domains import Definition
from deskhand.definition.slots import DONTCARE
from deskhand.understanding.claims import Claims
from deskhand.understanding.patterns.checks import check
from deskhand.understanding.patterns.findings import Findings
from deskhand.understanding.patterns.utterance import Utterance
from deskhand.understanding.reading import Context


def trust(definition: Definition, utterance: Utterance, context: Context, claims: Claims) -> Findings:
    """The mode, the domain and every value that has its slot's type. Moves and questions are read as ever."""
    if claims.mode == "chitchat":
        return Findings("chitchat")
    domain, values = definition.domains.get(claims.domain or ""), {}
    for name, claim in claims.slots.items() if domain else ():
        assert domain
        slot = domain.slots[name]
        vocabulary = domain.vocabulary(slot)
        with suppress(CellError):
            known = DONTCARE if claim == "any" else vocabulary and vocabulary.exact(claim)
            values[name] = known or read_cell(claim, slot.type)
    checked = check(definition, utterance, context, claims)
    about = claims.domain or context.domain
    kept = checked if checked.domain == about else Findings(moves=checked.moves, remainder=checked.remainder)
    return replace(kept, mode=claims.mode, domain=about, values=values, excluded={}, problems=())
