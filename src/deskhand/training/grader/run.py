"""From labelled conversations to a trained grader's folder."""

import hashlib
import shutil
from collections.abc import Sequence
from dataclasses import asdict, replace
from pathlib import Path
from statistics import fmean

from deskhand.errors import SetupError
from deskhand.grading.baselines import baseline
from deskhand.grading.gold import Labelled, find_scheme, labelled
from deskhand.grading.grader import Grader
from deskhand.grading.grades import Scheme, unfit
from deskhand.grading.layout import lay_out
from deskhand.grading.records import Record
from deskhand.grading.scoring import correlation, score_each
from deskhand.grading.sharpening import fit_sharpening
from deskhand.grading.trained import Description
from deskhand.system.progress import console, spinner
from deskhand.training.export import export
from deskhand.training.grader.batches import Example
from deskhand.training.grader.loop import Trainer
from deskhand.training.grader.recipes import Recipe
from deskhand.training.grader.setup import build

FEWEST = 20
_CHECKED = 12  # conversations on which the exported model must agree with the trained one


def prepare(
    recipe: Recipe, records: Sequence[Record], dev_records: Sequence[Record], rating: str | None
) -> tuple[Scheme, list[Labelled], list[Labelled], list[Labelled]]:
    """The scheme, and the conversations to train on, to choose the epoch on, and to report on."""
    scheme = find_scheme([*records, *dev_records], rating)
    task = "quality" if rating else recipe.task
    if task == "both" and recipe.network == "paper":
        raise SetupError("--task: the paper's recipes train one task at a time. Choose quality or nuggets.")
    scheme = Scheme({} if task == "nuggets" else scheme.scores, {} if task == "quality" else scheme.roles)
    train, dev = (
        [item for item in (labelled(record, scheme) for record in some) if _is_usable(item)]
        for some in (records, dev_records)
    )
    if len(train) < FEWEST or (dev_records and not dev):
        raise SetupError(
            f"Training needs {FEWEST} conversations with labels, and found {len(train)}"
            + (f", with {len(dev)} in --dev." if dev_records else ". For a column of survey scores, add --rating.")
        )
    # By id, so that a conversation and its translation fall on the same side.
    ids = sorted({item.gold.id for item in train}, key=lambda name: hashlib.sha256(name.encode()).digest())
    tenth = max(2, len(ids) // 10)
    dev_ids, test_ids = (set(), set()) if dev else (set(ids[:tenth]), set(ids[tenth : tenth + len(ids) * 3 // 20]))
    dev = dev or [item for item in train if item.gold.id in dev_ids]
    test = [item for item in train if item.gold.id in test_ids]
    train = [item for item in train if item.gold.id not in dev_ids and item.gold.id not in test_ids]
    return scheme, train, _numbered(dev), _numbered(test)


def _is_usable(item: Labelled) -> bool:
    return bool(item.gold.quality or item.gold.roles) and not unfit(item.transcript)


def _numbered(items: Sequence[Labelled]) -> list[Labelled]:
    """With ids that differ, which the scorer needs and a mix of languages lacks."""
    return [
        Labelled(replace(item.transcript, id=str(number)), replace(item.gold, id=str(number)))
        for number, item in enumerate(items)
    ]


def train_grader(
    recipe: Recipe,
    scheme: Scheme,
    train: Sequence[Labelled],
    dev: Sequence[Labelled],
    out: Path,
    states: Path | None = None,
) -> None:
    """`states` is a folder in which several runs keep and share the work of their frozen layers."""
    if (out / "grader.json").exists():
        raise SetupError(f"--out: {out} holds a trained grader already. Choose another folder.")
    parts = build(recipe, scheme, [text for item in train for _, text in item.transcript.turns])
    examples = [
        [Example(item, lay_out(item.transcript, parts.tokenizer, parts.layout)) for item in some]
        for some in (train, dev)
    ]
    if cut := sum(example.rows.cut for example in examples[0]):
        console.print(f"This recipe reads {parts.layout.width} tokens, which cuts {cut} of {len(train)} conversations.")
    out.mkdir(parents=True, exist_ok=True)
    identity = hashlib.sha256(repr((recipe, train, dev)).encode()).hexdigest()
    checkpoint = out / "checkpoint.safetensors"
    trainer = Trainer(parts, scheme, recipe)
    own_states = out / "frozen-states"
    taught, checked = (trainer.read_frozen(some, states or own_states) for some in examples)
    trainer.fit(taught, checked, checkpoint, identity)
    files = {name: Path(path).name for name in ("keep_words", "word_vectors") if (path := getattr(recipe, name))}
    training = asdict(recipe) | files | {"conversations": len(train)}
    description = Description(scheme=scheme, layout=parts.layout, training=training)
    if recipe.loss == "ordinal":
        pairs = zip(trainer.predict(checked), dev, strict=True)
        description.sharpening = fit_sharpening([(grade.quality, item.gold.quality) for grade, item in pairs])
    with spinner("Exporting the model."):
        export(parts, description, out, [example.rows for example in taught[:: -(-len(taught) // _CHECKED)]])
    checkpoint.unlink()
    shutil.rmtree(own_states, ignore_errors=True)


def held_out_report(out: Path, scheme: Scheme, train: Sequence[Labelled], test: Sequence[Labelled]) -> list[str]:
    """How the exported grader agrees with people, beside the best constant."""
    grader = Grader(out)
    if not (run := [grade for item in test if not (grade := grader.grade(item.transcript)).unscored]):
        return []
    own, constant = (score_each(test, some, strict=False) for some in (run, baseline("median", scheme, test, train)))
    lines = [
        f"{score or 'roles'} {measure.upper()}: {fmean(values.values()):.4f} "
        f"(a constant has {fmean(constant[measure, score].values()):.4f})"
        for (measure, score), values in own.items()
    ]
    correlations = {score: correlation(test, run, score) for score in scheme.scores}
    return lines + [f"{score} Pearson: {r:.2f}" for score, r in correlations.items() if r is not None]
