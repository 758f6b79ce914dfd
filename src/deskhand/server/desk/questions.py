"""What customers asked and the assistant could not answer, so that the owner sees what to add."""

from datetime import UTC, datetime, timedelta

from fastapi import Request, Response

from deskhand.catalog.answers.groups import group
from deskhand.language.text import one_line
from deskhand.server.desk.lists import PERIODS, Days
from deskhand.server.desk.signing_in import desk_page, staff_router
from deskhand.server.site import Here
from deskhand.store.overview import Overview

router = staff_router()

_MOST_TURNS = 2000
_GROUPS_SHOWN = 50


@router.get("/questions")
def questions(site: Here, request: Request, days: Days = 30) -> Response:
    definition, embedder = site.definition, site.settings.setup.method.embedder
    definition.refresh()
    turns = Overview(site.store).unanswered(datetime.now(UTC) - timedelta(days), _MOST_TURNS)
    asked = [(one_line(text), turn) for turn in turns for text in turn.unanswered or ()]
    missed = [(one_line(turn.message), turn) for turn in turns if not turn.unanswered]
    latest = dict(reversed([*asked, *missed]))
    still_open = {text for text in dict(asked) if not definition.answers.find(text, embedder=embedder)}
    lists = {"asked": [text for text, _ in asked if text in still_open], "missed": [text for text, _ in missed]}
    groups = {name: group(texts, definition.language, embedder)[:_GROUPS_SHOWN] for name, texts in lists.items()}
    period = {"days": days, "periods": PERIODS, "most": _MOST_TURNS if len(turns) == _MOST_TURNS else None}
    return desk_page(site, request, "questions", 200, latest=latest, **groups, **period)
