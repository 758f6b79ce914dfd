"""Counts the cues on the default path of a checkout: each alternative of each regular expression that it uses.

    python benchmarks/cues.py CHECKOUT

It plays the English conversations of evaluation/ with no language model, and notes every pattern that Deskhand's own
modules hand to `re`. Plain lists of words are not seen. Read the totals beside the table of modules.
"""

import re
import sys
from collections import Counter
from pathlib import Path

import yaml
from checkouts import use

# Modules that read customers' words, and those among them that are the grammar of quantities or consent.
_READERS = re.compile(r"deskhand\.(understanding|dialogue|language)\.")
_EXEMPT = re.compile(r"deskhand\.language\.(english|chinese|quantities|grammar|en\.|zh\.)|\.consent")
_NO_CHOICE = re.compile(r"\(\?:\(\?<!\[.*?\]\)\|\(\?!\[.*?\]\)\)|\\.|\[(?:\\.|[^\]])*\]")  # Word edges, escapes, sets.


def alternatives(pattern):
    return 1 + _NO_CHOICE.sub("", pattern).count("|")


def watch():
    """The patterns that are used from now on, each with the first module that used it."""
    used, compile_pattern = {}, re._compile

    def noting(pattern, flags):
        module = sys._getframe(2).f_globals["__name__"]
        if isinstance(pattern, str) and module.startswith("deskhand."):
            used.setdefault(pattern, module)
        return compile_pattern(pattern, flags)

    re._compile = noting
    return used


def play(checkout):
    from deskhand import Assistant

    for path in sorted(checkout.glob("evaluation/*/conversations.yaml")):
        if yaml.safe_load(path.with_name("assistant.yaml").read_bytes()).get("language", "en") == "en":
            written = yaml.load(path.read_bytes(), yaml.BaseLoader)
            with Assistant(path.parent, model="none", store=":memory:") as desk:
                for number, conversation in enumerate(written["conversations"]):
                    for turn in conversation["turns"]:
                        desk.send(turn["say"], conversation=str(number))


def main(checkout):
    used = watch()
    use(Path(checkout))
    play(Path(checkout))
    counts = Counter()
    for pattern, module in used.items():
        counts[module] += alternatives(pattern)
    readers = {module: count for module, count in counts.most_common() if _READERS.match(module)}
    for module, count in readers.items():
        print(f"{count:6}  {module}{'  (grammar or consent)' if _EXEMPT.search(module) else ''}")
    print(f"{sum(n for module, n in readers.items() if not _EXEMPT.search(module)):6}  outside the grammar and consent")
    print(f"{counts.total() - sum(readers.values()):6}  in other packages, such as those that read tables")


if __name__ == "__main__":
    main(*sys.argv[1:])
