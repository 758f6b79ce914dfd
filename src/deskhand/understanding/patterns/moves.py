"""What a message does, apart from giving values. The graver a move, the more it needs the customer's own words."""

import re

from deskhand.language.quantities import Number, Ordinal
from deskhand.understanding.claims import Move
from deskhand.understanding.patterns.evidence import Evidence
from deskhand.understanding.patterns.utterance import Span

_SUMMARIES = ("book", "change", "cancel")


def check_moves(evidence: Evidence) -> set[Move]:
    said, context, claimed = evidence.utterance, evidence.context, evidence.claims.move

    def worded(cue: str) -> bool:
        """The message has the cue, or the language lists none and the tracker says so."""
        if not said.language.knows(cue):
            return claimed == cue
        return any(not said.is_negated(span) and not evidence.in_story(span) for span in said.find(cue))

    if worded("human") or (claimed == Move.HUMAN and said.says("person") and not evidence.found_any):
        return {Move.HUMAN}
    chatting = evidence.claims.mode == "chitchat"
    moves = {
        move
        for move in (Move.RESTART, Move.STATUS, Move.CANCEL, Move.CHOOSE, Move.LIST, Move.THANKS, Move.BYE)
        if worded(move)
    }
    if not chatting:
        moves |= {move for move in (Move.CHANGE, Move.ANOTHER, Move.MORE) if worded(move)}
    if context.awaiting == "pick" and worded("no_preference") and not evidence.found_any:
        moves.add(Move.CHOOSE)
    if said.find("hello") or said.find("help"):
        moves.add(Move.HELLO)
    if Move.STATUS in moves:
        moves.discard(Move.CANCEL)
    if claimed == Move.RESTART and not context.awaiting and not evidence.found_any and not moves:
        moves.add(Move.RESTART)
    # These only lead to a summary, so the tracker's word is enough.
    if (
        claimed == Move.CANCEL
        and context.references
        and not evidence.found_any
        and not said.find("cancel")
        and not moves & {Move.BYE, Move.STATUS, Move.RESTART}
    ):
        moves.add(Move.CANCEL)
    if claimed == Move.CHANGE and context.references and evidence.values:
        moves.add(Move.CHANGE)
    # "Book it and send me the reference" asks for a booking, and not about one.
    gives_details = any(evidence.domain.slots[name].purpose == "book" for name in evidence.values)
    wants_reference = worded("reference") and ((worded("book") and not said.says("own_booking")) or gives_details)
    if wants_reference and Move.CHANGE not in moves:
        moves.discard(Move.STATUS)
    asks_to_book = worded("book") and (not chatting or said.is_request()) and not moves & {Move.CANCEL, Move.STATUS}
    if asks_to_book or (
        claimed == Move.BOOK
        and evidence.domain.confirm
        and not evidence.questions
        and not said.find("book")
        and not said.find("question")
    ):
        moves.add(Move.BOOK)

    if _is_consent(evidence, moves):
        return (moves - {Move.CANCEL}) | {Move.YES}
    # These come after the test for consent, since neither is a yes.
    if not chatting and not moves & {Move.CANCEL, Move.STATUS} and (wants_reference or _orders_service(evidence)):
        moves.add(Move.BOOK)
    refuses = said.find("no") or (claimed == Move.NO and (said.find("hesitation") or not said.language.knows("no")))
    keeps = context.awaiting == "cancel" and said.find("cancel") and Move.CANCEL not in moves
    if ((refuses and not chatting) or (refuses and context.awaiting)) or keeps:
        moves = (moves if evidence.values else moves - {Move.BOOK}) | {Move.NO}
    return moves


def _orders_service(evidence: Evidence) -> bool:
    """Where there is nothing to search, "I need a taxi" asks for one to be booked."""
    said, domain = evidence.utterance, evidence.domain
    named = [] if domain.table or evidence.questions else said.naming(domain.name, *domain.synonyms)
    return any(
        said.says("order", (said.sentence_at(span[0])[0], span[0]))
        and not (
            said.is_negated(span) or evidence.in_story(span) or said.says("wh_question", said.sentence_at(span[0]))
        )
        for span in named
    )


