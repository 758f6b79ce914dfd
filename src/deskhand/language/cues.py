"""Cues are regular expressions over folded text, matched as whole words."""

import re
from functools import cache
from pathlib import Path

from deskhand.language.text import HAN, fold
from deskhand.system.yaml_files import Section, read_yaml

_LETTER = rf"[^\W_{HAN}]"
# Between two letters there is no word's edge, except in Chinese, which has no spaces.
_EDGE = rf"(?:(?<!{_LETTER})|(?!{_LETTER}))"
# Python takes a millisecond to compile each range of Chinese characters, which at the start adds up to half a second.
_ENGLISH_EDGE = r"(?:(?<![^\W_])|(?![^\W_]))"
_NEVER = re.compile("(?!)")


class Cues(Section):
    cues: dict[str, tuple[str, ...]] = {}
    roles: dict[str, tuple[str, ...]] = {}


@cache
def built_in_cues(code: str) -> Cues:
    return read_yaml(Path(__file__).parent / code / "cues.yaml", Cues)


@cache
def compile_cue(patterns: tuple[str, ...], code: str) -> re.Pattern[str]:
    # An apostrophe may be left out, except where that makes another word ("went", "well", "were") or in a look-behind.
    options = [re.sub(r"(?<=[a-z]n)'(?=t)|(?<=hat|let)'|(?<=^i)'(?=m)", "'?", _folded(p)) for p in patterns]
    if not options:
        return _NEVER
    edge = _ENGLISH_EDGE if code == "en" else _EDGE
    return re.compile(f"{edge}(?:{'|'.join(sorted(options, key=len, reverse=True))}){edge}")


def _folded(pattern: str) -> str:
    """Folds a pattern's letters as messages are folded, and leaves its escapes alone."""
    return re.sub(r"\\.|[^\\]+", lambda part: part[0] if part[0].startswith("\\") else fold(part[0]), pattern)
