"""Fits the weights of catalog/answers/ranking.py on dev questions: python training-data/fit_answers.py DATA"""

import random
import sys
from pathlib import Path

import numpy as np
from faq_files import FAQS, read_faqs

from deskhand.benchmarks.answers import Faq, Question, find_faqs
from deskhand.catalog.answers.entries import Answer
from deskhand.catalog.answers.passages import Reader
from deskhand.catalog.answers.ranking import Ranking
from deskhand.language.pack import Language

WRITTEN = Path(__file__).parent.parent / "evaluation" / "answers"
RIDGE = 0.05


def examples(faqs):
    """For each question, its entries' features with a last row of zeros for silence, and the right row."""
    reader = Reader(Language("en"), True, None)
    for faq in faqs:
        ranking, headings = Ranking(faq.entries, reader), [entry.question for entry in faq.entries]
        for question in faq.questions:
            features = ranking.features(question.ask)
            rows = np.pad(np.array(list(features.values()), float).T, ((0, 1), (0, 0)))
            yield list(features), rows, headings.index(question.answer) if question.answer in headings else -1


def held_out():
    """The invented businesses that the encoder has not learned from."""
    for entries, questions in read_faqs(FAQS / "held-out"):
        asked = [Question(ask=text, answer=entries[number][0] if number >= 0 else None) for text, number in questions]
        yield Faq([Answer(*entry) for entry in entries], asked)


def shortened(faq, rng):
    """Many businesses write only a few answers, to their commoner questions."""
    entries = rng.sample(faq.entries, rng.randint(2, 8))
    headings = {entry.question for entry in entries}
    return Faq(entries, [question for question in faq.questions if question.answer in headings or rng.random() < 0.25])


def fit(data):
    """A conditional logit, by damped Newton steps."""
    weights = np.zeros(len(data[0][0]))
    for _ in range(25):
        gradient, curvature = RIDGE * weights, RIDGE * np.eye(len(weights))
        for _, rows, right in data:
            odds = np.exp(rows @ weights)
            chances = odds / odds.sum()
            mean = chances @ rows
            gradient += mean - rows[right]
            curvature += (rows.T * chances) @ rows - np.outer(mean, mean)
        weights -= 0.5 * np.linalg.solve(curvature, gradient)
    return dict(zip(data[0][0], weights.round(1).tolist(), strict=True))


if __name__ == "__main__":
    rng, written = random.Random(0), [*find_faqs(WRITTEN, "dev"), *held_out()]
    banking = [Faq(faq.entries, faq.questions[:120]) for faq in find_faqs(Path(sys.argv[1]), "dev")]
    print(fit(list(examples([*written, *written, *(shortened(faq, rng) for faq in written), *banking]))))
