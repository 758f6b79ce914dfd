"""People's labels as distributions."""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass

from deskhand.errors import SetupError
from deskhand.grading.grades import GRADES, NUGGETS, SCORE_NAMES, Distribution, Grade, Scheme
from deskhand.grading.records import Record
from deskhand.transcript import SENDERS, Transcript

MAX_GRADES = 101


@dataclass(frozen=True)
class Labelled:
    """A score or a turn that nobody labelled is left out of `gold.quality`, or is empty in `gold.roles`."""

    transcript: Transcript
    gold: Grade


def find_scheme(records: Collection[Record], rating: str | None = None) -> Scheme:
    """A, S, E and the nuggets have DialEval's labels. Any other score spans the grades that it was given."""
    if rating:
        return Scheme({rating: _span(rating, records)}, {})
    names = dict.fromkeys(name for record in records for name in record.votes)
    seen = {
        (sender, label)
        for record in records
        for sender, labels in zip(record.transcript.senders, record.role_votes, strict=False)
        for label in labels
    }
    roles = {sender: labels for sender in SENDERS if (labels := sorted(label for s, label in seen if s == sender))}
    nuggets = any(label in NUGGETS[sender] for sender, label in seen)
    return Scheme(
        {name: GRADES if name in SCORE_NAMES else _span(name, records) for name in names}, NUGGETS if nuggets else roles
    )


def labelled(record: Record, scheme: Scheme) -> Labelled:
    """Raises `SetupError` for a vote that is not a legal label."""
    transcript = record.transcript
    try:
        quality = {
            name: _shares(map(str, votes), grades)
            for name, grades in scheme.scores.items()
            if (votes := record.ratings(name))
        }
        roles = [
            _shares(votes, scheme.roles.get(sender, ())) if votes else {}
            for sender, votes in zip(transcript.senders, record.role_votes if scheme.roles else (), strict=False)
        ]
    except ValueError as error:
        raise SetupError(f"conversation {transcript.id}: {error}.") from error
    return Labelled(transcript, Grade(transcript.id, quality, roles if any(roles) else ()))


def _span(name: str, records: Iterable[Record]) -> list[str]:
    grades: set[int] = set()
    for record in records:
        try:
            grades.update(record.ratings(name))
        except ValueError as error:
            raise SetupError(f"conversation {record.transcript.id}: {name}: {error}.") from error
    return grade_span(name, grades)


def grade_span(name: str, grades: Collection[int]) -> list[str]:
    if len(set(grades)) < 2 or max(grades) - min(grades) >= MAX_GRADES:
        found = ", ".join(map(str, sorted(set(grades))[:12])) or "none"
        raise SetupError(f"'{name}' needs from 2 to {MAX_GRADES} different grades. Found: {found}.")
    return [str(grade) for grade in range(min(grades), max(grades) + 1)]


def _shares(votes: Iterable[str], legal: Sequence[str]) -> Distribution:
    counts = Counter(votes)
    for label in counts.keys() - legal:
        raise ValueError(f"the label '{label}' is not one of {', '.join(legal)}")
    return {label: counts[label] / counts.total() for label in legal}
