"""The public sets of rated conversations, in their makers' own formats."""

import csv
import json
from collections.abc import Iterator
from pathlib import Path
from statistics import fmean

from deskhand.errors import SetupError
from deskhand.grading.records import Record
from deskhand.transcript import Sender, Transcript

USS_PARTS = ("SGD", "MWOZ", "ReDial")
# USS has no split of its own.
USS_SPLITS = {"train": slice(0, 800), "dev": slice(800, 900), "test": slice(900, 1000)}
_SENDERS: dict[str, Sender] = {
    **dict.fromkeys(("USER", "U", "user"), "customer"),
    **dict.fromkeys(("SYSTEM", "S", "assistant"), "helpdesk"),
}


def _file(data: Path, name: str) -> Path:
    if not (path := data / "quality" / name).is_file():
        raise SetupError(f"there is no file {path}. docs/results.md says where each data set comes from.")
    return path


def uss(data: Path, part: str, split: str) -> list[Record]:
    """Satisfaction from 1 to 5 becomes S from -2 to 2. The ratings of each customer turn become that turn's labels."""
    records = []
    for number, block in enumerate(_file(data, f"uss/{part}.txt").read_text("utf-8").strip().split("\n\n")):
        *lines, overall = (line.split("\t") for line in block.strip("\n").split("\n"))
        transcript = Transcript(f"{part}-{number}", [(_SENDERS[line[0]], line[1]) for line in lines], tags=[part])
        votes = {"S": [str(int(grade) - 3) for grade in overall[3].split(",")]}
        records.append(Record(transcript, votes, [line[3].split(",") if line[3] else [] for line in lines]))
    return records[USS_SPLITS[split]]


def ab_redial(data: Path) -> list[Record]:
    """The file has a row for each rater, and ids that repeat, so rows are grouped by their text."""
    raters: dict[tuple[str, ...], list[dict[str, str]]] = {}
    with _file(data, "ab_redial/annotated_dialogues.csv").open(encoding="utf-8", newline="") as file:
        for row in csv.DictReader(file):
            raters.setdefault(tuple(v for k, v in row.items() if k.startswith("utterance") and v), []).append(row)
    records = []
    for number, (lines, rows) in enumerate(raters.items()):
        turns = [(_SENDERS[speaker], " ".join(words)) for speaker, *words in map(str.split, lines)]
        scores = ("task-completion", "dialogue-overall", "efficiency")
        votes = {name: [row[name].removesuffix(".0") for row in rows if row[name]] for name in scores}
        records.append(Record(Transcript(f"ab-redial-{number}", turns), votes))
    return records


def dbdc3(data: Path, split: str) -> list[Record]:
    """Each system turn is labelled O (fine), T (possible breakdown) or X (breakdown). `split` is dev or eval."""
    records = []
    with _file(data, f"dbdc3/en_{split}.jsonl").open(encoding="utf-8") as lines:
        for dialogue in map(json.loads, lines):
            turns = [(_SENDERS[turn["speaker"]], turn["utterance"]) for turn in dialogue["turns"]]
            transcript = Transcript(dialogue["id"], turns, tags=[dialogue["subset"]])
            records.append(Record(transcript, role_votes=[turn["breakdown"] for turn in dialogue["turns"]]))
    return records


def soundness(record: Record) -> float:
    """A DBDC3 conversation's quality, from 0 to 1: the mean over its turns, with O as 1, T as a half and X as 0."""
    return fmean(fmean("XTO".index(vote) / 2 for vote in votes) for votes in record.role_votes if votes)


def llm_rubric(data: Path) -> Iterator[Record]:
    """Q0 is the user's overall satisfaction, from 1 to 4."""
    with _file(data, "llm_rubric/human_judges_real_convs_FIXED_ANON.tsv").open(encoding="utf-8") as file:
        ratings = {row["text_id"]: row["Q0"] for row in csv.DictReader(file, delimiter="\t")}
    for dialogue in json.loads(_file(data, "llm_rubric/real_dialogues.json").read_bytes()):
        turns = [(_SENDERS[message["role"]], message["content"]) for message in dialogue["messages"]]
        yield Record(Transcript(dialogue["_id"], turns), {"Q0": [ratings[dialogue["_id"]]]})
