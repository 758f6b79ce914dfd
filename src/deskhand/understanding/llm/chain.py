"""Understanding in three prompts, after Stricker and Paroubek: is it chitchat, which domain, and which values."""

import re
from collections.abc import Collection
from dataclasses import replace

from deskhand.definition.domains import Definition
from deskhand.errors import BadAnswer
from deskhand.llm.grammar import one_of
from deskhand.llm.model import Message, Model, Request, inert
from deskhand.understanding.claims import Claims
from deskhand.understanding.llm.exemplars import Exemplars
from deskhand.understanding.llm.format_tracker import FormatTracker
from deskhand.understanding.llm.moves import WORDS, explained, quotes_for
from deskhand.understanding.llm.prompt import conversation_text
from deskhand.understanding.method import Method
from deskhand.understanding.reading import Context

_MAX_TOKENS = 24

_DETECTING = """\
Customers write to a desk that does these things:
{services}

Sort the customer's last message. It is "task" if it asks the desk to find, tell or book something, or answers the \
desk's question, even beside a personal story. It is "chitchat" if it only shares news, feelings or opinions. \
Answer with that one word."""
_OR_MOVE = ' In place of "task", give one of these words where it says what the customer does: {words}.'
_CHOOSING = """\
A desk has these departments:
{services}

Name the department that the customer's last message is for. If the message shows none, name the one that the \
conversation was about. Answer with the name alone."""


class ChainTracker:
    def __init__(
        self,
        definition: Definition,
        model: Model,
        tracking: Model,
        exemplars: Exemplars,
        method: Method,
        names_moves: bool,
    ) -> None:
        """`tracking` writes the values, and `model` answers the two questions before that.

        With `names_moves`, its first answer may also say what the message does beside giving values.
        """
        self._words = tuple(WORDS) * names_moves
        detecting = _DETECTING + _OR_MOVE.format(words=explained(WORDS)) * names_moves
        services = "\n".join(f"- {domain.name}: {domain.description}" for domain in definition.domains.values())
        self._detecting, self._choosing = (
            (Message("system", inert(text.format(services=services))),) for text in (detecting, _CHOOSING)
        )
        self._model, self._constrained = model, method.decoding == "constrained"
        self._trackers = {
            name: FormatTracker(definition, tracking, exemplars, method, domain)
            for name, domain in definition.domains.items()
        }

    def prepare(self) -> None:
        self._model.prepare(self._detecting)
        self._model.prepare(self._choosing)
        for tracker in self._trackers.values():
            tracker.prepare()

    def claim(self, message: str, context: Context) -> Claims:
        text = conversation_text(context.recent, message)
        kind = self._choose(self._detecting, text, ("task", "chitchat"), self._words)
        if kind == "chitchat":
            return Claims("chitchat")
        claims = self._trackers[self._choose(self._choosing, text, self._trackers)].claim(message, context)
        return replace(claims, quotes=quotes_for(kind if kind in self._words else None, message))

    def _choose(
        self, prefix: tuple[Message, ...], text: str, options: Collection[str], alone: Collection[str] = ()
    ) -> str:
        """Those that may be the answer `alone` are such common words that they do not count within a sentence."""
        if len(options) == 1:
            return next(iter(options))
        grammar = f"root ::= {one_of([*options, *alone])}" if self._constrained else None
        answer = self._model.complete(Request(prefix, (Message("user", text),), _MAX_TOKENS, grammar=grammar))
        if (word := answer.strip(' ."\n').lower()) in alone:
            return word
        found = ((re.search(re.escape(option), answer, re.IGNORECASE), option) for option in options)
        if named := [(match.start(), -len(option), option) for match, option in found if match]:
            return min(named)[2]
        raise BadAnswer(f"The model's answer is none of {', '.join(options)}: {answer[:100]!r}")
