"""Phrases that name something: a row, a listed value, or words to keep as they are typed."""

from deskhand.catalog.answers.rows import described
from deskhand.catalog.cells import Value
from deskhand.catalog.vocabulary import Vocabulary
from deskhand.definition.domains import Domain
from deskhand.definition.slots import DONTCARE
from deskhand.language.grammar.values import Position
from deskhand.language.text import key, spaced, stem, words
from deskhand.understanding import commands as c
from deskhand.understanding.proposal import Phrase
from deskhand.understanding.validation.evidence import Evidence
from deskhand.understanding.validation.spans import meaning_of


def row_name(evidence: Evidence, domain: Domain, phrase: Phrase) -> c.RowName:
    """Of several rows that the words fit, those on offer are meant."""
    said, context = evidence.said(phrase), evidence.context
    if phrase.target.domain is None:
        count = len(context.times if context.awaiting == "times" else context.offered)
        meaning = meaning_of(evidence, phrase, "position")
        place = (
            (meaning.among(count) if meaning.index is None else meaning.index)
            if isinstance(meaning, Position)
            else None
        )
        return c.RowName(said, position=place)
    labels = domain.table.named(said) if domain.table else ()
    if len(labels) > 1 and context.domain == domain.name:
        labels = tuple(label for label in labels if label in context.offered) or labels
    if not labels and (implied := _implied(evidence, phrase)) and _may_mean(evidence, domain, said, str(implied)):
        labels = (str(implied),)
    return c.RowName(said, labels)


def _may_mean(evidence: Evidence, domain: Domain, said: str, label: str) -> bool:
    """Or a name that the table lacks would be booked as whichever row the tracker guesses."""
    return is_noun(evidence, domain, said) or label in map(domain.label_of, described(domain, said))


def on_row(evidence: Evidence, domain: Domain, phrase: Phrase) -> list[c.Command]:
    row = row_name(evidence, domain, phrase)
    if phrase.target.domain is None:
        offered = evidence.context.offered
        if row.position is None:
            is_need = evidence.context.awaiting == "pick" and evidence.definition.language.content(row.said)
            if is_need and phrase.sign == "is":  # "The adult one."
                return [c.Describe(domain.name, row.said)]
            return evidence.refuse(phrase, "not a position")
        if phrase.sign != "not":
            return [c.Pick(domain.name, row)]
        row = c.RowName(row.said, offered[row.position :][:1])
    elif (not row.labels or _is_also_kind(evidence, domain, row)) and (filters := _as_filter(evidence, domain, phrase)):
        return filters
    if phrase.sign == "not":
        return [c.Filter(domain.name, domain.label.name, "not", row.labels)] if domain.label and row.labels else []
    return [
        c.Begin(domain.name) if not row.labels and is_noun(evidence, domain, row.said) else c.Pick(domain.name, row)
    ]


def is_unknown(evidence: Evidence, command: c.Command) -> bool:
    """Whether it asks for a row or a listed value that the table does not have."""
    match command:
        case c.Pick(row=c.RowName(labels=(), position=None)):
            return True
        case c.Filter(domain=name, target=target, operator="is", values=(str(value),)):
            domain = evidence.definition.domains[name]
            vocabulary = domain.vocabulary(domain.slots[target]) if target in domain.slots else None
            return vocabulary is not None and not vocabulary.exact(value)
    return False


def _is_also_kind(evidence: Evidence, domain: Domain, row: c.RowName) -> bool:
    """Unless it is on offer, "Private room" is not meant by "a private room", nor "The Centre Inn" by "centre"."""
    is_whole = any(key(label) == key(row.said) for label in row.labels)
    kinds = (domain.vocabulary(slot) for slot in domain.having("search") if slot.role == "kind" or not is_whole)
    is_offered = not set(row.labels).isdisjoint(evidence.context.offered)
    return not is_offered and any(kind and kind.exact(row.said) for kind in kinds)


def is_noun(evidence: Evidence, domain: Domain, said: str) -> bool:
    """Whether the words only say what kind of thing the domain has: "a hotel"."""
    nouns = words(" ".join([spaced(domain.name), *domain.synonyms, spaced(domain.label.name if domain.label else "")]))
    return set(map(stem, evidence.definition.language.content(said))) <= set(map(stem, nouns))


def on_listed(evidence: Evidence, domain: Domain, phrase: Phrase, vocabulary: Vocabulary) -> list[c.Command]:
    said, name, slot = evidence.said(phrase), phrase.target.name, domain.slots.get(phrase.target.name)
    if _is_row_named(evidence, domain) and is_noun(evidence, domain, said):  # "A hotel called Avalon" may be an inn.
        return []
    values: tuple[Value, ...] = vocabulary.matching(said)
    implied = _implied(evidence, phrase)
    if implied and not vocabulary.exact(said) and (len(values) != 1 or implied in values):
        values = (implied,)
    if not values:
        if (labels := domain.table.named(said) if domain.table else ()) and phrase.sign == "is":
            return [c.Pick(domain.name, c.RowName(said, labels))]
        if filters := _as_filter(evidence, domain, phrase):
            return filters
        if phrase.sign == "not" or is_noun(evidence, domain, said):
            return [c.Begin(domain.name)]
        if not slot:
            return [c.Describe(domain.name, said)]
    if phrase.sign == "not":
        return [c.Filter(domain.name, name, "not", values)]
    if slot and slot.purpose == "book":
        if len(values) != 1:
            return [c.Clarify(domain.name, name, "ambiguous" if values else "invalid", said, values)]
        return [evidence.set(domain, slot, values[0], said)]
    return [c.Filter(domain.name, name, "one_of" if values[1:] else "is", values or (said,))]


def _is_row_named(evidence: Evidence, domain: Domain) -> bool:
    return domain.label is not None and evidence.is_marked(domain, domain.label)


def _as_filter(evidence: Evidence, domain: Domain, phrase: Phrase) -> list[c.Command]:
    """The words may spell a value of another slot than the one that they were marked for."""
    for slot in domain.having("search"):
        if (vocabulary := domain.vocabulary(slot)) and len(values := vocabulary.matching(evidence.said(phrase))) == 1:
            return [c.Filter(domain.name, slot.name, "not" if phrase.sign == "not" else "is", values)]
    return []


def _implied(evidence: Evidence, phrase: Phrase) -> Value | None:
    """The tracker gives a slot one listed value, so it can only be that of a sole phrase."""
    value = evidence.proposal.implied.get(phrase.target)
    is_sole = sum(other.target == phrase.target for other in evidence.proposal.phrases) == 1
    return value if is_sole and value != DONTCARE else None
