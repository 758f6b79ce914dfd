"""The one generated part of a reply: an answer to small talk, or a reaction to a story."""

import re
from contextlib import closing

from deskhand.definition.domains import Definition
from deskhand.language.text import fold, one_line, words
from deskhand.llm.model import Message, Model, Request, inert

_MAX_TOKENS = 48
_ENOUGH = 5  # words: a first sentence this long is reply enough
_SENTENCE = re.compile(r".+?(?:[.!?]+(?=\s)|[。！？]+)")

_INSTRUCTIONS = """\
You are a warm, tactful receptionist. React to the personal part of the customer's message in one short sentence, \
in {language}. A colleague handles every request, so never mention, offer or promise anything, and ask no question."""


class Social:
    def __init__(self, definition: Definition, model: Model) -> None:
        self._definition = definition
        self._model = model
        language = definition.language
        samples = language.samples
        self.prefix = (
            Message("system", _INSTRUCTIONS.format(language=language.locale.get_language_name("en"))),
            Message("user", samples["small_talk"]),
            Message("assistant", samples["small_talk_reply"]),
            Message("user", samples["news"]),
            Message("assistant", samples["news_reply"]),
        )

    def react(self, message: str) -> str:
        """Up to two sentences, or nothing if the first is not safe to say. Raises `ModelError`."""
        request = Request(self.prefix, (Message("user", inert(message)),), _MAX_TOKENS)
        kept: list[str] = []
        text = ""
        with closing(self._model.stream(request)) as pieces:
            for piece in pieces:
                text += piece
                while sentence := _SENTENCE.match(text := text.lstrip().replace("\n", " ")):
                    text = text[sentence.end() :]
                    if not self._keep(sentence[0], message, kept):
                        return self._definition.language.separator.join(kept)
        self._keep(text, message, kept)
        return self._definition.language.separator.join(kept)

    def _keep(self, sentence: str, message: str, kept: list[str]) -> bool:
        """Adds a sentence if it is safe, and returns whether to go on."""
        sentence = one_line(sentence)
        if not is_safe(sentence, message, self._definition):
            return False
        kept.append(sentence)
        return len(kept) < 2 and len(words(sentence)) < _ENOUGH * (2 - len(self._definition.language.separator))


def is_safe(sentence: str, message: str, definition: Definition) -> bool:
    """Whether a generated sentence states nothing for the business, and no name or number of its own.

    A question is dropped too: the customer's yes to it could be taken for a yes to a summary.
    """
    language = definition.language
    said, heard = language.normalise(sentence), language.normalise(message)
    if (
        not re.search(r"\w.*[.!。！~]$", sentence)
        or re.search(r"[?？{}<>\[\]*|@/\\]", sentence)
        or language.says("claim", said)
    ):
        return False
    if language.code == "zh" and not language.is_own(sentence):
        return False
    known = set(words(heard))
    # German capitalises every noun.
    names = [] if language.code == "de" else re.findall(r"(?<=\w\W)(?!I\b)[A-Z]\w+|(?<=\W\s)(?!I\b)[A-Z]\w+", sentence)
    if re.search(r"\d{3}", sentence) or any(fold(word) not in known for word in names + re.findall(r"\d+", sentence)):
        return False
    return not any(
        spotted.exact and (slot.purpose == "label" or said[spotted.start : spotted.end] not in heard)
        for domain in definition.domains.values()
        for slot in domain.slots.values()
        if (vocabulary := domain.vocabulary(slot))
        for spotted in vocabulary.spot(said)
    )
