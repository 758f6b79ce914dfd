"""Plays whole sets of messages, and counts the verdicts."""

import json
import random
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import ExitStack
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from deskhand import Assistant
from deskhand.benchmarks.messages.cases import Case
from deskhand.benchmarks.messages.public_sets import PUBLIC_SETS
from deskhand.benchmarks.messages.stays import read_stays
from deskhand.benchmarks.messages.verdicts import VERDICTS, Played, Verdict, play
from deskhand.benchmarks.multiwoz.files import DataFolder
from deskhand.errors import SetupError, suggest

STAYS = "stays"
SETS = (*PUBLIC_SETS, STAYS)


def read_sets(data: Path, stays: Path, split: str, names: Sequence[str], most: int | None) -> dict[str, list[Case]]:
    """With no `names`, all that the split has. A sample of `most` is fixed, and part of any larger one."""
    if not names:
        names = [STAYS] if split == "test" else SETS if stays.is_dir() else list(PUBLIC_SETS)
    sets = {}
    for name in names:
        if name not in SETS:
            raise SetupError(f"--set: there is no '{name}'. {suggest(name, SETS)}")
        if name != STAYS and split == "test":
            raise SetupError(f"--split: {name} has only a dev part here.")
        cases = list(read_stays(stays, split) if name == STAYS else PUBLIC_SETS[name](DataFolder(data)))
        order = random.Random(0).sample(range(len(cases)), len(cases))
        sets[name] = [cases[at] for at in sorted(order[:most])]
    return sets


@dataclass(frozen=True)
class Shares:
    played: Mapping[str, Sequence[Played]]

    def to_dict(self) -> dict[str, Any]:
        """For each set, the percentages of its messages, and of each kind of value and of move."""
        return {name: _figures(played) for name, played in self.played.items()}

    def lines(self) -> Iterator[str]:
        yield f"{'':<26}{'n':>6}{'right':>9}{'missed':>9}{'silently wrong':>16}"
        for name, figures in self.to_dict().items():
            yield _line(name, figures["messages"])
            yield from (_line(f"  {kind}", shares) for kind, shares in figures["kinds"].items())
            if figures["not_reached"]:
                yield f"  {figures['not_reached']} count as missed because the messages before them were misread."

    def errors(self) -> Iterator[str]:
        """A line of JSON for each message that was not read right."""
        for name, played in self.played.items():
            for one in (one for one in played if one.verdict != "right"):
                case = one.case
                wanted = case.kind or {slot: sorted(accepted, key=str) for slot, accepted in case.values.items()}
                line = {"set": name, "id": case.id, "verdict": one.verdict, "say": case.say, "wanted": wanted}
                outcome = {"found": one.found, "reply": one.reply, "earlier": case.setting.earlier}
                yield json.dumps({**line, **outcome}, ensure_ascii=False)


def run(
    sets: Mapping[str, Sequence[Case]],
    open_assistant: Callable[[Path], Assistant],
    advance: Callable[[int], object] = int,
) -> Shares:
    played: dict[str, list[Played]] = {name: [] for name in sets}
    with ExitStack() as opened:
        assistant_in = cache(lambda folder: opened.enter_context(open_assistant(folder)))
        for name, cases in sets.items():
            for case in cases:
                played[name].append(play(assistant_in(case.setting.folder), case))
                advance(1)
    return Shares(played)


def _figures(played: Sequence[Played]) -> dict[str, Any]:
    kinds = defaultdict(list)
    for one in played:
        for kind, verdict in one.kinds.items():
            kinds[kind].append(verdict)
    return {
        "messages": _shares([one.verdict for one in played]),
        "kinds": {kind: _shares(kinds[kind]) for kind in sorted(kinds)},
        "not_reached": sum(not one.reached for one in played),
    }


def _shares(verdicts: Sequence[Verdict]) -> dict[str, float]:
    counts = Counter(verdicts)
    return {"n": len(verdicts), **{name: round(100 * counts[name] / (len(verdicts) or 1), 1) for name in VERDICTS}}


def _line(name: str, shares: Mapping[str, float]) -> str:
    return f"{name:<26}{shares['n']:>6}{shares['right']:>8.1f}%{shares['missed']:>8.1f}%{shares['wrong']:>15.1f}%"
