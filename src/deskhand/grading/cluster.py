"""Grades an archive on a Ray cluster. Each file is read by one task, and its conversations are shared out to all."""

import json
import logging
from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache, partial
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter

from deskhand.errors import ModelError, SetupError
from deskhand.grading.facts import Facts
from deskhand.grading.grader import Grader
from deskhand.grading.grades import Grade
from deskhand.grading.outputs import replacing
from deskhand.grading.readers import EXPORTS, Columns, read_conversations
from deskhand.grading.records import Broken, Record
from deskhand.grading.results import Result, count_reason
from deskhand.grading.rows import record, write_records
from deskhand.system.progress import count_bar
from deskhand.transcript import Transcript

_TASK = 128  # conversations, which is the most work that a dead worker costs
_FACTS: TypeAdapter[Facts | None] = TypeAdapter(Facts | None)
_PROBE = Transcript("probe", [("customer", "Hello, I need some help."), ("helpdesk", "Of course.")])


@dataclass(frozen=True)
class Recipe:
    """`Grader`'s arguments."""

    name: str | None
    model: str | None
    base_url: str | None
    roles: bool
    timeout: float


def grade_on_ray(
    address: str, paths: Sequence[Path], columns: Columns, recipe: Recipe, out: Path
) -> tuple[int, Counter[str]]:
    """Returns how many were scored, and why the others were not. Only grades come back to this machine."""
    try:
        import ray
    except ImportError as error:
        raise SetupError("--ray needs Ray. In the project's folder, run: pip install '.[ray]'") from error
    files = [file for file in _files(paths) if file != out.resolve()]
    if recipe.name not in (None, "small", "llm"):
        recipe = replace(recipe, name=str(Path(recipe.name or "").resolve()))
    # This finds a mistake in the grader's options before the cluster does, and gives the output its columns.
    with _new_grader(recipe) as grader:
        if (probe := grader.grade(_PROBE)).unscored:
            raise ModelError(f"The grader does not work: {probe.unscored}")
    scores, scored, reasons = tuple(probe.quality), 0, Counter[str]()

    def counted(rows: Iterator[Mapping[str, str]]) -> Iterator[Mapping[str, Any]]:
        nonlocal scored
        with count_bar("Grading") as advance:
            for one in (json.loads(row["record"]) for row in rows):
                scored += not one["unscored"]
                if one["unscored"]:
                    count_reason(reasons, one["unscored"])
                advance(1)
                yield one
        if not scored + reasons.total():
            raise SetupError("There is no conversation in the input.")

    try:
        cluster = ray.init(address, logging_level=logging.ERROR, log_to_driver=False)
    except (ConnectionError, ValueError, ray.exceptions.RayError) as error:
        raise SetupError(f"--ray: cannot join a cluster at '{address}': {error}") from error
    with cluster, replacing(out) as unfinished:
        ray.data.DataContext.get_current().enable_progress_bars = False
        logging.getLogger("ray.data").setLevel(logging.ERROR)
        graded = (
            ray.data.from_items([str(file) for file in files], override_num_blocks=max(1, len(files)))
            .flat_map(partial(_read, columns=columns))
            .repartition(target_num_rows_per_block=_TASK, strict=True)
            .map(partial(_grade, recipe=recipe, scores=scores))
        )
        write_records(counted(iter(graded.iter_rows())), scores, unfinished)
    return scored, reasons


def _files(paths: Sequence[Path]) -> Iterator[Path]:
    """A folder stands for the exports in it, at any depth."""
    for path in dict.fromkeys(paths):
        if path.is_dir():
            yield from (one for one in sorted(path.rglob("[!._]*")) if one.suffix.lower() in EXPORTS and one.is_file())
        elif path.is_file():
            yield path
        else:
            raise SetupError(f"there is no file {path}.")


def _read(row: Mapping[str, str], columns: Columns) -> Iterator[dict[str, Any]]:
    """A file that cannot be read is one unscored row, so that it does not end a run over thousands."""
    try:
        for item in read_conversations([Path(row["item"])], columns):
            yield _unscored(item) if isinstance(item, Broken) else _row(item.transcript, Grade(""), item.facts)
    except SetupError as error:
        yield _unscored(Broken(row["item"], str(error)))


def _unscored(item: Broken) -> dict[str, Any]:
    return _row(Transcript(item.id, ()), Grade(item.id, unscored=item.reason))


def _row(transcript: Transcript, grade: Grade, facts: Facts | None = None) -> dict[str, Any]:
    return {"result": Result(transcript, grade).to_json(), "facts": _FACTS.dump_json(facts).decode()}


def _grade(row: Mapping[str, str], recipe: Recipe, scores: Collection[str]) -> dict[str, Any]:
    if not (result := Result.from_json(row["result"])).grade.unscored:
        read = Record(result.transcript, facts=_FACTS.validate_json(row["facts"]))
        result = replace(result, grade=read.settle(_workers_grader(recipe).grade(result.transcript)))
    return {"record": json.dumps(record(result, scores))}


def _new_grader(recipe: Recipe) -> Grader:
    return Grader(**vars(recipe))


@cache
def _workers_grader(recipe: Recipe) -> Grader:
    return _new_grader(recipe)
