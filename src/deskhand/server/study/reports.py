"""The study's page on the desk, and its results as files."""

import csv
import io
import json
from typing import Any

from fastapi import Request, Response

from deskhand.server.api import history
from deskhand.server.desk.signing_in import desk_page, staff_router
from deskhand.server.diary.sheets import FORMULA_SIGNS
from deskhand.server.pages import download
from deskhand.server.site import Here
from deskhand.server.study.results import attendance_of, progress_of, table_of
from deskhand.store.store import in_utc
from deskhand.store.trials import Trial

router = staff_router()

_COLUMNS = ("task", "started", "model", "progress", "opening", "quality", "reached", "repeats", "turns", "wrong_turns")


@router.get("/study")
def study(site: Here, request: Request) -> Response:
    trials = site.trials.every()
    return desk_page(site, request, "study", table=table_of(trials), attendance=attendance_of(trials))


@router.get("/study/results.csv")
def as_csv(site: Here) -> Response:
    table = csv.DictWriter(file := io.StringIO(), _COLUMNS, extrasaction="ignore")
    table.writeheader()
    for number, trial in enumerate(site.trials.every(), 1):
        model = "'" * trial.model.startswith(FORMULA_SIGNS) + trial.model
        wrong = len(trial.answers["wrong"]) if trial.answers else None
        table.writerow(_about(number, trial) | {"model": model, "wrong_turns": wrong})
    return download("study.csv", file.getvalue().encode("utf-8-sig", errors="replace"))


@router.get("/study/results.json")
def as_json(site: Here) -> Response:
    tasks = []
    for number, trial in enumerate(site.trials.every(), 1):
        turns = history(site.study_store, trial.name, 0).turns
        said = [{"number": turn.number, "text": turn.text, **turn.answer} for turn in turns]
        tasks.append(_about(number, trial) | {"goal": trial.task["steps"], "conversation": said})
    return download("study.json", json.dumps(tasks, ensure_ascii=False))


def _about(number: int, trial: Trial) -> dict[str, Any]:
    """A task goes by a number, since its name is the address at which anyone could answer for its participant."""
    return {
        "task": number,
        "started": trial.started and in_utc(trial.started).isoformat(timespec="seconds"),
        "model": trial.model,
        "progress": progress_of(trial),
        "opening": "small talk" if trial.task["chats"] else "request",
        **(trial.answers or {}),
    }
