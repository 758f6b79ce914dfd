"""Builds the multilingual grader's training files: python training-data/build.py DATA OUT

It writes train.json and dev.json in DialEval's format, and words.txt, the words that the vocabulary must keep.
"""

import gzip
import hashlib
import json
import random
import re
import sys
import zipfile
from dataclasses import dataclass, replace
from pathlib import Path

from tokenizers import Tokenizer

from deskhand.benchmarks import rated_sets
from deskhand.language.text import has_han, key
from deskhand.training.grader.recipes import RECIPES

RATERS = 10
generator = random.Random(0)


@dataclass(frozen=True)
class Item:
    id: str
    turns: list[tuple[str, str, str | list[str] | None]]  # sender, text, and its label or its raters' labels
    quality: dict[str, float]  # the mean grade


def written():
    for path in sorted((Path(__file__).parent / "helpdesk").glob("*.json")):
        for dialogue in json.loads(path.read_bytes()):
            (labels,) = dialogue["annotations"]
            turns = zip(dialogue["turns"], labels["nugget"], strict=True)
            yield Item(dialogue["id"], [(t["sender"], t["utterances"][0], n) for t, n in turns], labels["quality"])


def breakdowns(data):
    """A reply that breaks the conversation adds nothing, and their share sets satisfaction and effectiveness."""
    for record in rated_sets.dbdc3(data, "dev"):
        turns = [
            (*turn, ["HNUG" if vote == "O" else "HNaN" for vote in votes])
            for turn, votes in zip(record.transcript.turns, record.role_votes, strict=True)
        ]
        grade = 7 * (rated_sets.soundness(record) - 0.65)
        yield Item(record.transcript.id, turns, {"S": grade, "E": grade})


def recommendations(data):
    """AB-ReDial, less the conversations that USS holds in its dev and test splits."""
    held = [record for split in ("dev", "test") for record in rated_sets.uss(data, "ReDial", split)]
    text = "".join(key(text) for record in held for _, text in record.transcript.turns)
    for record in rated_sets.ab_redial(data):
        long = [key(line) for _, line in record.transcript.turns if len(line) > 40]
        if sum(line in text for line in long) < max(1, len(long) / 3) and all(record.votes.values()):
            done, overall, efficient = (sum(map(int, votes)) / len(votes) for votes in record.votes.values())
            quality = {"A": 2 * done - 4, "S": overall - 3, "E": 3 * efficient - 1.5}
            yield Item(record.transcript.id, [(*turn, None) for turn in record.transcript.turns], quality)


def star_role(action):
    if not action or action == "custom":
        return None
    if re.search("hello|bye|anything_else|out_of_scope", action):
        return "HNaN"
    return (
        "HNUG*" if re.search("successful|submitted|inform_(balance|forecast|doctors)|confirm_rsvp", action) else "HNUG"
    )


def star(data):
    """Roles from the agent's acts, and grades from the questionnaires."""
    poor, fine = [], []
    with gzip.open(data / "quality/star/star_complete.jsonl.gz") as lines:
        for dialogue in map(json.loads, lines):
            if len(dialogue["turns"]) > 20 or {"trivia", "spaceship"} & set(dialogue["domains"]):
                continue
            answers = {a["Question"]: a["Answer"] for a in dialogue["user_questionnaire"]}
            annoyed = any(a["Answer"] and "annoyed" in a["Question"] for a in dialogue["wizard_questionnaire"])
            helpful = all(answer for question, answer in answers.items() if "helpful" in question)
            done = [answer for question, answer in answers.items() if not re.search("helpful|enjoy", question)]
            quality = {"S": -1.2 if annoyed or not helpful else 1 if all(done) else 0}
            quality |= {"A": 1.7 if all(done) else -1} if done else {}
            turns = [(turn["sender"], turn["text"], star_role(turn["action_label"])) for turn in dialogue["turns"]]
            (fine if quality["S"] > 0 else poor).append(Item(f"star-{dialogue['id']}", turns, quality))
    return generator.sample(poor, 110) + generator.sample(fine, 170)


def crosswoz(data):
    """Roles from both sides' acts. Nobody rated these, but every one reaches its goal."""
    with zipfile.ZipFile(data / "dialogue/crosswoz/val.json.zip") as archive:
        dialogues = json.loads(archive.read("val.json"))
    items = []
    for name, dialogue in dialogues.items():
        turns = []
        for number, message in enumerate(dialogue["messages"]):
            acts = {act[0] for act in message["dialog_act"]} - {"General"}
            if message["role"] == "usr":
                turns.append(("customer", message["content"], "CNaN" if not acts else "CNUG" if number else "CNUG0"))
            else:
                role = "HNaN" if not acts else "HNUG*" if acts == {"Inform"} else "HNUG"
                turns.append(("helpdesk", message["content"], role))
        items += [Item(f"crosswoz-{name}", turns, {"A": 1.6, "S": 1, "E": 1.3})] if len(turns) <= 14 else []
    return generator.sample(items, 70)


