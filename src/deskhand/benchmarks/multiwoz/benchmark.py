"""One of the three benchmarks, from the user's data folder to its results."""

from collections.abc import Mapping, Sequence
from functools import cached_property, partial
from pathlib import Path
from typing import Any

from deskhand.benchmarks.multiwoz import running, scoring
from deskhand.benchmarks.multiwoz.chitchat import require_additions
from deskhand.benchmarks.multiwoz.desk import load_desk
from deskhand.benchmarks.multiwoz.dialogues import Benchmark, Dialogue, Split, Version
from deskhand.benchmarks.multiwoz.examples import draw_examples
from deskhand.benchmarks.multiwoz.files import DataFolder
from deskhand.benchmarks.multiwoz.invention import Inventions
from deskhand.benchmarks.multiwoz.predictions import Predictions, read_predictions
from deskhand.benchmarks.multiwoz.releases import read_split
from deskhand.benchmarks.multiwoz.replay import replay
from deskhand.benchmarks.multiwoz.venues import Venues
from deskhand.definition.domains import Definition
from deskhand.dialogue.pipeline import Pipeline
from deskhand.errors import SetupError
from deskhand.llm.model import Model
from deskhand.testing.intervals import Tally, differences, estimate
from deskhand.testing.results import Results
from deskhand.understanding.method import Method
from deskhand.understanding.trackers import FastModel

_INVENTED_SHOWN = 10


class MultiWoz:
    def __init__(self, folder: Path, name: Benchmark, split: Split, version: Version | None) -> None:
        self._data, self._split = DataFolder(folder), split
        self.version, self._plain = read_split(self._data, split, version)
        self.venues = Venues(self._data.databases())
        self._scorer = scoring.Scorer(self.venues)
        self._additions = None if name == "multiwoz" else require_additions(self._data, name, split)
        self.title = self._additions.title if self._additions else "MultiWOZ"
        self.dialogues = self._additions.apply(self._plain) if self._additions else self._plain
        if not self.dialogues:
            raise SetupError(f"--data: none of the {split} dialogues in {folder} is in {self.title}.")

    @cached_property
    def definition(self) -> Definition:
        return load_desk(self._data.databases())

    @cached_property
    def _training(self) -> list[Dialogue]:
        return read_split(self._data, "train")[1]

    def assistant(
        self,
        method: Method,
        models: tuple[Model, Model],
        fast: "FastModel | None",
        seed: int,
        checks: bool,
        gold: bool,
    ) -> running.System:
        """The Cambridge assistant. The seed draws its examples; the single pipeline has none unless asked to."""
        shots = not gold and (method.pipeline == "chained" if method.shots is None else method.shots)
        examples = draw_examples(self.definition, self.venues, self._training, seed) if shots else []
        pipeline = Pipeline(self.definition, method, models, examples, fast, checks)
        return partial(replay, pipeline, gold=gold)

    def read(self, path: Path) -> Predictions:
        return read_predictions(path, self.dialogues, self._split)

    def score(self, predictions: Predictions, other: Predictions | None) -> Results:
        covered = [dialogue for dialogue in self.dialogues if dialogue.id in predictions]
        tallies = [self._scorer.tally(dialogue, predictions[dialogue.id]) for dialogue in covered]
        return Results(
            self._about(covered), estimate(tallies, scoring.MEASURES), self._against(covered, tallies, other)
        )

    def run(
        self, systems: Sequence[running.System], count: int | None, workers: int, other: Predictions | None
    ) -> tuple[Results, Predictions]:
        """A benchmark with chitchat also runs the same dialogues without it, for the drop in JGA."""
        chosen = running.sample(self._data, self._split, self.dialogues, count)
        runner = running.Runner(self._scorer, Inventions(self.definition, self.venues), workers)
        run = runner.run(self.title, systems, chosen)
        comparisons = self._against(chosen, run.tallies, other)
        if self._additions:
            originals = {dialogue.id: dialogue for dialogue in self._plain}
            plain = runner.run("Without chitchat", systems, [originals[dialogue.id] for dialogue in chosen])
            states = {name.removeprefix("jga."): m for name, m in scoring.MEASURES.items() if name.startswith("jga.")}
            comparisons["jga_drop"] = differences(plain.tallies, run.tallies, states)
        about = self._about(chosen) | {
            "confirm": False,
            "choose": True,
            "standard_jga_by_seed": [round(scoring.MEASURES["jga.standard"](t) or 0, 2) for t in run.by_seed],
            "invented": list(dict.fromkeys(run.invented))[:_INVENTED_SHOWN],
        }
        return Results(about, estimate(run.tallies, running.MEASURES), comparisons), run.predictions

    def _about(self, dialogues: Sequence[Dialogue]) -> dict[str, Any]:
        turns = sum(len(dialogue.exchanges) for dialogue in dialogues)
        release = {"benchmark": self.title, "version": self.version, "split": self._split}
        return release | {"dialogues": len(dialogues), "turns": turns}

    def _against(
        self, dialogues: Sequence[Dialogue], tallies: Sequence[Tally], other: Predictions | None
    ) -> dict[str, Mapping[str, Any]]:
        if other is None:
            return {}
        pairs = [
            (tally, self._scorer.tally(dialogue, other[dialogue.id]))
            for dialogue, tally in zip(dialogues, tallies, strict=True)
            if dialogue.id in other
        ]
        if not pairs:
            raise SetupError("--against: that file has none of these dialogues.")
        ours, theirs = zip(*pairs, strict=True)
        return {"difference": differences(ours, theirs, scoring.MEASURES)}
