"""How often a question gets its own answer, and how often another, beside plain retrieval with MiniLM."""

import csv
import gzip
import random
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from pydantic import BaseModel, RootModel

from deskhand.benchmarks.multiwoz.files import DataFolder, understood
from deskhand.catalog.answers.encoders import named_encoder
from deskhand.catalog.answers.entries import Answer, read_entries
from deskhand.catalog.answers.passages import Reader
from deskhand.catalog.answers.ranking import Match, Ranking
from deskhand.errors import SetupError, suggest
from deskhand.language.pack import Language
from deskhand.system.yaml_files import read_yaml
from deskhand.testing.intervals import Tally, estimate, ratio
from deskhand.testing.results import Results

PLAIN = "Xenova/all-MiniLM-L6-v2"
_USUAL_THRESHOLD = 0.35
_THRESHOLDS = np.linspace(0, 1, 101)
_DRAWS, _QUESTIONS = 5, 600


class Question(BaseModel):
    ask: str
    answer: str | None  # The heading of the entry that answers it.


@dataclass(frozen=True)
class Faq:
    entries: Sequence[Answer]
    questions: Sequence[Question]


def written_faqs(folder: Path) -> list[Faq]:
    """Each business is a folder with answers.md and questions.yaml."""
    faqs = []
    for path in sorted(folder.glob("*/questions.yaml")):
        faq = Faq(read_entries(path.with_name("answers.md")), read_yaml(path, RootModel[list[Question]]).root)
        headings = [entry.question for entry in faq.entries]
        for question in faq.questions:
            if question.answer and question.answer not in headings:
                raise SetupError(f"{path}: '{question.answer}' is no heading. {suggest(question.answer, headings)}")
        faqs.append(faq)
    return faqs


def banking_faqs(path: Path, split: str) -> list[Faq]:
    """Draws of one question for each topic, less a fifth of the topics. Dev and test share no question."""
    opener = gzip.open if path.suffix == ".gz" else open
    with understood(path), opener(path, "rt", encoding="utf-8", newline="") as file:
        rows = [(" ".join(row["text"].split()), row["category"]) for row in csv.DictReader(file)]
    rows = list(dict(rows).items())[split == "test" :: 2]
    by_topic = defaultdict(list)
    for text, topic in rows:
        by_topic[topic].append(text)
    faqs, rng = [], random.Random(split)
    for _ in range(_DRAWS):
        kept = rng.sample(list(by_topic), round(0.8 * len(by_topic)))
        headings = {topic: rng.choice(by_topic[topic]) for topic in kept}
        others = [Question(ask=text, answer=headings.get(topic)) for text, topic in rows if text != headings.get(topic)]
        # The data set has no answers, so each heading stands for its own.
        entries = [Answer(heading, heading) for heading in headings.values()]
        faqs.append(Faq(entries, rng.sample(others, min(_QUESTIONS, len(others)))))
    return faqs


def find_faqs(data: Path, split: str) -> list[Faq]:
    if faqs := written_faqs(data / split):
        return faqs
    if not data.is_dir() or not (path := DataFolder(data).find("banking77/train.csv", "banking_data/train.csv")):
        raise SetupError(
            f"--data: {data} has neither {split}/NAME/questions.yaml nor banking77/train.csv. "
            "Banking77 comes from github.com/PolyAI-LDN/task-specific-datasets."
        )
    return banking_faqs(path, split)


def run_answers(data: Path, split: str) -> Results:
    """Plain retrieval is shown at its usual threshold, and at the one that gets most of dev right."""
    faqs, tuning = find_faqs(data, split), _nearest(find_faqs(data, "dev"))
    tuned = max(_THRESHOLDS, key=lambda least: sum(tally["right"] for tally in _cut(tuning, least)))
    nearest, reader = _nearest(faqs), Reader(Language("en"), True, None)
    ours = []
    for faq in faqs:
        ranking = Ranking(faq.entries, reader)
        ours += [_outcome(question, ranking.best(question.ask)) for question in faq.questions]
    systems = {"deskhand": ours, "plain": _cut(nearest, _USUAL_THRESHOLD), "plain_tuned": _cut(nearest, tuned)}
    about = {
        "benchmark": "answers",
        "split": split,
        "faqs": len(faqs),
        "questions": len(ours),
        "with_no_answer": sum(question.answer is None for question, _, _ in nearest),
        "plain_encoder": PLAIN,
        "tuned_threshold": round(float(tuned), 2),
    }
    figures = {
        f"{system}.{name}": figure
        for system, tallies in systems.items()
        for name, figure in estimate(
            tallies, {key: ratio(key, "asked") for key in tallies[0] if key != "asked"}
        ).items()
    }
    return Results(about, figures)


def _nearest(faqs: Sequence[Faq]) -> list[tuple[Question, Answer, float]]:
    """By the better cosine of the heading and the whole entry."""
    encoder, found = named_encoder(PLAIN), []
    for faq in faqs:
        headings = encoder.stored([entry.question for entry in faq.entries])
        wholes = encoder.stored([f"{entry.question} {entry.text}" for entry in faq.entries])
        for question, vector in zip(faq.questions, encoder.stored([q.ask for q in faq.questions]), strict=True):
            cosines = np.maximum(headings @ vector, wholes @ vector)
            found.append((question, faq.entries[int(cosines.argmax())], float(cosines.max())))
    return found


def _cut(nearest: Sequence[tuple[Question, Answer, float]], least: float) -> list[Tally]:
    return [_tally(question, answer if cosine >= least else None) for question, answer, cosine in nearest]


def _outcome(question: Question, match: Match) -> Tally:
    """A suggestion is neither right nor wrong. `right_without_suggestions` takes it as silence."""
    tally = _tally(question, match.answer if match.is_sure else None)
    is_suggested, is_own = match.is_possible and not match.is_sure, match.answer.question == question.answer
    return {
        **tally,
        "right": tally["right"] and not is_suggested,
        "unanswered": tally["unanswered"] and not is_suggested,
        "suggested_own": is_suggested and is_own,
        "suggested_other": is_suggested and not is_own,
        "right_without_suggestions": tally["right"],
    }


def _tally(question: Question, given: Answer | None) -> Tally:
    """Silence is right where the file has no answer, and is never wrong."""
    right = (given.question if given else None) == question.answer
    return {"asked": 1, "right": right, "wrong": bool(given) and not right, "unanswered": not given and not right}
