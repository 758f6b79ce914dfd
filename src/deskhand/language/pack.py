"""One language's words and templates: the built-in files, with an assistant's `replies.yaml` laid over it."""

import datetime
import logging
import re
from collections.abc import Hashable, Set
from functools import cache, cached_property, lru_cache
from pathlib import Path
from typing import Literal

import jinja2
from babel import Locale, UnknownLocaleError
from babel.dates import format_date
from pydantic import RootModel

from deskhand.errors import SetupError, suggest
from deskhand.language import quantities
from deskhand.language.cues import Cues, built_in_cues, compile_cue
from deskhand.language.en import quantities as english
from deskhand.language.grammar.base import Grammar
from deskhand.language.grammar.tables import TableGrammar
from deskhand.language.templates import templates_of
from deskhand.language.text import fold, has_han, key, spaced, words
from deskhand.language.zh import quantities as chinese
from deskhand.system.yaml_files import Section, read_yaml

log = logging.getLogger(__name__)

_HERE = Path(__file__).parent
_RULES = {"en": english.RULES, "zh": chinese.RULES}

# Each of these replies does a part of another's job. A user who rewrote only the other has it used for both.
_REFINES = {
    "ask_other": "ask",
    "ask_arrival": "ask_date",
    "ask_date_within": "ask_date",
    "ask_time_within": "ask_time",
    "row_alone": "row",
    "row_listed": "row",
    "offer_all": "offer_several",
    "offer_list": "offer_several",
    "offer_free": "offer_several",
    "offer_within": "offer_several",
    "offer_instead": "offer_several",
    "offer_one_free": "offer_one",
    "offer_one_instead": "offer_one",
    "shall_i_book_anyway": "shall_i_book",
    "shall_i_book_row": "shall_i_book",
    "which_row": "which_one",
    "that_time": "which_time",
    "offer_named": "offer_several",
    "needs_contact": "declined",
    "chosen": "noted",
    "invalid_length": "invalid",
    "unanswered": "cannot_tell",
    "relax_other": "relax",
    "relax_claim": "relax",
    "relax_name": "relax",
    "relax_rows": "relax",
    "too_low_for": "too_low",
    "too_high_for": "too_high",
    "too_many_units": "too_high",
    "still_nobody": "nobody_yet",
    "invalid_contact": "invalid",
    "invalid_moment": "invalid",
    "passed": "past",
    "unread": "invalid",
    "not_understood_parts": "not_understood",
    "dont_know": "cannot_tell",
}


class Role(Section):
    cues: tuple[str, ...] = ()
    noun: str | None = None
    ask: str | None = None
    phrase: str | None = None
    fact: str | None = None


class Pack(Section):
    """The sections of a user's file. The built-in ones are spread over several, each read when it is first needed."""

    replies: dict[str, str] = {}
    date_format: str = "full"
    roles: dict[str, Role] = {}
    nouns: dict[str, str] = {}
    synonyms: tuple[tuple[str, ...], ...] = ()
    cues: dict[str, tuple[str, ...]] = {}
    fillers: str = ""
    samples: dict[str, str] = {}


@cache
def _built_in(code: str, part: Literal["replies", "words", "prompts"]) -> Pack:
    return read_yaml(_HERE / code / f"{part}.yaml", Pack) if code in _RULES else Pack()


@cache
def _role_patterns() -> dict[str, str]:
    return read_yaml(_HERE / "roles.yaml", RootModel[dict[str, str]]).root


@lru_cache(maxsize=4096)
def role_of(*names: str) -> str | None:
    """The role of the first of `names` that has one."""
    patterns = _role_patterns().items()
    return next((role for name in names for role, pattern in patterns if re.fullmatch(pattern, spaced(name))), None)


_date = lru_cache(4096)(format_date)


