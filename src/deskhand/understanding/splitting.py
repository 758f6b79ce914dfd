"""A message that answers the desk and then adds a request: "Yes, book it. I also need a taxi"."""

from dataclasses import replace

from deskhand.definition.domains import Definition
from deskhand.understanding.checks import check
from deskhand.understanding.reading import Claims, Context, Move, Reading
from deskhand.understanding.utterance import Utterance

_ENDING = frozenset((Move.HUMAN, Move.RESTART, Move.CANCEL, Move.STATUS))


def check_parts(definition: Definition, said: Utterance, context: Context, claims: Claims) -> Reading:
    """As `check`, but a further request, about another domain and in sentences of its own, is read apart."""
    additions = (said.sentence_at(start)[0] for start, _ in said.find("addition"))
    if context.domain and (cut := next(filter(None, additions), 0)):
        head, tail = said.part((0, cut)), said.part((cut, len(said.text)))
        first = check(definition, head, context, _about(claims, context.domain))
        further = check(definition, tail, replace(context, asked=None, awaiting=None, offered=()), claims)
        # A doubt anywhere in the message still spoils a yes.
        agrees = Move.YES in first.moves and context.awaiting and not tail.says("hesitation")
        answers = first.domain == context.domain and (first.values or first.questions or agrees)
        adds = further.domain not in (None, context.domain) and not further.moves & _ENDING
        if answers and adds and "chitchat" not in (first.mode, further.mode):
            moves = first.moves if agrees else first.moves - {Move.YES}
            return replace(first, moves=moves, further=further)
    return check(definition, said, context, claims)


def _about(claims: Claims, domain: str) -> Claims:
    return Claims("task", claims.move, domain, claims.rivals.get(domain, claims.slots))