def spoil(item, others):
    """A good conversation whose helpdesk stops short, repeats itself or answers somebody else."""
    replies = [at for at, (sender, _, role) in enumerate(item.turns) if sender == "helpdesk" and role != "HNaN"]
    solved = next((at for at in replies if item.turns[at][2] == "HNUG*"), None)
    if not solved:
        return None
    before, earlier = item.turns[:solved], [at for at in replies if 0 < at < solved]
    chinese = has_han(item.turns[0][1])
    strays = [
        ("helpdesk", text, "HNaN")
        for other in generator.sample(others, 60)
        for sender, text, _ in other.turns
        if sender == "helpdesk" and has_han(text) == chinese and other is not item
    ]
    match generator.choice(("stray", "stray", "silence", *(("loop", "loop", "detour") if earlier else ()))):
        case "silence":
            turns, grades = before, (-1.6, -1.2, -1)
        case "stray":
            again = [(*before[-1][:2], "CNUG"), generator.choice(strays)] * generator.randint(0, 1)
            turns, grades = [*before, generator.choice(strays), *again], (-1.9, -1.5, -1.6)
        case "loop":
            repeat = ("helpdesk", item.turns[earlier[-1]][1], "HNaN")
            turns, grades = [*before, repeat, *[before[-1], repeat] * generator.randint(0, 1)], (-1.8, -1.5, -1.8)
        case _:
            at = earlier[0]
            turns = [*item.turns[:at], generator.choice(strays), item.turns[at - 1], *item.turns[at:]]
            grades = (item.quality.get("A", 1.5), 0.1, -0.6)
    return replace(item, turns=turns, quality=dict(zip("ASE", grades, strict=True)))


def as_dialogue(item):
    """Each mean grade becomes ten votes around it, since people who rate a conversation differ about this much."""
    spread = (-1.1, -0.7, -0.4, -0.2, -0.05, 0.05, 0.2, 0.4, 0.7, 1.1)
    annotations = [
        {
            "quality": {name: max(-2, min(2, round(mean + offset))) for name, mean in item.quality.items()},
            "nugget": [
                (sorted(role)[len(role) * rater // RATERS] if role else None) if isinstance(role, list) else role
                for _, _, role in item.turns
            ],
        }
        for rater, offset in enumerate(spread)
    ]
    turns = [{"sender": sender, "utterances": [text]} for sender, text, _ in item.turns]
    return {"id": item.id, "turns": turns, "annotations": annotations}


def words():
    """English words from BERT's vocabulary, and all the Chinese, punctuation and emoji that the encoder knows."""
    english = [
        word
        for word in Tokenizer.from_pretrained("sentence-transformers/all-MiniLM-L6-v2").get_vocab()
        if word.isascii()
    ]
    own = [piece.lstrip("▁") for piece in Tokenizer.from_pretrained(RECIPES["default"].encoder).get_vocab()]
    chinese = [piece for piece in own if has_han(piece) and not re.search("[\u3040-\u30ff]", piece)]
    signs = [piece for piece in own if len(piece) == 1 and (not piece.isalpha() or piece < "\u0180")]
    # A comma before a piece keeps it from the start of a word, where it would be cut differently.
    return sorted({*english, *map(str.capitalize, english), *chinese, *(f",{piece}" for piece in chinese + signs)})


def main(data, out):
    helpdesk, derived = list(written()), [*star(data), *crosswoz(data)]
    good = [item for item in helpdesk + derived if min(item.quality.values()) >= 1]
    spoiled = filter(None, (spoil(item, helpdesk + derived) for item in generator.sample(good, 400)))
    splits = {"train": [], "dev": []}
    for item in (*helpdesk, *derived, *breakdowns(data), *recommendations(data), *spoiled):
        # By the opening, so that a contrasting pair, or a conversation and its spoiled copy, stay together.
        opening = next((text for _, text, role in item.turns if role == "CNUG0"), item.id)
        splits["train" if hashlib.sha256(opening.encode()).digest()[0] % 14 else "dev"].append(as_dialogue(item))
    out.mkdir(parents=True, exist_ok=True)
    for name, dialogues in splits.items():
        (out / f"{name}.json").write_text(json.dumps(dialogues, ensure_ascii=False), "utf-8")
        print(f"{name}: {len(dialogues):,} conversations")
    (out / "words.txt").write_text("\n".join(words()), "utf-8")


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
