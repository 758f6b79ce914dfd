"""A language model's second opinion on the reader's proposal."""

import pytest
from conftest import DATA, NOW

from deskhand import Method, ScriptedModel
from deskhand.definition.loading import load_definition
from deskhand.understanding import commands as c
from deskhand.understanding.llm.cascade import Cascade
from deskhand.understanding.llm.exemplars import Exemplars
from deskhand.understanding.llm.function_call import FunctionCallTracker
from deskhand.understanding.proposal import Phrase, Proposal, Target
from deskhand.understanding.reading import Context, Reading

ARTS = load_definition(DATA / "arts")


class UnsureReader:
    def __init__(self, words, target):
        self._words, self._target = words, target

    def read(self, *_):
        return Reading(confidence=0.1)

    def propose(self, message, _):
        at = message.index(self._words)
        return Proposal("studio", (Phrase((at, at + len(self._words)), self._target),) if self._words else ())


def read(message, call, words="", target=None, **context):
    model = ScriptedModel([call])
    llm = FunctionCallTracker(ARTS, model, Exemplars((), Method()), "constrained")
    return Cascade(ARTS, UnsureReader(words, target), llm, model, 0.6).read(message, Context(NOW, "studio", **context))


def test_the_model_says_what_a_phrase_is_for_and_the_reader_where_it_ends():
    reading = read("me and 3 friends", {"studio": {"people": "3"}}, "me and 3 friends", Target("studio", "max_price"))
    assert reading.commands == (c.SetDetail("studio", "people", 4),)
    assert (reading.confidence, reading.resolved["values"]) == (None, {"people": 4})


def test_the_model_may_know_what_the_words_mean():
    reading = read("somewhere to make a rug", {"studio": {"craft": "weaving"}}, "make a rug", Target(None, "need"))
    assert reading.commands == (c.Filter("studio", "craft", "is", ("weaving",)),)


def test_a_value_with_no_words_behind_it_is_not_taken():
    assert not read("My dog ate my homework", {"studio": {"craft": "weaving", "daylight": "yes"}}).commands


def test_what_the_model_leaves_out_stands():
    reading = read("on Friday", {"move": "free"}, "Friday", Target("studio", "date"))
    assert reading.commands == (c.SetDetail("studio", "date", "2027-03-12"), c.AskFree("studio"))


@pytest.mark.parametrize("message", ["ok ❌", "hmm", "yes, if it's cheap"])
def test_the_model_cannot_give_consent(message):
    assert read(message, {"move": "yes"}, awaiting="book").commands == (c.Yes(),)
