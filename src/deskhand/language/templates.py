"""The Jinja templates of a locale. Each is compiled once, however many assistants use it."""

import re
from collections.abc import Sequence
from functools import cache, lru_cache

import jinja2
from babel import Locale
from babel.lists import format_list
from jinja2 import meta
from jinja2.sandbox import SandboxedEnvironment

from deskhand.language.en import inflection
from deskhand.language.text import lower_first, upper_first

_FILTERS = {
    "a": inflection.with_article,
    "the": inflection.definite,
    "parts": lambda cell: re.split(r"\s*[,;|、，；]\s*", cell),
    "singular": inflection.singular,
    "counted": inflection.counted,
    "upper_first": upper_first,
    "lower_first": lower_first,
}


class Templates:
    def __init__(self, locale: Locale) -> None:
        self._list_locale = Locale("en", "GB") if locale == Locale("en") else locale
        self._jinja = SandboxedEnvironment(undefined=jinja2.StrictUndefined)
        self._jinja.filters |= {"both": self.both, "either": self.either, **_FILTERS}
        self._jinja.tests["plural"] = inflection.is_plural
        self.compiled = lru_cache(4096)(self._jinja.from_string)
        self.variables = lru_cache(4096)(self._variables)

    def _variables(self, source: str) -> frozenset[str]:
        return frozenset(meta.find_undeclared_variables(self._jinja.parse(source)))

    def both(self, items: Sequence[str]) -> str:
        return format_list(list(items), locale=self._list_locale)

    def either(self, items: Sequence[str]) -> str:
        return format_list(list(items), "or", locale=self._list_locale)


@cache
def templates_of(locale: Locale) -> Templates:
    return Templates(locale)
