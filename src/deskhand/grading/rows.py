"""A graded conversation as a row of a table, and files of such rows for other programs."""

import json
import tempfile
from collections.abc import Collection, Iterable, Mapping
from pathlib import Path

import polars as pl

from deskhand.grading.results import Result
from deskhand.language.text import one_line

Cell = str | float | bool | None
ARCHIVES = (".jsonl", ".parquet")


def columns(scores: Collection[str]) -> dict[str, type]:
    flags = {"solution_offered": bool, "solution_confirmed": bool, "first_wasted_turn": int, "roles": str, "turns": int}
    texts = dict.fromkeys(("started", "agent", "tags", "unscored", "note"), str)
    return {"id": str, **dict.fromkeys(scores, float), **flags, **texts}


def cells(result: Result, scores: Collection[str]) -> list[Cell]:
    transcript, grade = result.transcript, result.grade
    found: list[Cell] = [
        grade.id,
        *(round(grade.scores[name], 3) if name in grade.quality else None for name in scores),
        result.offered,
        result.confirmed,
        result.wasted_turn,
        " ".join(role or "?" for role in result.roles),
        len(transcript.turns) or None,
        transcript.started.isoformat(" ", "seconds") if transcript.started else None,
        transcript.agent,
        ", ".join(transcript.tags),
        grade.unscored,
        grade.note,
    ]
    return [one_line(cell) if isinstance(cell, str) else cell for cell in found]


def record(result: Result, scores: Collection[str]) -> dict[str, Cell]:
    """The row, and the distributions as JSON in DialEval's form."""
    shares = json.dumps({"quality": result.grade.quality, "nugget": result.grade.roles})
    return dict(zip(columns(scores), cells(result, scores), strict=True)) | {"distributions": shares}


def write_records(records: Iterable[Mapping[str, Cell]], scores: Collection[str], path: Path) -> None:
    """Neither format is held in memory."""
    if path.suffix.lower() == ".jsonl":
        with path.open("w", encoding="utf-8") as file:
            file.writelines(json.dumps(one, ensure_ascii=False) + "\n" for one in records)
        return
    with tempfile.TemporaryDirectory() as folder:
        write_records(records, scores, lines := Path(folder, "records.jsonl"))
        pl.scan_ndjson(lines, schema=pl.Schema(columns(scores) | {"distributions": str})).sink_parquet(path)
