"""Adds to the rules' findings what they have no place for, from the reader or from a tracker's quotes."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from deskhand.definition.domains import Definition
from deskhand.understanding import commands as c
from deskhand.understanding.claims import Move
from deskhand.understanding.consent import SUMMARIES, is_consent
from deskhand.understanding.patterns.findings import Findings
from deskhand.understanding.patterns.translation import as_commands
from deskhand.understanding.proposal import Phrase, Proposal
from deskhand.understanding.reading import Context, Reading
from deskhand.understanding.resolved import values_of
from deskhand.understanding.validation.details import FIELDS
from deskhand.understanding.validation.readings import validate

_CONSENT = c.Yes(unmixed=True)
_QUESTIONS = (c.AskQuestion, c.AskHours, c.AskFree, c.AskTotal, c.Compare, c.FindBooking, c.AskIdentity)
# The days and numbers in such a message are no wishes.
_WISHLESS = (c.AskHours, c.AskQuestion, c.FindBooking, c.Cancel, c.NameBooking)


def is_marked_apart(phrase: Phrase) -> bool:
    return phrase.sign == "old" or (phrase.target.domain is None and phrase.target.name in (*FIELDS, "ref"))


def with_reader(
    definition: Definition, message: str, context: Context, findings: Findings, proposal: Proposal
) -> Reading:
    """The findings give the domain and the plain values, and the reader all the rest."""
    own = [one for one in as_commands(definition, findings, context, message) if not isinstance(one, c.Yes)]
    values = [one for one in own if _is_value(one) or isinstance(one, c.Clarify)]
    if findings.mode != "chitchat" and findings.domain and (values or findings.domain != context.domain):
        spoken_of = {None, findings.domain, *(one.domain for one in own if isinstance(one, c.TaskCommand))}
        phrases = tuple(phrase for phrase in proposal.phrases if phrase.target.domain in spoken_of)
        proposal = replace(proposal, domain=findings.domain, phrases=phrases)
    if values and findings.mode == "task":
        proposal = replace(proposal, moves=proposal.moves - {"chat"})
    reading = validate(definition, message, context, proposal)
    if _CONSENT in reading.commands and not _has_news(definition, context, values):
        return reading
    if any(phrase.sign == "further" for phrase in proposal.phrases):  # The rules would make one item of several.
        return reading
    read = [c.Yes() if one == _CONSENT else one for one in reading.commands]
    added, values = _shared_out(definition, message, read, values)
    if findings.mode == "chitchat":
        added = [one for one in added if not isinstance(one, c.Begin | c.AskServices | c.Describe)] or [c.Chat()]
    framing = [one for one in own if isinstance(one, c.Begin) or (one == c.Chat() and findings.mode == "mixed")]
    # An SQL query may select columns.
    asked = [one for one in own if isinstance(one, c.AskColumn) and one.columns and findings.confidence is None]
    is_asked = any(isinstance(one, (c.AskColumn, c.Sort, c.GiveContact, *_QUESTIONS)) for one in added)
    commands = [*framing, *added, *values, *([] if is_asked else asked)]
    return Reading(_distinct(commands), () if values else reading.refused)


def _shared_out(
    definition: Definition, message: str, read: Sequence[c.Command], values: Sequence[c.Command]
) -> tuple[list[c.Command], list[c.Command]]:
    """What stays of the reader's commands and of the rules' values. A bound, a range or a choice is the reader's."""
    given = {one.value for one in read if isinstance(one, c.GiveContact)}
    has_end = any(isinstance(one, c.SetEnd) for one in read)

    def is_text(command: c.Command) -> bool:
        domain, name = _target(command)
        slot = definition.domains[domain].slots.get(name) if domain else None
        return not slot or slot.type == "text"

    def is_readers(command: c.Command) -> bool:
        match command:
            case c.SetDetail(value=value):
                return value in given or (has_end and isinstance(value, str) and not is_text(command))
            case c.Filter(domain=domain, target=target) if target not in definition.domains[domain].slots:
                return True
            case c.Clarify(domain=domain):
                return not domain or not is_text(command)
        return not _is_value(command) or (isinstance(command, c.Filter) and command.operator == "not")

    added = list(filter(is_readers, read))
    # A tracker that found a listed value which the reader missed has been taught a word.
    if any(isinstance(one, c.Filter) and is_text(one) and one not in read for one in values):
        unknown = (c.Describe, c.Note)
        added = [one for one in added if not isinstance(one, unknown) and not _is_whole_question(one, message)]
    if any(isinstance(one, _WISHLESS) for one in added) and not any(map(_is_value, read)):
        values = [one for one in values if isinstance(one, c.Filter) and is_text(one)]
    covered = {_target(one) for one in added if not isinstance(one, c.Filter) or not (is_text(one) and _is_value(one))}
    return added, [one for one in values if _target(one) not in covered]


