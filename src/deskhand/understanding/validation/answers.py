"""What a proposal comes to as the answer to the last question, and with the cues of the assistant's own reply file."""

from dataclasses import replace

from deskhand.definition.domains import Definition
from deskhand.definition.slots import DONTCARE
from deskhand.understanding.proposal import Phrase, Proposal, Target
from deskhand.understanding.reading import Context
from deskhand.understanding.validation.details import FIELDS

# The move for each cue of a reply file that stands for one.
_CUES = {
    "yes": "yes", "no": "no", "book": "book", "change": "change", "another": "add", "cancel": "cancel",
    "restart": "restart", "human": "person", "status": "find", "more": "more", "list": "list", "choose": "choose",
    "details": "details", "hello": "greet", "help": "list", "thanks": "thank", "bye": "bye", "availability": "free",
}  # fmt: skip
_DETAILS: dict[str | None, str] = {field: target for target, field in FIELDS.items()}
_IDLE = frozenset({"unclear", "chat"})
LONGEST_ANSWER = 5  # words


def in_context(definition: Definition, message: str, context: Context, proposal: Proposal) -> Proposal:
    return _as_answer(definition, message, context, _with_cues(definition, message, context, proposal))


def _with_cues(definition: Definition, message: str, context: Context, proposal: Proposal) -> Proposal:
    if not (own := definition.language.own_cues):
        return proposal
    text = definition.language.normalise(message)
    said = {name for name, cue in own.items() if cue.search(text)}
    if moves := {_CUES[name] for name in said & _CUES.keys()}:
        # Where the cue is the whole message, the owner has said all that it means.
        if any(own[name].fullmatch(text.strip(" .!?")) for name in said & _CUES.keys()):
            return Proposal(proposal.domain, moves=frozenset(moves))
        proposal = replace(proposal, moves=proposal.moves - _IDLE | moves)
    domain = definition.domains[proposal.domain or context.domain or next(iter(definition.domains))]
    if "no_preference" in said and context.asked in domain.slots:
        return Proposal(domain.name, implied={Target(domain.name, context.asked or ""): DONTCARE})
    for cue, role, largest in (
        ("cheapest", "price", False),
        ("dearest", "price", True),
        ("earliest", "departs", False),
        ("latest", "departs", True),
    ):
        if cue in said and (column := next((c for c in domain.public if domain.role_of(c) == role), None)):
            proposal = replace(proposal, extreme=(Target(domain.name, column), largest))
    return proposal


def _as_answer(definition: Definition, message: str, context: Context, proposal: Proposal) -> Proposal:
    domain = definition.domains.get(context.domain or "")
    slot = domain.slots.get(context.asked or "") if domain and context.awaiting not in ("contact", "lookup") else None
    target = Target(context.domain, slot.name) if slot else None
    if context.awaiting == "contact" and context.asked in _DETAILS:
        target = Target(None, _DETAILS[context.asked])
    elif slot and domain and not domain.is_open(slot):
        return proposal
    is_idle = proposal.moves <= _IDLE and not (
        proposal.phrases or proposal.implied or proposal.questions or proposal.asked
    )
    # "Will" may be a name, but "just the one" is none.
    is_idle &= bool(definition.language.content(message)) or len(message.split()) < 3
    # A name can be any words at all, so a few that mean nothing else are the answer.
    if (
        target
        and is_idle
        and len(message.split()) <= LONGEST_ANSWER
        and any(map(str.isalnum, message))
        and "?" not in message
    ):
        return Proposal(context.domain, (Phrase((0, len(message.rstrip(" .!"))), target),), chance=proposal.chance)
    return proposal
