from conftest import DATA, NOW

from deskhand.definition.loading import load_definition
from deskhand.understanding.candidates import split
from deskhand.understanding.encoder.lookups import looked_up
from deskhand.understanding.encoder.model import SHIPPED, ReaderModel
from deskhand.understanding.proposal import Phrase, Proposal, Target
from deskhand.understanding.reading import Context

INN = load_definition(DATA / "inn")
ENCODING = ReaderModel(SHIPPED).encoding
WHO, ROOM, ARRIVAL = Target(None, "who"), Target("room", "Room"), Target("room", "arrival")


def settled(message, *marks, **context):
    phrases = (Phrase((message.index(words), message.index(words) + len(words)), *rest) for words, *rest in marks)
    given = ENCODING.lay_out(INN, message, split(message), Context(NOW))
    proposal = looked_up(INN, message, Context(NOW, **context), Proposal("room", tuple(phrases)), given.spelled)
    return [(message[slice(*phrase.span)], phrase.sign) for phrase in proposal.phrases]


def test_a_name_in_pieces_is_one_name():
    assert settled("it's ada obi", ("ada", WHO), ("obi", WHO)) == [("ada obi", "is")]
    assert settled("Will Park", ("Park", WHO), awaiting="contact", asked="name") == [("Will Park", "is")]
    assert settled("Its Park", ("Park", WHO), awaiting="contact", asked="name") == [("Park", "is")]


def test_a_part_of_a_rows_spelling_grows_to_the_whole():
    assert settled("the old dairy please", ("dairy", ROOM)) == [("old dairy", "is")]


def test_a_phrase_that_spells_two_slots_values_is_two():
    marked = "ground floor twin", Target("room", "type"), "not"
    assert settled("not a ground floor twin", marked) == [("ground", "not"), ("twin", "not")]
    assert settled("the Hayloft double", ("Hayloft double", ROOM)) == [("Hayloft double", "is")]


def test_a_stay_has_one_end():
    marks = ("14 May", ARRIVAL, "end"), ("17th", ARRIVAL, "end")
    assert settled("in 14 May, out 17th", *marks) == [("14 May", "is"), ("17th", "end")]


def test_a_word_that_the_encoder_makes_nothing_of_may_name_a_row():
    assert settled("haylofft") == [("haylofft", "is")]
    assert settled("flibbertigibbet") == []


def test_two_marks_that_are_part_of_one_name_are_one_and_two_names_are_two():
    assert settled("the old dairy", ("old", ROOM), ("dairy", ROOM)) == [("old dairy", "is")]
    assert len(settled("hayloft and old dairy", ("hayloft", ROOM), ("old dairy", ROOM))) == 2
