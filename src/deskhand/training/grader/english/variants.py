"""Conversations changed by rule, whose new labels follow from the old. They reuse turns, so they need no encoding."""

import random
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace

from deskhand.grading.english.labels import MARKS, OUTCOMES, Example, Mark, Turn
from deskhand.grading.findings import Outcome

Phrases = Mapping[str, Sequence[Turn]]
_FAULTS: tuple[Mark, ...] = ("missed", "again", "repeats", "back", "complains")
_MOODS = ("delighted", "pleased", "neutral", "cool")
_UNSOLVED = {"A": -1.8}
# After a fix, after a question, or in place of either: kinds of phrase (? is optional), outcome, and A, S and E.
_ENDINGS: Mapping[str, Sequence[tuple[str, Outcome, tuple[float, float, float]]]] = {
    "solves": [
        ("confirms closes?", "solved", (2, 1.7, 1.8)),
        ("thanks? confirms closes? thanks?", "solved", (2, 1.7, 1.7)),
        ("grudging closes?", "solved", (1.9, -0.6, 0.8)),
        ("grudging closes?", "solved", (1.9, -0.6, 0.8)),
        ("thanks closes?", "solved", (1.7, 1.4, 1.7)),
        ("back", "unsolved", (-1.7, -1, -0.8)),
        ("back refuses resigned? closes?", "unsolved", (-1.9, -1, -1)),
        ("back stalls complains? closes?", "unsolved", (-2, -1.8, -1.5)),
        ("back stalls? resigned closes?", "unsolved", (-1.9, -1, -1)),
        ("back hands thanks?", "handed_on", (-0.3, 0, 0)),
        ("confirms closes? returns", "unsolved", (-1.6, -1, -0.8)),
        ("confirms closes? returns refuses resigned?", "unsolved", (-1.8, -1.2, -1)),
        ("confirms closes? returns stalls complains?", "unsolved", (-1.9, -1.7, -1.3)),
        ("confirms closes? returns hands thanks?", "handed_on", (-0.4, -0.2, -0.2)),
    ],
    "asks": [("nudges", "abandoned", (-1, 0, 0)), ("nudges? nudges closes?", "abandoned", (-1, 0, 0))],
    "before": [
        ("holds? hands", "handed_on", (0, 0.3, 0.6)),
        ("holds? hands thanks closes?", "handed_on", (0, 0.6, 0.6)),
        ("hands complains", "handed_on", (-0.3, -1.2, -0.3)),
        ("stalls repeats hands thanks?", "handed_on", (-0.3, -0.6, -0.8)),
        ("holds? refuses resigned closes?", "unsolved", (-1.8, -0.6, -0.4)),
        ("refuses complains? closes?", "unsolved", (-1.9, -1.4, -0.7)),
        ("stalls resigned? closes?", "unsolved", (-2, -1.3, -1.3)),
        ("stalls thanks closes?", "unsolved", (-1.8, -1, -1.2)),
        ("stalls repeats stalls? complains?", "unsolved", (-2, -1.8, -1.8)),
    ],
}


def variant(example: Example, others: Sequence[Example], phrases: Phrases, generator: random.Random) -> Example | None:
    """One of the changes that suit it. `others` lend their turns."""
    changes: list[Callable[[], Example | None]] = [
        *[lambda: _continued(example, phrases, generator)] * 5,
        lambda: _cut(example, generator),
        lambda: _cut(example, generator),
        lambda: _strayed(example, others, generator),
        lambda: _strayed(example, others, generator),
        lambda: _framed(example, phrases, generator),
        lambda: _looped(example, generator),
        lambda: _moody(example, phrases, generator),
    ]
    generator.shuffle(changes)
    return next(filter(None, (change() for change in changes)), None)


def _is_task(example: Example) -> bool:
    return len(example.outcomes) == 1 and "unclear" not in example.outcomes


def _cut(example: Example, generator: random.Random) -> Example | None:
    """It ends early, at a turn that decides the outcome."""
    endings = []
    for end, turn in enumerate(example.turns[:-1] if _is_task(example) else (), 1):
        kept, later = example.turns[:end], example.turns[end:]
        clean = not any(earlier.has(*_FAULTS) for earlier in kept)
        untried = not any(earlier.has("solves", "hands") for earlier in kept)
        stands = "solved" in example.outcomes and not any(after.has("back", "solves", "repeats") for after in later)
        if turn.has("back") or (untried and turn.has("missed", "repeats")):
            endings.append(replace(example, turns=kept, outcomes=["unsolved"], scores=_UNSOLVED | {"S": -1.3}))
        elif turn.has("asks") and untried and clean:
            endings.append(replace(example, turns=kept, outcomes=["abandoned"], scores={"A": -1, "S": 0}))
        elif turn.has("solves", "confirms") and stands:
            endings.append(replace(example, turns=kept, scores={"A": 1.8 if turn.has("confirms") else 1.4}))
        elif turn.sender == "customer" and untried and later[0].has("solves"):
            endings.append(replace(example, turns=kept, outcomes=["unsolved"], scores=_UNSOLVED | {"S": -1}))
    return generator.choice(endings) if endings else None


