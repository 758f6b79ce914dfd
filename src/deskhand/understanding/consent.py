"""Decides whether a message is an unmixed yes to the summary that was shown. No tracker's word can make it one."""

import re
from collections.abc import Mapping
from functools import cache
from pathlib import Path

import deskhand.language
from deskhand.language.pack import Language
from deskhand.language.text import HAN, fold
from deskhand.system.yaml_files import Section, read_yaml

SUMMARIES = ("book", "change", "cancel")
_MOST_OTHER_WORDS, _MOST_WORDS_BEFORE = 12, 2
_TOKEN = re.compile(rf"[{HAN}]|[^\W_{HAN}]+|[^\w\s]")
# Marks that change nothing, with the selectors that give an emoji its style and skin tone.
_IDLE = re.compile("[:;=]-?[)d]|\\bx+\\b|['.,!:;。、~\\-\ufe0f\U0001f3fb-\U0001f3ff]")


class _Lists(Section):
    assent: tuple[str, ...]
    orders: Mapping[str, tuple[str, ...]]
    courtesies: tuple[str, ...]
    doubts: tuple[str, ...]
    nods: tuple[str, ...] = ()
    openers: tuple[str, ...] = ()
    enquiries: tuple[str, ...] = ()


@cache
def _any_of(entries: tuple[str, ...]) -> re.Pattern[str]:
    spaced = sorted((" ".join(_TOKEN.findall(entry)) for entry in entries), key=len, reverse=True)
    return re.compile(rf"(?<!\S)(?:{'|'.join(map(re.escape, spaced)) or '(?!)'})(?!\S)")


@cache
def _lists(code: str) -> _Lists:
    return read_yaml(Path(deskhand.language.__file__).parent / code / "consent.yaml", _Lists)


def _tokens(text: str) -> str:
    return " ".join(_TOKEN.findall(_IDLE.sub(lambda mark: "" if mark[0] == "'" else " ", text)))


def only_enquires(language: Language, message: str) -> bool:
    """Whether a message that a tracker took for a request to book may ask a price or call it off instead."""
    lists, text = _lists(language.code if language.built_in else "en"), _tokens(fold(message))
    enquiry, order = _any_of(lists.enquiries).search(text), _any_of(lists.orders["book"]).search(text)
    return enquiry is not None and (order is None or enquiry.start() < order.start())


@cache
def _patterns(code: str, summary: str, is_repeated: bool) -> tuple[re.Pattern[str], ...]:
    lists = _lists(code)
    firm = (*lists.assent, *lists.orders[summary])
    harmless = (*firm, *lists.nods, *lists.courtesies)
    return tuple(map(_any_of, (firm if is_repeated else (*firm, *lists.nods), harmless, lists.doubts, lists.openers)))


def is_consent(language: Language, message: str, summary: str, backed: bool, is_repeated: bool = False) -> bool:
    """Either every word is a yes or a courtesy, or the tracker has `backed` a yes that opens a few harmless words.

    `message` is without the phrases that only say the summary's values again. Where the summary `is_repeated` after
    something else, such as an answer, a mere "ok" may be to that, and is not enough.
    """
    own, text = language.own_cues, language.normalise(message)
    if any(name in own and own[name].search(text) for name in ("no", "hesitation")):
        return False
    if not language.built_in and "yes" not in own:  # There is no list to go by.
        return backed and "?" not in text
    text = _tokens(own["yes"].sub(" yes ", text) if "yes" in own else fold(message))
    assent, harmless, doubts, openers = _patterns(language.code if language.built_in else "en", summary, is_repeated)
    if not (first := assent.search(text)) or openers.match(text):
        return False
    if not (rest := harmless.sub("", text).split()):
        return True
    opens = len(harmless.sub("", text[: first.start()]).split()) <= _MOST_WORDS_BEFORE
    is_plain = all(map(str.isalpha, rest)) and not doubts.search(" ".join(rest))
    return backed and opens and is_plain and len(rest) <= _MOST_OTHER_WORDS
