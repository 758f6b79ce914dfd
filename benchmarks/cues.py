"""Counts the cues on the default path of a checkout: each alternative of each regular expression that it uses.

    python benchmarks/cues.py CHECKOUT

It plays the English conversations of evaluation/ with no language model, and notes every pattern that Deskhand's own
modules hand to `re`. `compiled` counts them all. `heard` counts those that were run on a customer's words, in whatever
package, and so leaves out those that only read a table's headers and cells. Plain lists of words are not seen, nor is
a pattern that none of these conversations reaches.
"""

import re
import sys
from collections import Counter
from pathlib import Path

import yaml
from checkouts import use

_READERS = re.compile(r"deskhand\.(understanding|dialogue|language)\.")
_EXEMPT = re.compile(r"deskhand\.language\.(english|chinese|quantities|grammar|en\.|zh\.)|\.consent")
_NO_CHOICE = re.compile(r"\(\?:\(\?<!\[.*?\]\)\|\(\?!\[.*?\]\)\)|\\.|\[(?:\\.|[^\]])*\]")  # Word edges, escapes, sets.
_TEXT_AT = dict.fromkeys(("search", "match", "fullmatch", "findall", "finditer", "split"), 0) | {"sub": 1, "subn": 1}
_SHORTEST = 4  # letters. A shorter text is in some message by chance.


def alternatives(pattern):
    return 1 + _NO_CHOICE.sub("", pattern).count("|")


def letters(text):
    return "".join(filter(str.isalnum, text.lower()))


class Watch:
    """The patterns that are used from now on, each with the first module that used it."""

    def __init__(self):
        self.compiled, self.heard = {}, set()
        self.message = self.business = ""
        self._compile, re._compile = re._compile, self._noting

    def _noting(self, pattern, flags):
        if isinstance(pattern, WatchedPattern):
            return pattern
        module, compiled = sys._getframe(2).f_globals["__name__"], self._compile(pattern, flags)
        if not isinstance(pattern, str) or not module.startswith("deskhand."):
            return compiled
        self.compiled.setdefault(pattern, module)
        return WatchedPattern(compiled, self)

    def ran(self, pattern, text):
        """A text is the customer's if it is a part of the message or holds it, and is not in the business's files."""
        if self.message and pattern not in self.heard and len(text := letters(text)) >= _SHORTEST:
            is_said = text in self.message or (len(self.message) > 3 * _SHORTEST and self.message in text)
            if is_said and text not in self.business:
                self.heard.add(pattern)


class WatchedPattern:
    def __init__(self, compiled, watch):
        self._compiled, self._watch = compiled, watch

    def __getattr__(self, name):
        def run(*arguments, **options):
            self._watch.ran(self._compiled.pattern, arguments[_TEXT_AT[name]])
            return getattr(self._compiled, name)(*arguments, **options)

        return run if name in _TEXT_AT else getattr(self._compiled, name)


def play(checkout, watch):
    from deskhand import Assistant

    for path in sorted(checkout.glob("evaluation/*/conversations.yaml")):
        if yaml.safe_load(path.with_name("assistant.yaml").read_bytes()).get("language", "en") == "en":
            written = yaml.load(path.read_bytes(), yaml.BaseLoader)
            own = (path.with_name("assistant.yaml"), *path.parent.glob("*.csv"))
            watch.message, watch.business = "", letters("".join(file.read_text("utf-8", "replace") for file in own))
            with Assistant(path.parent, model="none", store=":memory:") as desk:
                for number, conversation in enumerate(written["conversations"]):
                    for turn in conversation["turns"]:
                        watch.message = letters(turn["say"])
                        desk.send(turn["say"], conversation=str(number))


def main(checkout):
    watch = Watch()
    use(Path(checkout))
    play(Path(checkout), watch)
    compiled, heard = Counter(), Counter()
    for pattern, module in watch.compiled.items():
        compiled[module] += alternatives(pattern)
        heard[module] += alternatives(pattern) * (pattern in watch.heard)

    def show(label, modules):
        print(f"{sum(map(compiled.get, modules)):8}{sum(map(heard.get, modules)):7}  {label}")

    print("compiled  heard")
    for module, _ in compiled.most_common():
        if heard[module] or _READERS.match(module):
            show(module + "  (grammar or consent)" * bool(_EXEMPT.search(module)), [module])
    outside = [module for module in compiled if not _EXEMPT.search(module)]
    show("in the grammar and consent", compiled.keys() - outside)
    show("outside them, in understanding, dialogue and language", list(filter(_READERS.match, outside)))
    show("outside them, in all packages", outside)


if __name__ == "__main__":
    main(*sys.argv[1:])
