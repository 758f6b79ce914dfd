"""What conversations are about, from how their customers open them."""

from collections.abc import Sequence

import numpy as np

from deskhand.catalog.answers.groups import Group, group
from deskhand.catalog.answers.passages import Passages, Reader
from deskhand.grading.results import Result
from deskhand.language.pack import Language
from deskhand.language.text import has_han, one_line

SAMPLE = 600  # openings from which the topics are found
_ALIKE = 0.36
_SHORTEST = 20  # bytes, so that a greeting is passed over in any script
_LONGEST = 200


def opening(result: Result) -> str:
    """The customer's first message of any substance."""
    roles = dict(enumerate(result.roles))
    said = [(at, text) for at, (sender, text) in enumerate(result.transcript.turns) if sender == "customer"]
    long = [(at, text) for at, text in said if len(text.encode(errors="replace")) >= _SHORTEST]
    texts = [text for at, text in long[:2] if roles.get(at) != "CNaN"] or [text for _, text in long or said]
    return one_line(texts[0][:_LONGEST]) if texts else ""


class Topics:
    """Each is named by its most typical opening."""

    def __init__(self, sample: Sequence[str]) -> None:
        topics = [topic for topic in group(sample, alike=_ALIKE) if topic.count > 1]
        self._known = {wording: topic.question for topic in topics for wording in topic.wordings}
        self._scripts = {
            is_han: _Nearest(own, Language("zh" if is_han else "en"))
            for is_han in (False, True)
            if (own := [topic for topic in topics if has_han(topic.question) == is_han])
        }

    def of(self, text: str) -> str | None:
        if text in self._known:
            return self._known[text]
        nearest = self._scripts.get(has_han(text))
        return nearest.topic(text) if nearest and text else None


class _Nearest:
    """Finds the topic whose openings are on average most like a text, which is how the sample was grouped."""

    def __init__(self, topics: Sequence[Group], language: Language) -> None:
        self._names = [topic.question for topic in topics]
        self._owners = np.array([at for at, topic in enumerate(topics) for _ in topic.wordings])
        wordings = [wording for topic in topics for wording in topic.wordings]
        self._passages = Passages(wordings, Reader.of(wordings[0], language, None))

    def topic(self, text: str) -> str | None:
        likeness = np.bincount(self._owners, self._passages.near(text).meaning) / np.bincount(self._owners)
        return self._names[likeness.argmax()] if likeness.max() >= _ALIKE else None