class Language:
    def __init__(self, code: str, overrides: Path | None = None) -> None:
        try:
            self.locale = Locale.parse(code.replace("-", "_"))
        except (ValueError, UnknownLocaleError) as error:
            raise SetupError(f"language: '{code}' is not a language code, such as en, zh or de.") from error
        self.code = self.locale.language
        self.built_in = self.code in _RULES
        self.rules = _RULES.get(self.code, quantities.RULES)
        self.separator = "" if self.code in ("zh", "ja") else " "
        self.comma, self.stop = (", ", ".") if self.separator else ("，", "。")
        self._templates = templates_of(self.locale)
        self.both, self.either = self._templates.both, self._templates.either
        self._phrases = lru_cache(4096)(self._render_phrase)

        fallback, base = _built_in("en", "replies"), _built_in(self.code, "replies")
        lexicon = _built_in(self.code, "words")
        self._own = own = self._read(overrides) if overrides and overrides.exists() else Pack()
        if not self.built_in and not own.replies:
            raise SetupError(f"language: '{code}' is not built in (en and zh are), so it needs a replies.yaml.")
        self._written = {new: own.replies[old] for new, old in _REFINES.items() if old in own.replies} | own.replies
        if missing := fallback.replies.keys() - base.replies.keys() - self._written.keys():
            log.warning("%s lacks these replies, which stay English: %s", overrides, ", ".join(sorted(missing)))
        self.replies = fallback.replies | base.replies | self._written
        self.roles = base.roles | own.roles
        self.nouns = base.nouns | own.nouns
        self.fillers = frozenset(words(f"{lexicon.fillers} {own.fillers}"))
        self._date_format = own.date_format if "date_format" in own.model_fields_set else base.date_format
        self._synonyms = lexicon.synonyms + own.synonyms

    def is_rewritten(self, *replies: str) -> bool:
        """Whether the assistant's own file words any of these replies."""
        return any(name in self._written for name in replies)

    def has_own_role(self, role: str | None) -> bool:
        return role in self._own.roles

    @cached_property
    def grammar(self) -> Grammar:
        from deskhand.language.en.grammar import english_grammar

        return english_grammar() if self.code == "en" else TableGrammar(self.rules)

    @cached_property
    def samples(self) -> dict[str, str]:
        return _built_in("en", "prompts").samples | _built_in(self.code, "prompts").samples | self._own.samples

    @cached_property
    def own_cues(self) -> dict[str, re.Pattern[str]]:
        """The cues in the assistant's own file, by name, to be searched for in a normalised message."""
        return {name: compile_cue(patterns, self.code) for name, patterns in self._own.cues.items() if patterns}

    @cached_property
    def _cues(self) -> dict[str, tuple[str, ...]]:
        base, own = built_in_cues(self.code) if self.built_in else Cues(), self._own
        roles = base.roles | {name: role.cues for name, role in own.roles.items()}
        cues = {name: base.cues.get(name, ()) + own.cues.get(name, ()) for name in base.cues | own.cues}
        return cues | {f"role {name}": patterns for name, patterns in roles.items()}

    def _read(self, path: Path) -> Pack:
        own, known = read_yaml(path, Pack), _built_in("en", "replies")
        for section, written, names in (
            ("replies", own.replies, known.replies),
            ("cues", own.cues, built_in_cues("en").cues if own.cues else {}),
            ("roles", own.roles, _role_patterns()),
            ("samples", own.samples, _built_in("en", "prompts").samples if own.samples else {}),
        ):
            for name in written.keys() - names.keys():
                raise SetupError(f"{path}: {section}.{name}: unknown key. {suggest(name, names)}")
        for name, source in own.replies.items():
            allowed = self._templates.variables(known.replies[name]) | {"name"}
            self.check_template(source, allowed, f"{path}: replies.{name}")
        for name, role in own.roles.items():
            for source in filter(None, (role.ask, role.phrase, role.fact)):
                self.check_template(source, {"slot", "column", "value"}, f"{path}: roles.{name}")
        for name, patterns in (own.cues | {name: role.cues for name, role in own.roles.items()}).items():
            try:
                compile_cue(patterns, self.code)
            except re.error as error:
                raise SetupError(f"{path}: cues of {name}: not a regular expression: {error.msg}.") from error
        return own

    def check_template(self, source: str, allowed: Set[str], place: str) -> None:
        try:
            unknown = self._templates.variables(source) - allowed
        except jinja2.TemplateSyntaxError as error:
            raise SetupError(f"{place}: {error.message}") from error
        for name in unknown:
            raise SetupError(f"{place}: there is no variable '{name}'. {suggest(name, sorted(allowed))}")

    def render(self, source: str, /, **variables: object) -> str:
        return self._templates.compiled(source).render(variables).strip()

    def _render_phrase(self, source: str, variables: tuple[tuple[str, Hashable], ...]) -> str:
        return self.render(source, **dict(variables))

    def phrase(self, source: str, /, **variables: str | bool) -> str:
        """Renders a piece that recurs from turn to turn, such as a cell's."""
        return self._phrases(source, tuple(variables.items()))

    def date(self, day: datetime.date, pattern: str | None = None) -> str:
        return _date(day, pattern or self._date_format, self.locale)

    def day(self, day: datetime.date, today: datetime.date) -> str:
        """A date for a reply. It has its year only where that is in doubt."""
        has_year = "y" in self._date_format or self._date_format in ("full", "long", "medium", "short")
        if has_year or -30 <= (day - today).days < 330:
            return self.date(day)
        return self.phrase(self.replies["date_with_year"], date=self.date(day), year=str(day.year))

    def weekday(self, number: int) -> str:
        """Monday is 0."""
        return str(self.locale.days["format"]["wide"][number])

    def normalise(self, message: str) -> str:
        """The form of a message that cues and rules read."""
        return english.respell(fold(message)) if self.code == "en" else fold(message)

    def knows(self, cue: str) -> bool:
        return bool(self._cues.get(cue))

    def cue(self, name: str) -> re.Pattern[str]:
        return compile_cue(self._cues.get(name, ()), self.code)

    def compile_cues(self) -> None:
        """Does now what would otherwise slow the first message down."""
        for name in self._cues:
            self.cue(name)

    def says(self, cue: str, text: str) -> bool:
        return self.cue(cue).search(text) is not None

    def synonyms(self, phrase: str) -> tuple[str, ...]:
        return self._synonym_groups.get(key(phrase), ())

    @cached_property
    def _synonym_groups(self) -> dict[str, tuple[str, ...]]:
        return {key(phrase): group for group in self._synonyms for phrase in group}

    def content(self, text: str) -> list[str]:
        """The words of `text` that are not fillers."""
        return [word for word in words(text) if word not in self.fillers]

    def is_own(self, name: str) -> bool:
        """Whether a name can stand in a reply: a Chinese assistant's columns often have English names."""
        return self.code != "zh" or has_han(name)