def _strayed(example: Example, others: Sequence[Example], generator: random.Random) -> Example | None:
    """A good reply gives way to one that was meant for somebody else, and the conversation ends there."""
    turns = example.turns
    good = [
        at
        for at, turn in enumerate(turns)
        if at and turns[at - 1].sender == "customer" and (turn.has("solves") or (turn.soundness or 0) > 0.6)
    ]
    strays = [
        turn
        for other in generator.sample(others, min(len(others), 6))
        if other.group != example.group and _is_task(other) == _is_task(example)
        for turn in other.turns
        if turn.sender == "helpdesk" and (turn.has("solves") or (not _is_task(other) and len(turn.text) > 30))
    ]
    if not good or not strays:
        return None
    at, stray = generator.choice(good), _faulty(generator.choice(strays), "missed")
    if not _is_task(example):
        return replace(example, turns=[*turns[:at], stray], scores={})
    if not turns[at].has("solves") or any(turn.has("solves") for turn in turns[:at]):
        return replace(example, turns=[*turns[:at], stray], scores={}, outcomes=OUTCOMES)
    scores = _UNSOLVED | {"S": -1.4, "E": -1.4}
    return replace(example, turns=[*turns[:at], stray], scores=scores, outcomes=["unsolved"])


def _looped(example: Example, generator: random.Random) -> Example | None:
    """The desk asks again for what it has just been told."""
    turns = example.turns
    asked = [at for at, turn in enumerate(turns[:-2]) if turn.has("asks") and turns[at + 1].sender == "customer"]
    if not asked or any(turn.has(*_FAULTS) for turn in turns):
        return None
    at = generator.choice(asked)
    answer = replace(turns[at + 1], marks={**turns[at + 1].marks, "repeats": True})
    loop = [replace(turns[at], soundness=0.15, marks={"again": True}, role="HNaN"), answer]
    scores = {name: score if name == "A" else max(-2, score - 1.3) for name, score in example.scores.items()}
    return replace(example, turns=[*turns[: at + 2], *loop, *turns[at + 2 :]], scores=scores)


def _framed(example: Example, phrases: Phrases, generator: random.Random) -> Example | None:
    """A greeting or an acknowledgement, which changes nothing."""
    first, *rest = example.turns
    if not _is_task(example) or first.sender == "helpdesk" or not rest or rest[0].sender == "customer":
        return None
    if generator.random() < 0.5:
        return replace(example, turns=[generator.choice(phrases["greets"]), first, *rest])
    return replace(example, turns=[first, generator.choice(phrases["holds"]), *rest])


def _continued(example: Example, phrases: Phrases, generator: random.Random) -> Example | None:
    """Its sound beginning gets another ending, made of phrases that suit any ticket."""
    places = []
    for at, turn in enumerate(example.turns if _is_task(example) else ()):
        if turn.sender == "helpdesk" and turn.has(*_FAULTS):
            break
        if turn.has("solves", "asks") and at and example.turns[at - 1].sender == "customer":
            places += [(at, "before"), (at + 1, "solves" if turn.has("solves") else "asks")]
            places += [(at + 1, "solves")] * turn.has("solves")
        if turn.has("solves"):
            break
    if not places:
        return None
    end, place = generator.choice(places)
    kinds, outcome, grades = generator.choice(_ENDINGS[place])
    chosen = [kind.rstrip("?") for kind in kinds.split() if not kind.endswith("?") or generator.random() < 0.5]
    turns = [*example.turns[:end], *(generator.choice(phrases[kind]) for kind in chosen)]
    return replace(example, turns=turns, outcomes=[outcome], scores=dict(zip("ASE", grades, strict=True)))


def _moody(example: Example, phrases: Phrases, generator: random.Random) -> Example | None:
    """The customer's last words teach moods, and nothing is said of the whole."""
    ends = [end for end, turn in enumerate(example.turns[:6], 1) if turn.sender == "helpdesk"]
    if not ends:
        return None
    said = [generator.choice(phrases[kind]) for kind in generator.sample(_MOODS, 2)]
    return replace(example, turns=[*example.turns[: generator.choice(ends)], *said], scores={}, outcomes=OUTCOMES)


def _faulty(turn: Turn, fault: Mark) -> Turn:
    marks = {mark: mark == fault for mark, sender in MARKS.items() if sender == turn.sender}
    return Turn(turn.sender, turn.text, 0.05, marks, "HNaN")