def with_quotes(
    definition: Definition, message: str, context: Context, findings: Findings, proposal: Proposal
) -> Reading:
    """The findings stand, beside what validation makes of the quotes."""
    language = definition.language
    has_further = any(phrase.sign == "further" for phrase in proposal.phrases)
    name = proposal.domain or findings.domain or context.domain
    moves = set(proposal.moves)
    if any(phrase.sign == "old" for phrase in proposal.phrases):
        moves |= {move.proposed for move in findings.moves & {Move.CHANGE, Move.CANCEL, Move.STATUS}}
    if name and definition.domains[name].diary and language.says("availability", language.normalise(message)):
        moves.add("free")
    # The further items come after the one that the rules have read.
    after = replace(context, domain=name, values={name: {}, **context.values}) if has_further and name else context
    is_named = proposal.phrases or moves - {"find"}
    proposal = replace(proposal, domain=name if is_named else None, moves=frozenset(moves))
    reading = validate(definition, message, after, proposal) if is_named or moves or proposal.questions else Reading()
    added = [one for one in reading.commands if not isinstance(one, c.Yes)]
    own = list(as_commands(definition, findings, context, message))
    if added:
        own = [one for one in own if not _gives_way(one, added, findings)]
    elif _is_unplaced(definition, message, findings, own):
        own = [c.AskQuestion(message, context.domain)]
    commands = [*own, *added] if has_further else [*added, *own]
    if not added and _consents(definition, context, findings, message):
        commands = [_CONSENT, *(one for one in commands if not _is_replaced_by_consent(one, context))]
    else:
        commands = [c.Yes() if one == _CONSENT else one for one in commands]
    return Reading(_distinct(commands), reading.refused)


def _consents(definition: Definition, context: Context, findings: Findings, message: str) -> bool:
    """The rules' yes only backs one. A further request in sentences of its own is no part of it."""
    backed, summary = Move.YES in findings.moves, context.awaiting if context.awaiting in SUMMARIES else None
    text = findings.remainder if backed else message
    # Where a domain needs no summary, a yes to the offer books.
    return (backed or summary is not None) and is_consent(definition.language, text, summary or "book", backed)


def _is_replaced_by_consent(command: c.Command, context: Context) -> bool:
    return isinstance(command, c.Yes) or (context.awaiting in SUMMARIES and isinstance(command, c.Chat | c.No))


def _gives_way(command: c.Command, added: Sequence[c.Command], findings: Findings) -> bool:
    """Whether this is only the rules' guess at words that a quote or a move explains."""
    kinds = set(map(type, added))
    match command:
        case c.Chat():
            return findings.mode == "chitchat"
        case c.AskQuestion() | c.AskColumn(columns=()):
            return not kinds.isdisjoint(_QUESTIONS)
        case c.AskColumn():
            return not kinds.isdisjoint((c.AskTotal, c.AskHours, c.Compare, c.GiveContact))
        case c.SetDetail() | c.Clarify():
            return c.AskHours in kinds
        case c.No() | c.Book():
            return not kinds.isdisjoint((c.Wait, c.Drop, c.FindBooking))
    return type(command) in kinds & {c.AddItem, c.NameBooking}


def _is_unplaced(definition: Definition, message: str, findings: Findings, commands: Sequence[c.Command]) -> bool:
    """A question of which the rules made nothing. Format 1 knows no answers, and takes many for small talk."""
    language, text = definition.language, definition.language.normalise(message)
    if not language.says("question", text) or language.says("personal", text):
        return False
    may_be_answered = findings.confidence is not None and definition.answers.find(message) is not None
    return not commands or (may_be_answered and all(isinstance(one, c.Chat | c.Greet | c.Begin) for one in commands))


def _is_value(command: c.Command) -> bool:
    match command:
        case c.SetDetail() | c.Filter(operator="is" | "any" | "not") | c.Pick(row=c.RowName(position=None)):
            return True
    return False


def _target(command: c.Command) -> tuple[str | None, str]:
    match command:
        case c.SetDetail(domain=domain, slot=name) | c.Filter(domain=domain, target=name):
            return domain, name
        case c.Clarify(domain=owner, slot=name):
            return owner, name
        case c.Pick(domain=domain, row=c.RowName()):
            return domain, ""
    return None, type(command).__name__


def _is_whole_question(command: c.Command, message: str) -> bool:
    return isinstance(command, c.AskQuestion) and command.text.strip(" ?") == message.strip(" ?")


def _has_news(definition: Definition, context: Context, values: Sequence[c.Command]) -> bool:
    def held(domain: str, slot: str) -> object:
        own = definition.domains[domain]
        is_label = own.slots[slot] is own.label
        return own.label_of(context.rows.get(domain)) if is_label else context.values.get(domain, {}).get(slot)

    given = values_of(definition, values)
    return any(held(domain, slot) != value for domain, some in given.items() for slot, value in some.items())


def _distinct(commands: Iterable[c.Command]) -> tuple[c.Command, ...]:
    """Each item has commands of its own, so only those before the next item are compared."""
    kept: list[c.Command] = []
    first = 0
    for command in commands:
        first = len(kept) if isinstance(command, c.AddItem) else first
        if command not in kept[first if isinstance(command, c.TaskCommand) else 0 :]:
            kept.append(command)
    return tuple(kept)
