"""A graded conversation as a row of a table, and files of such rows for other programs."""

import json
import tempfile
from collections.abc import Collection, Iterable, Mapping
from pathlib import Path
from typing import Any

import polars as pl

from deskhand.grading.results import Result
from deskhand.language.text import one_line

Cell = str | float | bool | None
ARCHIVES = (".jsonl", ".parquet")

_EVIDENCE = pl.List(
    pl.Struct({"kind": pl.String, "turn": pl.Int64, "quote": pl.String, "chance": pl.Float64, "waited": pl.Int64})
)


def columns(scores: Collection[str]) -> dict[str, type]:
    flags = {"solution_offered": bool, "solution_confirmed": bool, "first_wasted_turn": int, "roles": str, "turns": int}
    texts = dict.fromkeys(("started", "agent", "tags", "unscored", "note"), str)
    found = {_beside(scores, name): str for name in ("outcome", "findings", "evidence")}
    return {"id": str, **dict.fromkeys(scores, float), **flags, **texts, **found}


def _beside(scores: Collection[str], name: str) -> str:
    """A calibrated score has the name of the user's column, which may well be "outcome"."""
    return f"graded_{name}" if name in scores else name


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
        grade.outcome,
        ", ".join(dict.fromkeys(finding.kind for finding in grade.findings)),
        " | ".join(f"Turn {one.turn + 1}. {one.title}: “{one.quote}”" for one in grade.findings),
    ]
    return [one_line(cell) if isinstance(cell, str) else cell for cell in found]


def record(result: Result, scores: Collection[str]) -> dict[str, Any]:
    """The row, with its evidence as a list, and the distributions as JSON in DialEval's form."""
    grade = result.grade
    evidence = [vars(one) | {"turn": one.turn + 1, "quote": one_line(one.quote)} for one in grade.findings]
    shares = json.dumps({"quality": grade.quality, "nugget": grade.roles})
    row = dict(zip(columns(scores), cells(result, scores), strict=True))
    return row | {_beside(scores, "evidence"): evidence, "distributions": shares}


def write_records(records: Iterable[Mapping[str, Any]], scores: Collection[str], path: Path) -> None:
    """Neither format is held in memory."""
    if path.suffix.lower() == ".jsonl":
        with path.open("w", encoding="utf-8") as file:
            file.writelines(json.dumps(one, ensure_ascii=False) + "\n" for one in records)
        return
    with tempfile.TemporaryDirectory() as folder:
        write_records(records, scores, lines := Path(folder, "records.jsonl"))
        kinds: dict[str, Any] = {**columns(scores), _beside(scores, "evidence"): _EVIDENCE, "distributions": str}
        pl.scan_ndjson(lines, schema=pl.Schema(kinds)).sink_parquet(path)
