"""Tracks the state of SGD's dialogues, and scores it for each service."""

import hashlib
from collections import Counter
from collections.abc import Callable, Collection, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from math import prod
from pathlib import Path
from statistics import fmean

from rapidfuzz import fuzz, utils

from deskhand.benchmarks.multiwoz.files import DataFolder
from deskhand.benchmarks.sgd.corpus import Corpus, Json, RecordedDesk
from deskhand.catalog.cells import Value
from deskhand.definition.domains import Definition
from deskhand.errors import BadAnswer
from deskhand.llm.metering import Counted, metered
from deskhand.llm.model import Model
from deskhand.system.progress import count_bar
from deskhand.testing.intervals import Measure, estimate, ratio
from deskhand.testing.results import Results
from deskhand.understanding.llm.exemplars import Exemplars
from deskhand.understanding.method import Method
from deskhand.understanding.reading import Reading
from deskhand.understanding.resolved import values_of
from deskhand.understanding.trackers import Tracker, build_tracker, fast_model

_KINDS = ("exact", "fuzzy")


def run_sgd(
    folder: Path,
    split: str,
    count: int | None,
    workers: int,
    method: Method,
    models: tuple[Model, Model],
    has_llm: bool,
    checks: bool,
) -> Results:
    data = DataFolder(folder)
    corpus = Corpus(data, split)
    unseen = corpus.schemas.keys() - Corpus(data, "train").schemas.keys()
    chosen = sorted(corpus.dialogues(), key=lambda one: hashlib.sha256(one["dialogue_id"].encode()).digest())[:count]
    fast = fast_model(corpus.definition(list(corpus.schemas)[:1])[0], method, has_llm)
    counted = Counted(models[0]), Counted(models[1])

    def tracker(definition: Definition) -> Tracker:
        return build_tracker(definition, method, counted, Exemplars((), method), fast, checks)

    return score_services(corpus, chosen, unseen, workers, tracker, {"benchmark": "SGD", "split": split})


def score_services(
    corpus: Corpus,
    dialogues: Sequence[Json],
    unseen: Collection[str],
    workers: int,
    tracker: Callable[[Definition], Tracker],
    about: Mapping[str, str],
) -> Results:
    tallies = []
    with ThreadPoolExecutor(workers) as pool, count_bar("SGD", len(dialogues)) as advance:
        for tally in pool.map(lambda dialogue: _tally(corpus, dialogue, tracker), dialogues):
            tallies.append(tally)
            advance(1)
    groups = {"unseen": sorted(unseen), "seen": sorted(corpus.schemas.keys() - set(unseen))}
    measures = {f"jga_{group}.{kind}": _mean(kind, services) for group, services in groups.items() for kind in _KINDS}
    measures |= {f"exact_jga_of.{s}": ratio(f"{s} exact", f"{s} frames") for s in groups["unseen"]}
    measures["llm_calls_per_turn"] = ratio("calls", "turns", 1)
    sizes = {"dialogues": len(dialogues), "turns": sum(tally["turns"] for tally in tallies)}
    return Results({**about, **sizes}, estimate(tallies, measures))


def _mean(kind: str, services: Sequence[str]) -> Measure:
    measures = [ratio(f"{service} {kind}", f"{service} frames") for service in services]

    def mean(tally: Mapping[str, float]) -> float | None:
        values = [value for measure in measures if (value := measure(tally)) is not None]
        return fmean(values) if values else None

    return mean


def _tally(corpus: Corpus, dialogue: Json, tracker: Callable[[Definition], Tracker]) -> dict[str, float]:
    """The tracker is not told which service a message is about."""
    definition, names = corpus.definition(dialogue["services"])
    read, desk, turns = tracker(definition).read, RecordedDesk(names), dialogue["turns"]
    tally: dict[str, float] = Counter()  # type: ignore[assignment]
    for asked, answered in zip(turns[::2], turns[1::2], strict=False):
        with metered() as usage:
            try:
                reading = read(asked["utterance"], desk.context)
            except BadAnswer:
                reading = Reading()
        tally["turns"] += 1
        tally["calls"] += usage.calls
        for name, values in values_of(definition, reading.commands).items():
            desk.note(name, values)
        for frame in asked["frames"]:
            service = frame["service"]
            scores = slot_scores(
                corpus.schemas[service], desk.context.values.get(names[service], {}), frame["state"]["slot_values"]
            )
            tally[f"{service} frames"] += 1
            tally[f"{service} fuzzy"] += prod(scores)
            tally[f"{service} exact"] += all(score == 1 for score in scores)
        desk.said(asked["utterance"], answered, {})
    return tally


def slot_scores(schema: Json, ours: Mapping[str, Value], gold: Mapping[str, Sequence[str]]) -> list[float]:
    """As in the DSTC8 challenge: a listed value is right or wrong, and open text scores by its nearest spelling."""
    scores = []
    for slot in schema["slots"]:
        value, spellings = ours.get(slot["name"]), gold.get(slot["name"])
        if value is None or not spellings:
            scores.append(float(value is None and not spellings))
        elif slot["is_categorical"]:
            scores.append(float(str(value).lower() == spellings[0].lower()))
        else:
            ratios = (fuzz.token_sort_ratio(text, str(value), processor=utils.default_process) for text in spellings)
            scores.append(round(max(ratios)) / 100)
    return scores
