"""DialEval's data files and submissions."""

from collections.abc import Iterator
from pathlib import Path
from typing import Annotated, Any

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from deskhand.errors import SetupError
from deskhand.grading.grades import Grade
from deskhand.grading.readers.json_items import json_items
from deskhand.grading.readers.messages import first_problem
from deskhand.grading.records import Broken, Record
from deskhand.transcript import Transcript


class _Model(BaseModel):
    model_config = ConfigDict(coerce_numbers_to_str=True)


class _Turn(_Model):
    sender: str
    utterances: list[str]


class _Annotation(_Model):
    quality: dict[str, str | None] | None = None
    nugget: list[str | None] | None = None


class _Dialogue(_Model):
    id: str
    turns: list[_Turn]
    annotations: list[_Annotation] | None = None


_Shares = dict[str, Annotated[float, Field(ge=0, allow_inf_nan=False)]]


class _Prediction(_Model):
    id: str
    quality: dict[str, _Shares] | None = None
    nugget: list[_Shares] | None = None


def read_dialogue(item: Any) -> Record:
    """A rater may leave out a score or the nuggets, and give null for a turn. Raises `ValueError`."""
    dialogue = _Dialogue.model_validate(item)
    transcript = Transcript(
        dialogue.id,
        [
            ("customer" if turn.sender.strip().lower() == "customer" else "helpdesk", " ".join(turn.utterances).strip())
            for turn in dialogue.turns
        ],
    )
    votes: dict[str, list[str]] = {}
    role_votes: list[list[str]] = [[] for _ in dialogue.turns]
    for annotation in dialogue.annotations or ():
        for name, grade in (annotation.quality or {}).items():
            if grade is not None:
                votes.setdefault(name, []).append(grade)
        if annotation.nugget and len(annotation.nugget) != len(role_votes):
            raise ValueError(f"it has {len(role_votes)} turns, and a rater gave {len(annotation.nugget)} nuggets")
        for labels, label in zip(role_votes, annotation.nugget or (), strict=False):
            labels += [label] if label else []
    fields = {name: str(value) for name, value in item.items() if name != "id" and isinstance(value, str | int | float)}
    return Record(transcript, votes, role_votes, fields)


def read_submission(path: Path) -> Iterator[Grade]:
    if not path.is_file():
        raise SetupError(f"there is no file {path}.")
    for place, item in json_items(path):
        if isinstance(item, Broken):
            raise SetupError(f"{item.id}: {item.reason}.")
        try:
            prediction = _Prediction.model_validate(item)
        except ValidationError as error:
            raise SetupError(f"{place}: {first_problem(error)}.") from error
        yield Grade(prediction.id, prediction.quality or {}, prediction.nugget or ())
