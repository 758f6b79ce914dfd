"""Whom a conversation counts for. Its assignee is often only the last to have had it."""

from collections import Counter
from collections.abc import Container

from deskhand.grading.readers.labels import folded
from deskhand.grading.results import Result
from deskhand.transcript import Transcript


def agents(transcript: Transcript) -> list[str]:
    """Those who answered, in their order."""
    return list({folded(author): author for _, author in _replies(transcript)}.values())


def answerable(result: Result, assignees: Container[str]) -> str | None:
    """`assignees` are the run's, folded. An author who is none of them may be the assignee under another name."""
    transcript, findings = result.transcript, result.grade.findings
    replies, authors = _replies(transcript), agents(transcript)
    if len(authors) < 2:
        author = next(iter(authors), None)
        return author if author and folded(author) in assignees else transcript.agent or author
    if not result.went_wrong:
        return replies[-1][1]
    # What a customer says before any reply is nobody's fault yet.
    if faults := [finding.turn for finding in findings if finding.turn >= replies[0][0]]:
        return [author for turn, author in replies if turn <= faults[0]][-1]
    counts = Counter(folded(author) for _, author in replies)
    return max(authors, key=lambda author: counts[folded(author)])


def _replies(transcript: Transcript) -> list[tuple[int, str]]:
    senders = transcript.senders
    return [(turn, author) for turn, _, author in transcript.stamps if author and senders[turn] == "helpdesk"]
