"""A message, cut into sentences and clauses, with the values that it mentions."""

import re
from dataclasses import dataclass
from datetime import date
from functools import cached_property, lru_cache
from itertools import pairwise

from deskhand.definition.domains import Domain
from deskhand.definition.slots import Slot
from deskhand.language.pack import Language
from deskhand.language.quantities import Quantity, scan
from deskhand.language.text import TOKEN, fold, has_han, one_line, spaced, stem, terms, words

Span = tuple[int, int]

_SENTENCE_END = re.compile(r"(?:(?<!\b[a-z])(?<!\b(?:mr|dr|st|ms))(?<!\bmrs)\.+(?=\s|$)|[!?;。]+)\s*")
_CLAUSE_END = re.compile(
    rf"{_SENTENCE_END.pattern}|(?<!\d),\s*|,(?!\d)\s*|\s-\s|—|\s(?=but |so |because |although |as long as )"
)


@dataclass(frozen=True)
class Mention:
    """A stretch of the message that gives a quantity, or a value of the text slot `slot`."""

    start: int
    end: int
    quantity: Quantity | None = None
    slot: Slot | None = None
    value: str = ""
    exact: bool = True

    @property
    def span(self) -> Span:
        return self.start, self.end

    def overlaps(self, span: Span) -> bool:
        return self.start < span[1] and span[0] < self.end


class Utterance:
    def __init__(self, message: str, language: Language, today: date) -> None:
        self.message = one_line(message)
        self.text = language.normalise(self.message)
        self.language = language
        self.today = today
        self.sentences = _pieces(self.text, _SENTENCE_END)
        self.clauses = _pieces(self.text, _CLAUSE_END)
        self._mentions: dict[str, list[Mention]] = {}
        # The checks ask the same of a message many times over.
        self._found: dict[str, list[Span]] = {}
        self._named: dict[tuple[str, ...], list[Span]] = {}

    def __getitem__(self, span: Span) -> str:
        return self.text[span[0] : span[1]]

    def part(self, span: Span) -> "Utterance":
        part = Utterance(self[span], self.language, self.today)
        part.message = self.message  # For the customer's own spelling of a name.
        return part

    def says(self, cue: str, span: Span | None = None) -> bool:
        return self.language.says(cue, self[span] if span else self.text)

    def find(self, cue: str) -> list[Span]:
        """Where a cue stands. It is sought clause by clause, so ^ and $ are a clause's edges."""
        if cue not in self._found:
            self._found[cue] = [
                (start + match.start(), start + match.end())
                for start, end in self.clauses
                for match in self.language.cue(cue).finditer(self.text[start:end].rstrip(" ,.!;。"))
            ]
        return self._found[cue].copy()

    def affirms(self, cue: str) -> bool:
        """Whether the message has the cue, and not as in "don't cancel"."""
        return any(not self.is_negated(span) for span in self.find(cue))

    def sentence_at(self, position: int) -> Span:
        return next((span for span in self.sentences if position < span[1]), (0, len(self.text)))

    def clause_at(self, position: int) -> Span:
        return next((span for span in self.clauses if position < span[1]), (0, len(self.text)))

    def before(self, span: Span, count: int) -> Span:
        """Up to `count` tokens before `span` in its clause."""
        tokens = list(TOKEN.finditer(self.text, self.clause_at(span[0])[0], span[0]))[-count:]
        return tokens[0].start() if tokens else max(span[0] - 1, 0), span[0]

    def after(self, span: Span, count: int) -> Span:
        tokens = list(TOKEN.finditer(self.text, span[1], self.clause_at(span[1] - 1)[1]))[:count]
        return span[1], tokens[-1].end() if tokens else span[1]

    def is_negated(self, span: Span) -> bool:
        """Whether a negation stands next to `span`, with nothing but fillers between."""
        start, end = self.clause_at(span[0])
        negations = list(self.language.cue("not_before").finditer(self.text, start, span[0]))
        if negations and not self.language.content(between := self.text[negations[-1].end() : span[0]]):
            sentence = self.sentence_at(span[0])
            if self.says("disbelief", sentence) and not self.says("request", sentence):
                return False
            near = len(words(between)) <= 4 and not self.language.says("subject", between)  # "Except I need five."
            return near and not self.says("no_preference", (negations[-1].start(), span[0]))
        following = self.language.cue("not_after").match(self.text[span[1] : end].lstrip(" 的"))
        return following is not None and not self.language.content(following.string[following.end() :])

    def is_past(self, span: Span) -> bool:
        """Whether `span` tells of something that happened, and asks for nothing."""
        return self.recounts(span) and not self.is_request(span)

    def recounts(self, span: Span) -> bool:
        """Whether `span` is in the past tense. "I'm in town and headed to Stansted" is not."""
        if self.says("past", span):
            return True
        forms = [found.start() for found in self.language.cue("past_form").finditer(self.text, *span)]
        leads = [(self.clause_at(start)[0], start) for start in forms]
        return any(not self.says("ongoing", lead) and not self.says("place_lead", lead) for lead in leads)

    def is_request(self, span: Span | None = None) -> bool:
        return self.says("request", span) or self.says("question", span)

    def locate(self, phrase: str) -> Span | None:
        """Where `phrase` stands, whatever its case and punctuation."""
        found = _pattern(phrase).search(self.text)
        if not found and has_han(phrase) and (start := self.text.find(fold(phrase))) >= 0:
            return start, start + len(fold(phrase))
        return found.span() if found else None

    @cached_property
    def terms(self) -> list[tuple[str, int, int]]:
        return terms(self.text)

    def naming(self, *phrases: str) -> list[Span]:
        """Where the message has a meaningful word of `phrases`, or a synonym of one."""
        if phrases not in self._named:
            self._named[phrases] = self._naming(phrases)
        return self._named[phrases].copy()

    def _naming(self, phrases: tuple[str, ...]) -> list[Span]:
        wanted, synonyms = _meanings(self.language, phrases)
        spans = [span for synonym in synonyms if (span := self.locate(synonym))]
        # A longer word may hold a shorter: "physio" and "physiotherapist".
        long = [term for term in wanted if len(term) > 4]
        for term, start, end in self.terms:
            if term in wanted or (len(term) > 4 and any(term.startswith(o) or o.startswith(term) for o in long)):
                spans.append((start, end))
        return sorted(set(spans))

    def naming_slot(self, slot: Slot, described: bool = True) -> list[Span]:
        """Where the message refers to a slot: by its name, its column, its role or, if `described`, its description."""
        names = [slot.name, slot.column or "", slot.description if described else ""]
        return sorted({*self.naming(*names), *self.find(f"role {slot.role}")})

    def mentions(self, domain: Domain) -> list[Mention]:
        if domain.name not in self._mentions:
            spotted = [
                Mention(found.start, found.end, None, slot, found.value, found.exact)
                for slot in domain.slots.values()
                if (vocabulary := domain.vocabulary(slot))
                for found in vocabulary.spot(self.text)
            ]
            named = [mention for mention in spotted if not any(_beats(other, mention) for other in spotted)]
            # Digits and number words inside a name ("Studio 54") are no quantity.
            taken = [m.span for m in named if m.exact and not self._is_quantity(m)]
            quantities = self._quantities
            if any(mention.overlaps(span) for mention in quantities for span in taken):
                quantities = self._scanned(taken)
            named = [m for m in named if m.exact or not any(other.overlaps(m.span) for other in quantities)]
            self._mentions[domain.name] = sorted(named + quantities, key=lambda mention: mention.span)
        return self._mentions[domain.name]

    def _is_quantity(self, mention: Mention) -> bool:
        return any(item.start <= mention.start and mention.end <= item.end for item in self._quantities)

    @cached_property
    def _quantities(self) -> list[Mention]:
        return self._scanned([])

    def _scanned(self, taken: list[Span]) -> list[Mention]:
        found = scan(self.text, self.today, self.language.rules, taken)
        return [Mention(item.start, item.end, item.quantity) for item in found]

    def resembles(self, value: str) -> bool:
        """Whether a word begins as `value` does, as "Thailand" does for "thai" and "Italy" for "italian"."""
        if has_han(value):  # 日本 for 日语, and 四川 for 川菜
            return value[0] in self.language.content(self.text)
        opening = stem(fold(value))[:4]
        return any(term.startswith(opening) for term, _, _ in self.terms)


