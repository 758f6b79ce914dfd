"""A participant's pages. A task's address is its secret, and nothing on them shows which model is answering.

Redirects are relative, so that they hold behind a proxy's path.
"""

import random
import secrets
from collections.abc import Mapping
from typing import Annotated, Any

from fastapi import APIRouter, Depends, Form, HTTPException, Path, Request, Response
from fastapi.responses import RedirectResponse

from deskhand.errors import SetupError
from deskhand.server.access import same
from deskhand.server.api import After, Message, events, history
from deskhand.server.pages import page
from deskhand.server.site import Here
from deskhand.server.study.design import draw_task
from deskhand.server.study.states import in_words
from deskhand.server.views import History
from deskhand.store.trials import Trial

router = APIRouter(prefix="/study", include_in_schema=False)

_SHOWN = ("reply", "state", "choices", "number", "turn_id")


async def _invited(site: Here, request: Request, invitation: str = "") -> None:
    if not (same(invitation, site.access.invitation) or site.access.is_local(request)):
        raise HTTPException(403, "The study needs the link that you were sent.")
    site.access.count_visitor(request)


def _trial(site: Here, name: Annotated[str, Path(pattern="^[0-9a-f]{32}$")]) -> Trial:
    if not (trial := site.trials.find(name)):
        raise HTTPException(404, "There is no such task.")
    if trial.conversation_id is None and not trial.answers:
        raise HTTPException(410, "This task was left for too long. Start another from the link that you were sent.")
    return trial


Own = Annotated[Trial, Depends(_trial)]


def _blind(answer: Mapping[str, Any]) -> dict[str, Any]:
    return {name: answer[name] for name in _SHOWN if name in answer}


@router.get("", dependencies=[Depends(_invited)])
async def start(request: Request) -> Response:
    return page(request, "study/start.html", finished=False)


@router.post("", dependencies=[Depends(_invited)])
def begin(site: Here) -> Response:
    name, rng = secrets.token_hex(16), random.SystemRandom()
    try:
        task = draw_task(site.definition, site.today, rng)
    except SetupError as error:
        raise HTTPException(409, str(error)) from error
    site.trials.begin(name, rng.choice(list(site.settings.arms)), task)
    return RedirectResponse(f"study/{name}", 303)


@router.get("/{name}")
def task(request: Request, trial: Own) -> Response:
    if trial.answers:
        return page(request, "study/start.html", finished=True)
    return page(request, "study/task.html", name=trial.name, task=trial.task)


@router.get("/{name}/messages")
def read(site: Here, trial: Own, after: After = 0) -> History:
    told = history(site.study_store, trial.name, after)
    turns = [turn.model_copy(update={"answer": _blind(turn.answer)}) for turn in told.turns]
    return History(turns=turns, handoff=False, edition=told.edition)


@router.post("/{name}/messages/stream")
async def send(site: Here, request: Request, trial: Own, message: Message) -> Response:
    if trial.answers:
        raise HTTPException(409, "This task is finished.")
    site.access.count_visitor(request)
    site.access.messages.count(trial.name)
    return events(await site.study_board.stream(trial.name, "study", message.letter()), _blind)


@router.get("/{name}/questions")
def questions(site: Here, request: Request, trial: Own) -> Response:
    turns = history(site.study_store, trial.name, 0).turns
    if trial.answers or not turns:
        return RedirectResponse(f"../{trial.name}", 303)
    rated = [(turn, in_words(site.definition, site.today, turn.answer)) for turn in turns]
    return page(request, "study/questions.html", name=trial.name, task=trial.task, rated=rated)


@router.post("/{name}/questions")
def finish(
    site: Here,
    trial: Own,
    quality: Annotated[int, Form(ge=1, le=5)],
    reached: Annotated[bool, Form()],
    repeats: Annotated[int, Form(ge=0, le=100)],
    wrong: Annotated[list[int] | None, Form()] = None,
) -> Response:
    if numbers := {turn.number for turn in history(site.study_store, trial.name, 0).turns}:
        marks = {"turns": len(numbers), "wrong": sorted(numbers.intersection(wrong or ()))}
        site.trials.finish(trial, {"quality": quality, "reached": reached, "repeats": repeats, **marks})
    return RedirectResponse(f"../{trial.name}", 303)
