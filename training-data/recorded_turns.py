"""Turns of whole conversations, whose labels are values: MultiWOZ's, SGD's, and made-up ones."""

import random
import tempfile
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice
from pathlib import Path

from businesses import businesses

from deskhand.benchmarks.multiwoz import turns as multiwoz
from deskhand.benchmarks.multiwoz.chitchat import require_additions
from deskhand.benchmarks.multiwoz.desk import load_desk
from deskhand.benchmarks.multiwoz.dialogues import Dialogue
from deskhand.benchmarks.multiwoz.files import DataFolder
from deskhand.benchmarks.multiwoz.releases import read_split
from deskhand.benchmarks.sgd import turns as sgd
from deskhand.benchmarks.sgd.corpus import Corpus
from deskhand.training.tracker.conversations.examples import TrainingExample
from deskhand.training.tracker.conversations.phrasebook import OwnWords, Wording, phrasebook
from deskhand.training.tracker.conversations.rehearsal import rehearse
from deskhand.training.tracker.conversations.wishes import gossip

# These services of SGD's training split are never taught, so that choices can be tuned on unseen ones.
HELD_OUT = {"Buses_2", "Hotels_3", "Music_2", "Services_3"}
SGD_SHARE, TYPED_SHARE = 0.8, 0.25
IDLE_SHARE = 0.3  # of the turns that give no value, which are many and easy
STORY_SHARE, INTERRUPTION_SHARE, LOWER_CASE_SHARE = 0.1, 0.02, 0.15
TURNS_A_DRAW = 120  # of each invented business


def _varied(example: TrainingExample, talk: list[str], rng: random.Random) -> Iterator[TrainingExample]:
    """The example, at times with a story beside the request, and at times after small talk in the same context."""
    definition, today = example.definition, example.context.now.date()
    is_news = any(some and None not in some for slots in example.changes.values() for some in slots.values())
    if not is_news and rng.random() > IDLE_SHARE * (1 + bool(example.questions)):
        return

    def story() -> str:
        if talk and rng.random() < 0.5:
            return " ".join(rng.sample(talk, rng.randint(1, min(3, len(talk)))))
        domain = definition.domains[example.domain]
        words = Wording(definition.language, domain, OwnWords(), phrasebook("en", "all"), today, rng)
        return gossip("stories", domain, words, today, rng)

    # Where the state tells what was asked, the message may as well answer a reply of our own.
    is_plain = not example.context.values or (example.context.asked and not example.context.rows)
    recorded = bool(example.context.recent) and not (is_plain and rng.random() < 0.5)
    example = replace(example, context=replace(example.context, recorded=recorded))
    if example.modes == ("task",) and rng.random() < INTERRUPTION_SHARE:
        yield TrainingExample(definition, example.context, story(), None, {}, ("chitchat",), (None,), ())
    if example.modes == ("task",) and rng.random() < STORY_SHARE * (1 + bool(talk)):
        request = example.message if example.message[-1] in ".?!" else f"{example.message}."
        before, after = ("", f" {story()}") if rng.random() < 0.6 else (f"{story()} ", "")
        spans = {target: (start + len(before), end + len(before)) for target, (start, end) in example.spans.items()}
        example = replace(example, message=before + request + after, modes=("mixed",), spans=spans)
    yield replace(example, message=example.message.lower()) if rng.random() < LOWER_CASE_SHARE else example


def multiwoz_examples(data: DataFolder, share: float, rng: random.Random) -> Iterator[tuple[str, TrainingExample]]:
    definition, fused = load_desk(data.databases()), require_additions(data, "fusedchat", "train")
    tasks = {dialogue.id: dialogue for dialogue in read_split(data, "train")[1]}
    for name in sorted(tasks.keys() | fused.entries.keys()):
        if rng.random() < share:
            dialogue = tasks.get(name) or Dialogue(name, ())
            dialogue = fused.add(dialogue, fused.entries[name]) if name in fused.entries else dialogue
            for example in multiwoz.examples_of(definition, dialogue):
                if example.domain is None:
                    # The desk's own replies to small talk are not the recorded ones.
                    context = (
                        replace(example.context, recorded=True)
                        if rng.random() < 0.6
                        else replace(example.context, recent=(), small_talk=())
                    )
                    yield "chitchat", replace(example, context=context)
                else:  # The training files have few dialogues about attractions.
                    source = "attractions" if example.domain == "attraction" else "multiwoz"
                    yield from ((source, one) for one in _varied(example, list(dialogue.chitchat[::2]), rng))


def sgd_examples(data: DataFolder, share: float, rng: random.Random) -> Iterator[tuple[str, TrainingExample]]:
    corpus = Corpus(data, "train")
    for dialogue in corpus.dialogues():
        has_acts = dialogue["turns"][0]["frames"][0].get("actions")
        if has_acts and HELD_OUT.isdisjoint(dialogue["services"]) and rng.random() < share * SGD_SHARE:
            for example in sgd.examples_of(corpus, dialogue, rng.random() < TYPED_SHARE):
                yield from (("sgd", one) for one in _varied(example, [], rng))


def invented_examples(draw: int, share: float) -> Iterator[tuple[str, TrainingExample]]:
    with tempfile.TemporaryDirectory() as work:
        for definition, own in businesses(Path(work), draw):
            examples = islice(rehearse(definition, draw, own=own), round(TURNS_A_DRAW * share))
            yield from (("invented", example) for example in examples)