def _is_consent(evidence: Evidence, moves: set[Move]) -> bool:
    """A yes with no doubt, condition or question in it. No claim of the tracker's can make one."""
    said, awaiting, claimed = evidence.utterance, evidence.context.awaiting, evidence.claims.move
    if not said.language.knows("yes"):
        return claimed == Move.YES and "?" not in said.text
    repeats = awaiting in _SUMMARIES and Move(awaiting) in moves  # "Cancel it", to "Shall I cancel it?"
    opens_clause = any(not said.language.content(said[said.clause_at(at)[0], at]) for at, _ in said.find("yes"))
    if not (opens_clause or repeats) or said.says("hesitation") or said.find("no"):
        return False
    if Move.RESTART in moves or (Move.CANCEL in moves and awaiting != "cancel"):
        return False
    rest = evidence.leftover("yes", "thanks", "book", "change", "cancel", "hello", "bye")
    if awaiting not in _SUMMARIES:
        return not rest or claimed in (Move.YES, Move.BOOK)
    unexplained = [
        mention
        for mention in evidence.mentions
        if mention.exact
        and not evidence.is_used(mention.span)
        and not (isinstance(mention.quantity, Number) and mention.quantity.weak)
    ]
    if (
        unexplained
        or evidence.questions
        or "?" in said.text
        or (awaiting != "change" and Move.CHANGE in moves and not evidence.values)
    ):
        return False
    # Words beyond the yes itself are few, and the tracker must read them as agreement too.
    return not rest or (
        claimed in (Move.YES, awaiting) and len(rest) <= 6 - 3 * len(said.language.separator) and opens_clause
    )


def check_pick(evidence: Evidence) -> int | None:
    """The position of the offered row that the message points to."""
    count = len(evidence.context.offered)
    if not count or evidence.context.domain != evidence.domain.name:
        return None
    for mention in evidence.mentions:
        if (
            evidence.is_used(mention.span)
            or evidence.in_story(mention.span)
            or evidence.utterance.is_negated(mention.span)
        ):
            continue
        match mention.quantity:
            case Ordinal(position=position) if position < count and not _is_idiom(evidence, mention.span):
                evidence.used.append(mention.span)
                return position % count
            case Number(value=value) if evidence.context.awaiting == "pick" and value in range(1, count + 1):
                if re.fullmatch(r"\W*\d\W*", evidence.utterance.text):
                    evidence.used.append(mention.span)
                    return int(value) - 1
    return None


def _is_idiom(evidence: Evidence, ordinal: Span) -> bool:
    """Whether an ordinal counts something other than the rows: "wait a second", "second thoughts", "my first visit"."""
    said, domain = evidence.utterance, evidence.domain
    lead, following = said[said.before(ordinal, 1)].strip(), said.after(ordinal, 1)
    if (
        said.language.code != "en"
        or "the" in (lead, *said[ordinal].split())
        or said.says("choice", (ordinal[0], following[1]))
    ):
        return False
    names_rows = any(
        start >= ordinal[1] for start, end in said.naming(domain.name, *domain.synonyms) if end == following[1]
    )
    return lead == "a" or (bool(said.language.content(said[following])) and not names_rows)


def check_extreme(evidence: Evidence) -> tuple[str, bool] | None:
    """ "The cheapest" or "the latest", as a column and a direction."""
    domain = evidence.domain
    for cue, role, largest in (
        ("cheapest", "price", False),
        ("dearest", "price", True),
        ("earliest", "departs", False),
        ("latest", "departs", True),
    ):
        spans = [span for span in evidence.utterance.find(cue) if not evidence.in_story(span)]
        timed = any(evidence.domain.slots[name].type == "time" for name in evidence.values)  # "By 9 at the latest".
        for column in domain.public if spans and not (timed and cue == "latest") else ():
            if domain.role_of(column) == role and domain.table and domain.table.is_sortable(column):
                evidence.used += spans
                return column, largest
    return None
