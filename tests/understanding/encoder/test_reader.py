"""The shipped reader, on an assistant that it was not taught. Today is Wednesday 10 March 2027."""

import shutil

import pytest
import yaml
from conftest import DATA, NOW

from deskhand import Assistant
from deskhand.definition.loading import load_definition
from deskhand.understanding import commands as c
from deskhand.understanding.encoder import signs
from deskhand.understanding.encoder.model import SHIPPED, ReaderModel
from deskhand.understanding.encoder.reader import Reader
from deskhand.understanding.reading import Context

INN = load_definition(DATA / "inn")
STORY = "We had a lovely time in the hills last year and the weather was kind to us. "


@pytest.fixture(scope="module")
def model():
    return ReaderModel(SHIPPED)


def read(model, message, definition=INN, **context):
    return Reader(definition, model).read(message, Context(definition.local(NOW), **context))


@pytest.mark.parametrize(
    ("message", "command"),
    [
        ("a room for two adults and a child please", c.SetDetail("room", "guests", 3)),
        ("I need a room, any day except Friday", c.Filter("room", "arrival", "not", ("friday",))),
        ("do you have a twin room", c.Filter("room", "type", "is", ("Twin",))),
        ("which is your cheapest room?", c.Sort("room", "Price")),
        ("a table for Saturday at 8", c.SetDetail("table", "time", "20:00")),
        ("are you a real person?", c.AskIdentity()),
        ("can I speak to someone please", c.GetPerson()),
        ("I need to cancel my booking", c.Cancel()),
        ("my number is 07700 900123", c.GiveContact("phone", "07700 900123")),
    ],
)
def test_a_message_yields_its_command(model, message, command):
    assert command in read(model, message).commands


@pytest.mark.parametrize(
    ("message", "wrong"),
    [
        ("Let me talk to my manager first", c.GetPerson()),
        ("is the bread made from scratch?", c.StartOver()),
        ("what is your cancellation policy?", c.Cancel()),
    ],
)
def test_the_words_of_a_move_are_not_the_move(model, message, wrong):
    commands = read(model, message, domain="room", awaiting="offer").commands
    assert commands
    assert wrong not in commands


def test_a_long_message_keeps_the_values_at_its_end(model):
    commands = read(model, STORY * 22 + "Could we book the Hayloft from 19 March for 3 nights?").commands
    assert {c.SetDetail("room", "arrival", "2027-03-19"), c.SetDetail("room", "nights", 3)} <= set(commands)


def test_a_row_is_found_among_twenty_domains(model, tmp_path):
    folder = shutil.copytree(DATA / "inn", tmp_path / "inn")
    spec = yaml.safe_load((folder / "assistant.yaml").read_text("utf-8"))
    others = {f"service {letter}": spec["domains"]["table"] | {"description": ""} for letter in "abcdefghijklmnopqrs"}
    (folder / "assistant.yaml").write_text(
        yaml.safe_dump(spec | {"domains": others | spec["domains"]}, sort_keys=False)
    )
    commands = read(model, "I'd like to book the Hayloft", load_definition(folder)).commands
    assert [one.row.labels for one in commands if isinstance(one, c.Pick)] == [("Hayloft",)]


def test_it_is_less_sure_of_nonsense_than_of_a_plain_answer(model):
    context = {"domain": "room", "asked": "nights"}
    assert read(model, "wibble the 3 of or", **context).confidence < 0.5 < read(model, "3 nights", **context).confidence


def test_the_layout_of_format_2_is_frozen():
    last = signs.Mark.PHASES["waiting"], signs.Mark.TYPES["weekday"], signs.Kind.RECENCY[-1]
    assert [bit.bit_length() for bit in last] == [54, 41, 16]
    assert (signs.MOVES.index("unclear"), signs.BUILT_INS.index("note"), signs.SIGNS.index("further")) == (28, 7, 7)


def test_thanks_for_an_answer_books_nothing():
    messages = "Book Kiln Room for 3 people on Friday at 2pm", "how much is it?", "great, thanks", "yes"
    with Assistant(DATA / "arts", model="none", store=":memory:") as assistant:
        turns = [assistant.send(message, conversation="c", now=NOW) for message in messages]
    assert [bool(turn.booking) for turn in turns] == [False, False, False, True]
