"""A proposal beside the business's own prose."""

import pytest
from talk import NOW

from deskhand.definition.loading import load_definition
from deskhand.understanding.encoder.prose import with_prose
from deskhand.understanding.proposal import Phrase, Proposal, Target
from deskhand.understanding.reading import Context

ROWS = """Lesson,Level,Notes
Short swim,beginner,For toddlers who are new to the water.
Long swim,advanced,Training for a triathlon. Not suitable with asthma.
Deep dive,advanced,Learn to use a snorkel and fins. Step-free entry.
Aqua fit,beginner,Gentle exercise for anyone with arthritis.
"""
ASSISTANT = """name: Lido
answers: answers.md
domains:
  lesson: {description: Book a lesson, source: rows.csv, label: Lesson, search: {level: {}}, tell: [Notes]}
"""


@pytest.fixture(scope="module")
def lido(tmp_path_factory):
    folder = tmp_path_factory.mktemp("lido")
    (folder / "rows.csv").write_text(ROWS)
    (folder / "assistant.yaml").write_text(ASSISTANT)
    (folder / "answers.md").write_text("## Do you have lockers?\nYes, they take a coin.\n\n## Can I park?\nYes.\n")
    return load_definition(folder)


def read(definition, message, moves, chance=0.5, **marked):
    spans = {name: (message.index(words), message.index(words) + len(words)) for name, words in marked.items()}
    phrases = tuple(Phrase(span, Target("lesson", name)) for name, span in spans.items())
    proposal = Proposal("lesson", phrases, moves=frozenset(moves.split()), chance=chance)
    return with_prose(definition, message, Context(NOW), proposal)


@pytest.mark.parametrize(
    ("message", "moves", "marked", "needs"),
    [
        ("a swim for my toddler please", "book", {"Lesson": "swim"}, ["toddler"]),
        ("Mum has arthritis, what have you got?", "list", {}, ["arthritis"]),
        ("I use a wheelchair, what have you got?", "list", {}, ["wheelchair"]),
        ("anything for triathlon people", "want", {"level": "triathlon"}, ["triathlon"]),
        ("the deep dive, my toddler is with her dad", "book", {"Lesson": "deep dive"}, []),
        ("I'd like to book, I've just lost my snorkel", "book chat", {}, []),
        ("I have asthma, what have you got?", "list", {}, []),
        ("a swim, as I hate my snorkel", "book", {"Lesson": "swim"}, []),
    ],
)
def test_a_word_of_some_rows_prose_is_a_need_only_while_the_row_is_open(lido, message, moves, marked, needs):
    phrases = read(lido, message, moves, **marked).phrases
    assert [message[slice(*phrase.span)] for phrase in phrases if phrase.target.name == "need"] == needs


def test_a_doubtful_call_for_the_list_that_the_business_has_answered_is_a_question(lido):
    assert read(lido, "do you have lockers", "list").questions == ((0, 19),)
    assert not read(lido, "do you have lockers", "list", chance=0.95).questions
    assert not read(lido, "what do you have", "list").questions


def test_one_question_is_answered_once(lido):
    def read_twice(message):
        asked, whole = (Target("lesson", "Notes"),), ((0, len(message)),)
        proposal = Proposal("lesson", moves=frozenset({"list"}), questions=whole, asked=asked)
        return with_prose(lido, message, Context(NOW), proposal)

    answered, unanswered = read_twice("do you have lockers"), read_twice("what do the notes say")
    assert answered.questions and not answered.asked and not answered.moves
    assert unanswered.asked and not unanswered.questions
