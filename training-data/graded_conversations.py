"""Gathers the English grader's conversations. Run alone, it checks the marked files and counts each source.

python training-data/graded_conversations.py DATA
"""

import gzip
import hashlib
import json
import random
import re
import sys
from collections import Counter
from dataclasses import replace
from pathlib import Path
from statistics import fmean

import build
import yaml

from deskhand.benchmarks import rated_sets
from deskhand.benchmarks.marked import labelled_turn, read_labels, read_marked
from deskhand.grading.english.labels import OUTCOMES, Example, Turn
from deskhand.language.text import has_han

MARKED = Path(__file__).parent / "helpdesk" / "marked"
FRESH = "fresh "  # It begins the name of a source that the encoder is not taught.
DEV_SHARE = 7  # One group in seven.
ROLES = {"confirms": "CNUG*", "missed": "HNaN", "again": "HNaN", "solves": "HNUG*", "asks": "HNUG"}
MOODS = {  # By a customer's mark, the first that applies, or by the kind of phrase.
    **{"complains": 0.05, "repeats": 0.25, "back": 0.25, "confirms": 0.8},
    **{"delighted": 0.98, "pleased": 0.75, "thanks": 0.7, "neutral": 0.5, "resigned": 0.35, "cool": 0.28},
}
PHRASES = {
    **{kind: f"C {kind}" for kind in ("confirms", "back", "complains", "repeats")},
    **{"grudging": "C confirms complains", "returns": "C back", "resigned": "C", "thanks": "C"},
    **{"hands": "D3 hands", "stalls": "D1 missed", "refuses": "D2"},
    **dict.fromkeys(("nudges", "closes", "greets", "holds"), "D3"),
}


def complain(message):
    print(f"left out: {message}", file=sys.stderr)


def labels(name, texts):
    return {example.id: example for example in read_labels(MARKED / f"labels-{name}.txt", texts, complain)}


def with_roles(turn):
    return replace(judged(turn), role=next((role for mark, role in ROLES.items() if turn.has(mark)), None))


def marked():
    for path in sorted(MARKED.rglob("*.txt")):
        if not path.name.startswith("labels-"):
            for example in read_marked(path, complain):
                source = FRESH + example.source if path.parent != MARKED else example.source
                yield replace(example, source=source, turns=[*map(with_roles, example.turns)])


def phrase(kind, text):
    turn = with_roles(labelled_turn(PHRASES[kind], text)) if kind in PHRASES else Turn("customer", text)
    return replace(turn, soundness=MOODS.get(kind, turn.soundness))


def phrases():
    """The turns of phrases.txt, by kind."""
    parts = re.split(r"^\[(\w+)\]$", (MARKED.parent / "phrases.txt").read_text("utf-8"), flags=re.MULTILINE)
    return {
        kind: [phrase(kind, text.strip()) for text in re.split(r"[|\n]", block.strip())]
        for kind, block in zip(parts[1::2], parts[2::2], strict=True)
    }


def plain(item, source):
    return Example(item.id, source, item.id, [Turn(s, text, role=role) for s, text, role in item.turns], item.quality)


def written():
    """Those with roles and scores. Where nobody marked the turns, the scores tell part of the rest."""
    items = [item for item in build.written() if not any(has_han(text) for _, text, _ in item.turns)]
    known = labels("written", {item.id: [turn[:2] for turn in item.turns] for item in items})
    for item in items:
        example = plain(item, "written")
        if item.id in known:
            turns = [replace(new, role=old.role) for new, old in zip(known[item.id].turns, example.turns, strict=True)]
            example = replace(example, turns=[*map(judged, turns)], outcomes=known[item.id].outcomes)
        else:
            unsolved = [outcome for outcome in OUTCOMES if outcome != "solved"]
            outcomes = ["solved"] if item.quality["A"] == 2 else unsolved if item.quality["A"] < 0 else OUTCOMES
            example = replace(example, outcomes=outcomes)
        yield replace(example, group=next(text for sender, text, _ in item.turns if sender == "customer"))


def judged(turn):
    """A customer is as pleased as their marks say."""
    return replace(turn, soundness=next((mood for mark, mood in MOODS.items() if turn.has(mark)), turn.soundness))


def breakdowns(data):
    """People's votes say how sound each reply is, and a model's labels add the marks."""
    records = rated_sets.dbdc3(data, "dev")
    known = labels("dbdc3", {record.transcript.id: record.transcript.turns for record in records})
    for record in records:
        name = record.transcript.id
        turns = list(known[name].turns) if name in known else [Turn(*turn) for turn in record.transcript.turns]
        for at, votes in enumerate(record.role_votes):
            if votes:
                # Of thirty raters, some always object, and some never do.
                share = (fmean("XTO".index(vote) / 2 for vote in votes) - 0.15) / 0.75
                turns[at] = replace(turns[at], soundness=min(1, max(0, share)))
        grade = 7 * (rated_sets.soundness(record) - 0.65)
        yield Example(name, record.transcript.tags[0], name, turns, dict.fromkeys("ASE", grade), ["unclear"])


def star(data):
    with gzip.open(data / "quality/star/star_complete.jsonl.gz") as lines:
        dialogues = {str(dialogue["id"]): dialogue["turns"] for dialogue in map(json.loads, lines)}
    known = labels("star", {name: [(t["sender"], t["text"]) for t in turns] for name, turns in dialogues.items()})
    for name, example in known.items():
        roles = [build.star_role(turn["action_label"]) for turn in dialogues[name]]
        turns = [replace(judged(turn), role=role) for turn, role in zip(example.turns, roles, strict=True)]
        yield replace(example, source="star", turns=turns)
    others = (item for item in build.star(data) if item.turns and item.id.removeprefix("star-") not in known)
    yield from (plain(item, "star") for item in others)


def answers():
    """A business's answer after its own question and after another, so that no answer is wrong by its wording."""
    topics, generator = yaml.safe_load(Path(__file__).with_name("answers.yaml").read_bytes()), random.Random(0)
    for number, topic in enumerate(topics):
        # The later questions ask for details that an answer may lack.
        first = topic["questions"][0]
        questions = [first, f"{first.capitalize()}?", *(text for text in topic["headings"] if text.endswith("?"))]
        stray = generator.choice(generator.choice(topics[:number] + topics[number + 1 :])["answers"])
        replies = [("D4 solves", text, (1.8, 1.2, 1.8), "solved") for text in topic["answers"]]
        replies.append(("D0 missed", stray, (-1.8, -1.4, -1.4), "unsolved"))
        for at, (label, text, grades, outcome) in enumerate(replies):
            turns = [labelled_turn("C", generator.choice(questions)), with_roles(labelled_turn(label, text))]
            scores = dict(zip("ASE", grades, strict=True))
            yield Example(f"{first}/{at}", "answers", first, turns, scores, [outcome])


def gather(data):
    """The conversations to train on, and those to tune on."""
    recommendations = [plain(item, "ab-redial") for item in build.recommendations(data)]
    train, dev = [], []
    for example in (*marked(), *written(), *breakdowns(data), *star(data), *recommendations, *answers()):
        held = int.from_bytes(hashlib.sha256(example.group.encode()).digest()) % DEV_SHARE == 0
        (dev if held else train).append(example)
    return train, dev


if __name__ == "__main__":
    for split, examples in zip(("train", "dev"), gather(Path(sys.argv[1])), strict=True):
        print(split, dict(Counter(example.source for example in examples)))
        print("  marks:", dict(Counter(m for e in examples for turn in e.turns for m in turn.marks if turn.has(m))))
