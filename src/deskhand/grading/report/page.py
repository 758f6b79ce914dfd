"""Writes the page.

A browser is slow with thousands of transcripts in its document. So only the first of the list are there, and all of
them follow in compressed batches, which the page's script opens as they are listed or searched.
"""

import base64
import gzip
import hashlib
import json
import tempfile
from collections.abc import Callable, Iterator
from itertools import islice
from pathlib import Path

import jinja2
from markupsafe import Markup

from deskhand.grading.findings import FINDING_NAMES, OUTCOME_NAMES
from deskhand.grading.grades import ROLE_NAMES, SCORE_NAMES
from deskhand.grading.report.agents import agents
from deskhand.grading.report.groups import ENOUGH
from deskhand.grading.report.survey import Survey
from deskhand.grading.report.topics import opening
from deskhand.grading.results import GOOD, POOR, Result, Results

MOST_LISTED = 100_000  # The rest are counted, and have no transcript in the page.
_BATCH = 100
_MOST_UNSCORED = 500
_FOLDER = Path(__file__).parent


def write_report(results: Results, path: Path) -> None:
    survey = Survey(results)
    templates = _templates(survey)
    script = (_FOLDER / "report.js").read_text("utf-8")
    render = templates.get_template("conversation.html").module.conversation  # type: ignore[attr-defined]
    first: list[Markup] = []
    with tempfile.TemporaryFile("w+") as batches:
        listed = _listed(results, survey, render)
        while batch := list(islice(listed, _BATCH)):
            first = first or [markup for _, _, markup in batch]
            batches.write(_packed(batch))
        batches.seek(0)
        page = templates.get_template("page.html").generate(
            results=results,
            groups=survey.groups,
            first=first,
            batches=map(Markup, batches),
            unscored=islice((result.grade for result in results if result.grade.unscored), _MOST_UNSCORED),
            most_listed=MOST_LISTED,
            most_unscored=_MOST_UNSCORED,
            script=Markup(script),
            script_digest=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
        )
        with path.open("w", encoding="utf-8", errors="replace", newline="") as file:
            file.writelines(page)


Entry = tuple[str, str, Markup]  # The numbers of a conversation's groups, the text to search, and its row.


def _listed(results: Results, survey: Survey, render: Callable[[int, Result], Markup]) -> Iterator[Entry]:
    for place, result in enumerate(results.worst_first()):
        groups, transcript = survey.add(place, result), result.transcript
        if place < MOST_LISTED:
            about = transcript.id, transcript.agent or "", *agents(transcript), *transcript.tags
            text = "\n".join([*about, *(text for _, text in transcript.turns)])
            yield " ".join(str(group.number) for group in groups), text, render(place, result)


def _packed(batch: list[Entry]) -> str:
    content = json.dumps([entry[1:] for entry in batch], ensure_ascii=False).encode(errors="replace")
    packed = base64.b64encode(gzip.compress(content, compresslevel=6, mtime=0)).decode()
    return f'<script type="text/plain" data-groups="{",".join(entry[0] for entry in batch)}">{packed}</script>\n'


def _templates(survey: Survey) -> jinja2.Environment:
    templates = jinja2.Environment(
        loader=jinja2.FileSystemLoader(_FOLDER),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    templates.filters |= {"commas": "{:,}".format, "percent": "{:.0%}".format}
    templates.globals |= {"survey": survey, "agents": agents, "opening": opening}
    templates.globals |= {"enough": ENOUGH, "poor": POOR, "good": GOOD}
    templates.globals |= {"score_names": SCORE_NAMES, "role_names": ROLE_NAMES}
    templates.globals |= {"outcome_names": OUTCOME_NAMES, "finding_names": FINDING_NAMES}
    return templates