@lru_cache(maxsize=4096)
def _meanings(language: Language, phrases: tuple[str, ...]) -> tuple[set[str], list[str]]:
    """The terms of the meaningful words in `phrases`, and those words' synonyms."""
    found = [
        (term, word)
        for folded in map(fold, map(spaced, phrases))
        for term, start, end in terms(folded)
        if language.content(word := folded[start:end])
    ]
    return {term for term, _ in found}, [synonym for _, word in found for synonym in language.synonyms(word)]


@lru_cache(maxsize=4096)
def _pattern(phrase: str) -> re.Pattern[str]:
    tokens = [re.escape(token).replace("'", "'?") for token in words(phrase)]
    edge = "" if has_han(phrase) else r"(?![a-z0-9])"
    return re.compile(rf"(?<![a-z0-9]){r'[^a-z0-9]{0,3}?'.join(tokens)}{edge}" if tokens else "(?!)")


def _beats(one: Mention, other: Mention) -> bool:
    """Of two overlapping mentions the longer stands, unless it is a misspelling that adds next to nothing."""
    if one.span == other.span or (one.overlaps(other.span) and one.value == other.value and one.exact != other.exact):
        return one.exact and not other.exact
    if not one.overlaps(other.span):
        return False
    lengths = [m.end - m.start - (0 if m.exact else 1.5 if has_han(m.value) else 3.5) for m in (one, other)]
    return lengths[0] > lengths[1]


def _pieces(text: str, ending: re.Pattern[str]) -> list[Span]:
    cuts = sorted({0, *(match.end() for match in ending.finditer(text)), len(text)})
    return list(pairwise(cuts))
