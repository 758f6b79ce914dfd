"""Scores a run against people's labels, as DialEval does."""

import logging
from collections.abc import Callable, Iterable, Mapping, Sequence
from statistics import fmean
from typing import Any

from deskhand.errors import SetupError
from deskhand.grading import measures
from deskhand.grading.gold import Labelled
from deskhand.grading.grades import Distribution, Grade, expected
from deskhand.grading.significance import Difference, tukey_hsd
from deskhand.transcript import SENDERS

log = logging.getLogger(__name__)

# A measure, and the score that it is taken on; None stands for the turns' roles.
Figure = tuple[str, str | None]


def score_each(
    gold: Sequence[Labelled], run: Iterable[Grade], alpha: float = 0.5, strict: bool = True
) -> dict[Figure, dict[str, float]]:
    """Each figure, for each conversation by its id. `alpha` is the weight of the customer's turns."""
    answers, predictions = _by_id((item.gold for item in gold), "the gold file"), _by_id(run, "the run")
    if unknown := predictions.keys() - answers.keys():
        log.warning("%d ids of the run are not in the gold file, such as '%s'.", len(unknown), min(unknown))
    if (missing := answers.keys() - predictions.keys()) and (strict or len(missing) == len(answers)):
        raise SetupError(f"the run lacks {len(missing)} of {len(answers)} conversations, such as '{min(missing)}'.")
    pairs = [(item, predictions[item.gold.id]) for item in gold if item.gold.id in predictions]
    names = dict.fromkeys(name for _, predicted in pairs for name in predicted.quality)
    has_roles = any(predicted.roles for _, predicted in pairs)
    figures: dict[Figure, dict[str, float]] = {}
    for item, predicted in pairs:
        try:
            found = _quality(item, predicted, names) | (_roles(item, predicted, alpha) if has_roles else {})
        except ValueError as error:
            raise SetupError(f"conversation {item.gold.id}: {error}.") from error
        for figure, value in found.items():
            figures.setdefault(figure, {})[item.gold.id] = value
    if not figures:
        raise SetupError("the gold file has labels for nothing that the run predicts.")
    return figures


def summarise(figures: Mapping[Figure, Mapping[str, float]]) -> dict[str, Any]:
    """The plain means, in DialEval's result shape."""
    quality: dict[str, dict[str, float]] = {}
    nugget = {}
    for (measure, score), values in figures.items():
        if score is None:
            nugget[measure] = fmean(values.values())
        else:
            quality.setdefault(measure, {})[score] = fmean(values.values())
    return {"quality": quality or None, "nugget": nugget or None}


def compare(runs: Mapping[str, Mapping[Figure, Mapping[str, float]]], seed: int = 0) -> dict[Figure, list[Difference]]:
    """For each figure, every pair of the runs that have it, on the conversations that all of them have."""
    differences = {}
    for figure in dict.fromkeys(figure for figures in runs.values() for figure in figures):
        having = {name: figures[figure] for name, figures in runs.items() if figure in figures}
        shared = sorted(set.intersection(*map(set, having.values())))
        if len(having) > 1 and shared:
            scores = {name: [values[each] for each in shared] for name, values in having.items()}
            differences[figure] = tukey_hsd(scores, seed=seed)
    return differences


def correlation(gold: Iterable[Labelled], run: Iterable[Grade], score: str) -> float | None:
    """Pearson's r between the expected grade and the raters' mean."""
    predicted = {grade.id: grade.scores[score] for grade in run if score in grade.quality}
    rated = [item.gold for item in gold if score in item.gold.quality and item.gold.id in predicted]
    return measures.pearson([predicted[g.id] for g in rated], [expected(g.quality[score]) for g in rated])


def _by_id(grades: Iterable[Grade], place: str) -> dict[str, Grade]:
    found: dict[str, Grade] = {}
    for grade in grades:
        if grade.id in found:
            raise SetupError(f"{place} has the id '{grade.id}' twice.")
        found[grade.id] = grade
    if not found:
        raise SetupError(f"{place} is empty.")
    return found


def _quality(item: Labelled, predicted: Grade, names: Iterable[str]) -> dict[Figure, float]:
    figures: dict[Figure, float] = {}
    for name in names:
        if name not in predicted.quality:
            raise ValueError(f"it lacks the score {name}, which others of the run have")
        for measure, function in measures.QUALITY.items() if name in item.gold.quality else ():
            figures[measure, name] = _measured(function, predicted.quality[name], item.gold.quality[name])
    return figures


def _roles(item: Labelled, predicted: Grade, alpha: float) -> dict[Figure, float]:
    senders = item.transcript.senders
    if not predicted.roles:
        raise ValueError("it lacks 'nugget', which others of the run have")
    if len(predicted.roles) != len(senders):
        raise ValueError(f"it has {len(senders)} turns and {len(predicted.roles)} nugget predictions")
    figures: dict[Figure, float] = {}
    for measure, function in measures.NUGGET.items() if item.gold.roles else ():
        turns = list(zip(senders, predicted.roles, item.gold.roles, strict=True))
        customer, helpdesk = ([_measured(function, p, q) for s, p, q in turns if s == side and q] for side in SENDERS)
        # Where only one side speaks or is labelled, that side is the whole score.
        figures[measure, None] = (
            alpha * fmean(customer) + (1 - alpha) * fmean(helpdesk)
            if customer and helpdesk
            else fmean(customer or helpdesk)
        )
    return figures


def _measured(measure: Callable[..., float], predicted: Distribution, gold: Distribution) -> float:
    for label in predicted.keys() - gold.keys():
        raise ValueError(f"the label '{label}' is not one of {', '.join(gold)}")
    return measure([predicted.get(label, 0) for label in gold], list(gold.values()))
