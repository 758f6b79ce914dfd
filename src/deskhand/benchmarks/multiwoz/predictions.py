"""The standard scorer's file of predictions: for each dialogue, an entry for each of the desk's turns."""

import json
import logging
from collections.abc import Mapping, Sequence
from pathlib import Path

from pydantic import BaseModel, ConfigDict, TypeAdapter, ValidationError

from deskhand.benchmarks.multiwoz.dialogues import BOOKING_SLOTS, Dialogue, Version, dialogue_id
from deskhand.benchmarks.multiwoz.files import read_json
from deskhand.errors import SetupError

log = logging.getLogger(__name__)


class Prediction(BaseModel):
    model_config = ConfigDict(coerce_numbers_to_str=True)

    response: str | None = None  # With placeholders.
    state: dict[str, dict[str, str]] | None = None
    active_domains: list[str] | None = None


Predictions = Mapping[str, Sequence[Prediction]]


def read_predictions(path: Path, dialogues: Sequence[Dialogue], split: str) -> Predictions:
    """As with the standard scorer, only the dialogues and turns that they cover are scored."""
    if not path.is_file():
        raise SetupError(f"there is no file {path}.")
    try:
        written = TypeAdapter(dict[str, list[Prediction]]).validate_python(read_json(path))
    except ValidationError as error:
        first = error.errors()[0]
        raise SetupError(f"{path}: {'.'.join(map(str, first['loc'])) or 'the file'}: {first['msg']}.") from error
    lengths = {dialogue.id: len(dialogue.exchanges) for dialogue in dialogues}
    predictions = {dialogue_id(name): turns for name, turns in written.items()}
    for name, turns in predictions.items():
        if name not in lengths:
            raise SetupError(f"{path}: the {split} split has no dialogue '{name}'. Is --split right?")
        if not 0 < len(turns) <= lengths[name]:
            raise SetupError(f"{path}: {name} has {len(turns)} turns, and the desk speaks {lengths[name]} times.")
    if short := [name for name, turns in predictions.items() if len(turns) < lengths[name]]:
        log.warning("%s stops early in %d of its dialogues, such as %s.", path, len(short), short[0])
    if len(predictions) < len(written):
        raise SetupError(f"{path} has a dialogue twice, in two spellings.")
    every = [turn for turns in predictions.values() for turn in turns]
    given = {field: sum(getattr(turn, field) is not None for turn in every) for field in ("response", "state")}
    if not any(given.values()):
        raise SetupError(f"{path} has no turn with a response or a state.")
    for field, count in given.items():
        if 0 < count < len(every):
            raise SetupError(f"{path}: {len(every) - count} of {len(every)} turns lack a {field}.")
    return predictions


def write_predictions(path: Path, predictions: Predictions, version: Version) -> None:
    """The slots are spelled as that release spells them, since the standard scorer compares names as they stand."""

    def entry(turn: Prediction) -> dict[str, object]:
        prefixed = BOOKING_SLOTS if version == "2.2" else {}
        state = {
            domain: {f"book{slot}" if slot in prefixed.get(domain, ()) else slot: v for slot, v in values.items()}
            for domain, values in (turn.state or {}).items()
        }
        return turn.model_dump() | {"state": state}

    entries = {name: list(map(entry, turns)) for name, turns in predictions.items()}
    path.write_text(json.dumps(entries, ensure_ascii=False, indent=1), "utf-8")
