"""How the rules' findings and the reader's proposal, or the cues alone, make one reading."""

import pytest
from conftest import DATA, NOW

from deskhand.definition.loading import load_definition
from deskhand.understanding import commands as c
from deskhand.understanding.claims import Move
from deskhand.understanding.patterns.additions import with_quotes, with_reader
from deskhand.understanding.patterns.findings import Findings
from deskhand.understanding.proposal import Phrase, Proposal, Target
from deskhand.understanding.reading import Context

ARTS = load_definition(DATA / "arts")
YES = c.Yes(unmixed=True)


def read(message, values, marks=(), moves=(), found=(), **context):
    spans = ((message.index(words), words, name, sign) for words, name, sign in marks)
    phrases = tuple(
        Phrase((at, at + len(words)), Target("studio" if name in ARTS.domains["studio"].slots else None, name), sign)
        for at, words, name, sign in spans
    )
    findings = Findings(domain="studio", values=values, moves=frozenset(found))
    proposal = Proposal("studio", phrases, moves=frozenset(moves))
    return list(with_reader(ARTS, message, Context(NOW, "studio", **context), findings, proposal).commands)


@pytest.mark.parametrize("target", ["need", "craft", "area", "name"])
def test_a_taught_word_keeps_its_value_whatever_the_reader_makes_of_it(target):
    commands = read("one for zorbling", {"craft": "weaving"}, [("zorbling", target, "is")])
    assert commands == [c.Filter("studio", "craft", "is", ("weaving",))]


def test_the_moves_are_the_readers():
    message = "let me ask my manager if Friday is free"
    commands = read(message, {"date": "2027-03-12"}, [("Friday", "date", "is")], ["free"], [Move.HUMAN])
    assert commands == [c.AskFree("studio"), c.SetDetail("studio", "date", "2027-03-12")]


def test_a_value_that_is_ruled_out_is_not_taken():
    commands = read("any day except Friday", {"date": "2027-03-12"}, [("Friday", "date", "not")])
    assert commands == [c.Filter("studio", "date", "not", ("friday",))]


@pytest.mark.parametrize(
    ("message", "values", "moves", "consents"),
    [
        ("yes please", {}, [], True),
        ("ok ❌", {}, ["yes"], False),
        ("yes zorbling", {"craft": "weaving"}, ["yes"], False),
    ],
)
def test_consent_decides_and_a_new_value_spoils_it(message, values, moves, consents):
    assert (YES in read(message, values, moves=moves, found=[Move.YES], awaiting="book")) == consents


@pytest.mark.parametrize(
    ("message", "mode", "command"),
    [
        ("可以停车吗？", "chitchat", c.AskQuestion("可以停车吗？")),
        ("有更衣室吗？", "task", c.AskQuestion("有更衣室吗？")),
        ("你喜欢下雨天吗？", "chitchat", c.Chat()),
        ("今天真冷", "chitchat", c.Chat()),
    ],
)
def test_a_question_that_format_1_cannot_place_goes_to_the_answers(message, mode, command):
    findings = Findings(mode, confidence=0.9)
    assert with_quotes(load_definition(DATA / "tuina"), message, Context(NOW), findings, Proposal()).commands == (
        command,
    )
