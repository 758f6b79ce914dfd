"""Runs a system over a benchmark's dialogues, and counts what it did."""

import hashlib
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field

from deskhand.benchmarks.multiwoz import scoring
from deskhand.benchmarks.multiwoz.chitchat import find_additions
from deskhand.benchmarks.multiwoz.dialogues import Dialogue, Split
from deskhand.benchmarks.multiwoz.files import DataFolder
from deskhand.benchmarks.multiwoz.invention import Inventions
from deskhand.benchmarks.multiwoz.predictions import Prediction
from deskhand.benchmarks.multiwoz.replay import Played
from deskhand.system.progress import count_bar
from deskhand.testing.intervals import Measure, ratio

System = Callable[[Dialogue], Iterable[Played]]

MEASURES: Mapping[str, Measure] = {
    **scoring.MEASURES,
    **{
        f"chitchat_accuracy.{kind}": ratio(f"{kind} right", f"{kind} turns", 1)
        for kind in ("all", "chitchat", "backstory", "task")
    },
    "closing_turns_as_chitchat": ratio("closing right", "closing turns", 1),
    "invented_per_100_replies": ratio("invented", "turns"),
    "failed_per_100_turns": ratio("failed", "turns"),
    "task_turns_read_by_llm": ratio("consulted", "task or backstory turns"),
    "llm_calls_per_turn": ratio("calls", "turns", 1),
    "tokens_per_turn.read": ratio("tokens read", "turns", 1),
    "tokens_per_turn.written": ratio("tokens written", "turns", 1),
    "seconds_per_turn": ratio("seconds", "turns", 1),
}


@dataclass
class Run:
    """Each dialogue's tally is summed over the seeds. The predictions are the first seed's."""

    tallies: list[Counter[str]]
    by_seed: list[Counter[str]] = field(default_factory=list)
    predictions: dict[str, list[Prediction]] = field(default_factory=dict)
    invented: list[str] = field(default_factory=list)


def sample(data: DataFolder, split: Split, dialogues: Sequence[Dialogue], count: int | None) -> list[Dialogue]:
    """A smaller sample is part of a larger, and the three benchmarks share theirs: those with chitchat come first."""
    sets = [found.entries for name in ("fusedchat", "interferechat") if (found := find_additions(data, name, split))]

    def place(dialogue: Dialogue) -> tuple[int, bytes]:
        return sum(dialogue.id not in ids for ids in sets), hashlib.sha256(dialogue.id.encode()).digest()

    return sorted(dialogues, key=place)[:count]


class Runner:
    def __init__(self, scorer: scoring.Scorer, inventions: Inventions, workers: int) -> None:
        self._scorer, self._inventions, self._workers = scorer, inventions, workers

    def run(self, title: str, systems: Sequence[System], dialogues: Sequence[Dialogue]) -> Run:
        """There is a system for each seed."""
        run = Run([Counter() for _ in dialogues])
        pool = ThreadPoolExecutor(self._workers)
        try:
            with count_bar(title, len(systems) * len(dialogues)) as advance:
                for system in systems:
                    run.by_seed.append(Counter())
                    results: Iterable[list[Played]] = pool.map(list, map(system, dialogues))
                    for dialogue, total, played in zip(dialogues, run.tallies, results, strict=True):
                        predictions = [turn.prediction for turn in played if turn.exchange]
                        invented = self._invented(dialogue, played)
                        tally = self._scorer.tally(dialogue, predictions)
                        tally.update(_counts(played), invented=len(invented))
                        total.update(tally)
                        run.by_seed[-1].update(tally)
                        run.predictions.setdefault(dialogue.id, predictions)
                        run.invented += invented
                        advance(1)
        finally:
            pool.shutdown(wait=False, cancel_futures=True)
        return run

    def _invented(self, dialogue: Dialogue, played: Sequence[Played]) -> list[str]:
        said, invented = list(dialogue.chitchat), []
        for turn in played:
            said += [turn.exchange.message] if turn.exchange else []
            invented += self._inventions.find(turn.reply, (*said, *turn.booking_facts))
            said += [turn.exchange.reply] if turn.exchange else []
        return invented


def _counts(played: Sequence[Played]) -> Mapping[str, float]:
    counts: dict[str, float] = defaultdict(float)
    for turn in played:
        spent = {
            "turns": 1,
            "failed": turn.failed,
            "calls": turn.usage.calls,
            "tokens read": turn.usage.tokens_read,
            "tokens written": turn.usage.tokens_written,
            "seconds": turn.seconds,
        }
        exchange = turn.exchange
        kind = (
            "chitchat"
            if not exchange
            else "backstory"
            if exchange.backstory
            else "closing"
            if exchange.closing
            else "task"
        )
        if kind in ("task", "backstory"):
            spent |= {"task or backstory turns": 1, "consulted": turn.consulted}
        # Nobody labelled whether "thanks, goodbye" is chitchat, so such turns stand apart.
        for row in () if turn.mode is None else (kind,) if kind == "closing" else (kind, "all"):
            right = (turn.mode == "chitchat") == (kind in ("chitchat", "closing")) and not turn.failed
            spent |= {f"{row} turns": 1, f"{row} right": right}
        for name, amount in spent.items():
            counts[name] += amount
    return counts
