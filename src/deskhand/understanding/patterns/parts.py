"""A message that answers the desk and then adds a request: "Yes, book it. I also need a taxi"."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from deskhand.definition.domains import Definition
from deskhand.understanding.claims import Claims, Move
from deskhand.understanding.patterns.checks import check
from deskhand.understanding.patterns.findings import Findings
from deskhand.understanding.patterns.utterance import Utterance
from deskhand.understanding.reading import Context

Read = Callable[[Utterance, Context], Findings]

_ENDING = frozenset((Move.HUMAN, Move.RESTART, Move.CANCEL, Move.STATUS))


def read_apart(said: Utterance, context: Context, read_answer: Read, read_request: Read) -> Findings | None:
    """Both parts, if the message has a further request, about another domain and in sentences of its own."""
    additions = (said.sentence_at(start)[0] for start, _ in said.find("addition"))
    if not context.domain or not (cut := next(filter(None, additions), 0)):
        return None
    head, tail = said.part((0, cut)), said.part((cut, len(said.text)))
    first = read_answer(head, context)
    # A doubt anywhere in the message still spoils a yes.
    agrees = Move.YES in first.moves and context.awaiting and not tail.says("hesitation")
    if first.mode == "chitchat" or first.domain != context.domain or not (first.values or first.questions or agrees):
        return None
    further = read_request(tail, replace(context, asked=None, awaiting=None, offered=()))
    if further.mode == "chitchat" or further.domain in (None, context.domain) or further.moves & _ENDING:
        return None
    moves = first.moves if agrees else first.moves - {Move.YES}
    confidence = first.confidence and further.confidence and first.confidence * further.confidence
    return replace(first, moves=moves, further=further, confidence=confidence)


def check_parts(definition: Definition, said: Utterance, context: Context, claims: Claims) -> Findings:
    """As `check`, but a further request is read apart."""
    answer = Claims("task", claims.move, context.domain, claims.rivals.get(context.domain or "", claims.slots))
    read_answer, read_request = (partial(check, definition, claims=some) for some in (answer, claims))
    return read_apart(said, context, read_answer, read_request) or read_request(said, context)
