"""Finds the words of a message that could mean something in a definition: its values, rows and names.

It chooses nothing. One index serves all the domains, so a message is scanned once however many there are.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal, NamedTuple

from rapidfuzz import process
from rapidfuzz.distance import OSA

from deskhand.catalog.table import Query
from deskhand.definition.domains import Definition, Domain
from deskhand.definition.slots import Slot
from deskhand.language.text import key, spaced, stem
from deskhand.understanding.proposal import Target

_WORD = re.compile(r"[^\W\d_]+|\d+|\S")
_LONGEST_VALUE = 12  # words
_OPENING = 4  # letters, that two words of one root share at the least
_ROWS_SAMPLED, _VALUES_SPLIT = 2000, 20_000

Likeness = Literal["name", "near", "part", "value"]


class Word(NamedTuple):
    text: str
    start: int
    end: int


class Mention(NamedTuple):
    """Words `first` to `last`, both included. A domain's own name has the target ""."""

    first: int
    last: int
    target: Target
    likeness: Likeness
    value: str = ""


@dataclass(frozen=True, eq=False)
class Field:
    """A slot, or a public column that no slot reads."""

    target: Target
    slot: Slot | None
    column: str | None
    values: Sequence[str]
    is_list: bool = False
    is_prose: bool = False


def split(text: str) -> list[Word]:
    """Letters and digits part, so that "2ppl" and "sat10am" can be marked apart."""
    return [Word(match[0], *match.span()) for match in _WORD.finditer(text)]


class Lexicon:
    def __init__(self, definition: Definition) -> None:
        self._fillers = definition.language.fillers
        self.fields = {name: list(_fields(domain)) for name, domain in definition.domains.items()}
        self._values: dict[str, dict[Target, str]] = defaultdict(dict)
        self._parts: dict[str, set[Target]] = defaultdict(set)
        self._names: dict[str, set[Target]] = defaultdict(set)
        for name, domain in definition.domains.items():
            self._note(self._names, Target(name, ""), [spaced(name), *domain.synonyms])
            for field in self.fields[name]:
                self._index(domain, field)
        self._by_initial: dict[str, list[str]] = defaultdict(list)
        for part in self._parts:
            self._by_initial[part[0]].append(part)
        self._by_opening: dict[str, list[str]] = defaultdict(list)
        for spelling in self._values:
            self._by_opening[spelling[:_OPENING]].append(spelling)
        self._near = lru_cache(4096)(self._find_near)
        self.allusions = lru_cache(256)(self._find_allusions)

    def _index(self, domain: Domain, field: Field) -> None:
        self._note(self._names, field.target, [spaced(field.target.name), spaced(field.column or "")])
        if field.slot and field.slot.type != "text":
            return
        worded = [value for value in field.values[:_VALUES_SPLIT] if not value[:1].isdigit() or field.slot]
        self._note(self._parts, field.target, worded)
        vocabulary = domain.vocabulary(field.slot) if field.slot else None
        spellings: Mapping[str, str] = vocabulary.spellings if vocabulary else {key(v): v for v in worded}
        for spelling, value in spellings.items() if not field.is_prose else ():
            if field.slot or spelling not in ("yes", "no"):
                self._values[spelling][field.target] = value

    def _note(self, index: dict[str, set[Target]], target: Target, texts: Iterable[str]) -> None:
        for word in {word for text in texts for word in _WORD.findall(text)}:
            if len(bare := _key(word)) > 1 and bare not in self._fillers:
                index[stem(bare)].add(target)

    def mentions(self, words: Sequence[Word]) -> Iterator[Mention]:
        """The weaker likenesses of a word come first."""
        keys = [_key(word.text) for word in words]
        for at, bare in enumerate(keys):
            if bare and bare not in self._fillers:
                root = stem(bare)
                yield from (Mention(at, at, target, "name") for target in self._names.get(root, ()))
                if root in self._parts:
                    yield from (Mention(at, at, target, "part") for target in self._parts[root])
                elif len(root) > 3 and root.isalpha():
                    yield from (Mention(at, at, target, "near") for target in self._near(root))
        for first, opening in enumerate(keys):
            joined = ""
            for last in range(first, min(first + _LONGEST_VALUE, len(keys))) if opening else ():
                joined += keys[last]
                found = keys[last] and (self._values.get(joined) or self._values.get(joined.removesuffix("s")))
                # The "m" of "I'm" is no size.
                if found and not (len(joined) < 3 and first and words[first - 1].text in "'’"):
                    yield from (Mention(first, last, target, "value", value) for target, value in found.items())

    def _find_allusions(self, talk: str) -> list[Mention]:
        """The values that small talk names, or whose root one of its words has: Thailand's is that of "thai"."""
        words = split(talk)
        found = [mention for mention in self.mentions(words) if mention.value]
        for at, bare in enumerate(_key(word.text) for word in words):
            for spelling in self._by_opening.get(bare[:_OPENING], ()) if len(bare) > _OPENING else ():
                shared = min(len(bare), len(spelling)) - 1
                if bare[:shared] == spelling[:shared] and len(spelling) <= len(bare) + _OPENING:
                    found += [Mention(at, at, target, "near", v) for target, v in self._values[spelling].items()]
        return found

    def _find_near(self, root: str) -> frozenset[Target]:
        # People seldom miss a word's first letter, and many words differ only there.
        near = process.extract(
            root, self._by_initial.get(root[0], ()), scorer=OSA.distance, score_cutoff=1 + (len(root) > 6), limit=3
        )
        return frozenset(target for part, _, _ in near if len(part) > 3 for target in self._parts[part])


_key = lru_cache(16_384)(key)


def _fields(domain: Domain) -> Iterator[Field]:
    rows = domain.table.rows(Query(), _ROWS_SAMPLED) if domain.table else []

    def cells(column: str | None) -> list[str]:
        return [cell for cell, _ in Counter(filter(None, (row.get(column or "") for row in rows))).most_common()]

    for slot in domain.slots.values():
        vocabulary = domain.vocabulary(slot)
        values = vocabulary.values if vocabulary else [*map(str, slot.values)] or cells(slot.column)
        column = slot.column or (slot.name if slot.name in domain.tell and not domain.table else None)
        yield Field(Target(domain.name, slot.name), slot, column, values, slot.match == "contains")
    for column in domain.tell:
        if column not in domain.slots and not domain.slot_of(column):
            typed = domain.table.columns.get(column) if domain.table else None
            values = typed.vocabulary.values if typed and typed.vocabulary else cells(column)
            kind = typed.type if typed else "text"
            yield Field(Target(domain.name, column), None, column, values, kind == "list", kind == "prose")


@lru_cache(maxsize=64)
def _lexicon(definition: Definition, _tables: tuple[object, ...]) -> Lexicon:
    return Lexicon(definition)


def lexicon_of(definition: Definition) -> Lexicon:
    """Built again when a table has been reloaded."""
    return _lexicon(definition, tuple(domain.table for domain in definition.domains.values()))
