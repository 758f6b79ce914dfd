import json
import random
import re
from contextlib import closing
from dataclasses import replace
from datetime import date, time
from functools import partial
from pathlib import Path
from xml.etree import ElementTree

import pytest
import yaml
from conftest import DATA, NOW

from deskhand import Grader, ScriptedModel
from deskhand.benchmarks.messages.phrasing import frames_with_people
from deskhand.bookings.orders import Opening
from deskhand.catalog.table import Query
from deskhand.definition.loading import DEMO, load_definition
from deskhand.dialogue.setups import Setup
from deskhand.dialogue.turns import TurnRunner
from deskhand.llm.model import NoModel
from deskhand.store.database import Database
from deskhand.store.store import Store
from deskhand.testing.simulation.customers import Heard, ModelCustomer, Said
from deskhand.testing.simulation.frames import holes, packaged_frames, ways_to_write_day, ways_to_write_time
from deskhand.testing.simulation.goals import Goal, empty_diary
from deskhand.testing.simulation.runs import goals, overbooked, play_visit, tally
from deskhand.testing.simulation.scripted import ScriptedCustomer
from deskhand.testing.simulation.speech import SPOKEN, sayings

ROOT = Path(__file__).parents[2]
OPTIONS = "--model", "none", "--now", NOW.isoformat(), "--goals", 8


@pytest.fixture
def runner():
    definition = load_definition(DATA / "arts")
    with closing(Database(":memory:")) as database:
        yield TurnRunner(Setup(model="none").build(definition, lambda *_: NoModel()), Store(database, "arts"))


@pytest.fixture
def goal(runner):
    domain = runner.definition.domains["studio"]
    return Goal(domain, domain.table.rows(Query(), 1)[0], {}, {"date": "2027-03-12", "time": "14:00", "people": 3})


def saying(*texts):
    class Fixed:
        def __init__(self, definition, goal, today, rng):
            self.goal, self.wanted, self._texts = goal, goal, iter(texts)

        def speak(self, heard):
            return next((one if isinstance(one, Said) else Said(one) for one in self._texts), None)

    return Fixed


@pytest.mark.parametrize(
    "folder",
    [DEMO, *(path.parent for path in sorted(ROOT.glob("evaluation/**/assistant.yaml")))],
    ids=lambda path: path.name,
)
def test_goals_can_be_met(folder):
    today = date(2027, 3, 10)
    definition = load_definition(folder)
    for goal in goals(definition, 20, 0, today):
        assert isinstance(empty_diary(definition, today).check(goal.request()), Opening)
        assert tuple(goal.contact) == definition.contact
        assert not goal.row or goal.domain.table.fits(goal.row, Query(goal.search))
        assert goal.values.keys() >= {s.name for s in goal.domain.having("book") if s.required}
        for name, value in goal.values.items():
            slot = goal.domain.slots[name]
            assert slot.suits(value) and (slot.min or value) <= value <= (slot.max or value)
            assert slot.type != "date" or value > today.isoformat()


def test_success_is_exactly_the_goals_booking(runner, goal):
    request = "Book Kiln Room for {} people on Friday at 2pm".format
    scripts = {
        "right": (request(3), "yes"),
        "unconfirmed": (request(3),),
        "wrong": (request(4), "yes"),
        "mended": (request(4), "yes", "change it to 3 people", "yes"),
        "twice": (request(3), "yes", "start over", request(3), "yes"),
    }
    tries = [play_visit(runner, goal, name, NOW, saying(*texts)) for name, texts in scripts.items()]
    assert [(one.succeeded, one.wrong_bookings) for one in tries] == [(1, 0), (0, 0), (0, 1), (1, 1), (0, 1)]
    counts = tally(tries, Grader())
    assert [counts[name] for name in ("pass^1", "pass^2", "pass^3", "wrong")] == [0.4, 0.1, 0, 3]


def test_a_customer_who_changes_their_mind_ends_with_the_goal(runner, goal):
    def changeable(definition, goal, today, _):
        customers = (ScriptedCustomer(definition, goal, today, random.Random(seed)) for seed in range(99))
        return next(one for one in customers if one.wanted != goal and one.habits == {"changes mind"})

    visit = play_visit(runner, goal, "changes", NOW, changeable)
    assert visit.succeeded and any(goal.differences({**goal.values, **said.values}) for said, _ in visit.turns)


def test_a_customer_gives_up_at_the_second_misunderstanding(runner, goal):
    request, unanswered = "Book Kiln Room for 3 people on Friday at 2pm", Said("Hello", expects=("free parking",))
    scripts = {
        "smooth": (request, "yes"),
        "once": (unanswered, request, "yes"),
        "twice": (unanswered, request, Said(request, corrects=True), "yes"),
    }
    tries = [play_visit(runner, goal, name, NOW, saying(*texts)) for name, texts in scripts.items()]
    assert [(one.succeeded, one.misunderstandings, len(one.turns)) for one in tries] == [
        (1, 0, 2),
        (1, 1, 3),
        (0, 2, 2),
    ]
    counts = tally(tries, Grader())
    assert [counts[name] for name in ("wins", "success_without_rephrasing", "gave_up")] == [2, 1, 1]


def plain_spoken(definition, goal, today, _):
    customers = (ScriptedCustomer(definition, goal, today, random.Random(seed)) for seed in range(99))
    return next(one for one in customers if not one.habits)


def test_the_second_customer_for_one_time_takes_another_and_a_clash_would_be_counted():
    definition = load_definition(ROOT / "evaluation/receptionist/salon")
    domain = definition.domains["service"]
    (row,) = domain.table.rows(Query({domain.label.name: "Beard trim"}), 1)
    contact = {"name": "Greta Holm", "phone": "07700 900314"}
    goal = Goal(domain, row, {}, {"date": "2027-03-18", "time": "14:00"}, contact)
    with closing(Database(":memory:")) as database:
        runner = TurnRunner(Setup(model="none").build(definition, lambda *_: NoModel()), Store(database, "salon"))
        first, second = (play_visit(runner, goal, name, NOW, plain_spoken) for name in ("first", "second"))
    assert [(one.succeeded, one.settled) for one in (first, second)] == [(True, False), (True, True)]
    (one,), (other,) = first.bookings, second.bookings
    assert one.customer == contact and not goal.is_met_by(replace(one, customer={**contact, "name": "Greta"}))
    assert overbooked(definition, [one, other]) == 0
    assert overbooked(definition, [one, replace(other, start=one.start + (one.end - one.start) / 2, end=one.end)]) == 1


def test_days_and_times_are_written_only_in_ways_that_mean_nothing_else():
    frames, today = packaged_frames(), date(2027, 3, 10)
    days = partial(ways_to_write_day, frames, today=today, is_first=True)
    assert {"tomorrow", "this Thursday", "the 11th", "11 March"} <= set(days(date(2027, 3, 11)))
    assert "Monday" in days(date(2027, 3, 15)) and "this Monday" not in days(date(2027, 3, 15))
    assert all("Apr" in way for way in days(date(2027, 4, 22))) and "22nd April" in days(date(2027, 4, 22))
    assert all("Mar" in way for way in days(date(2027, 3, 11), is_first=False))
    assert {"half two", "2.30", "2.30pm"} <= set(ways_to_write_time(frames, time(14, 30)))
    assert set(ways_to_write_time(frames, time(20))) == {"8pm"}


def test_peoples_phrasing_is_added_from_the_public_sets(data_root):
    ours, frames = packaged_frames(), frames_with_people(data_root / "messages")
    theirs = frames["answer"][len(ours["answer"]) :]
    assert {hole for frame in theirs for hole in holes(frame)} == {"date", "time", "people"}
    assert len(frames["yes"]) > len(ours["yes"])


def test_chinese_customers_speak_chinese():
    definition, today = load_definition(ROOT / "evaluation/study-centre"), date(2027, 3, 10)
    for goal in goals(definition, 5, 0, today):
        said = ScriptedCustomer(definition, goal, today, random.Random(0)).speak(Heard(empty_diary(definition, today)))
        assert re.search(r"[一-鿿]", said.text) and not re.search("[a-z]{4}", said.text)


def test_a_language_model_can_play_the_customer(runner, goal):
    model = ScriptedModel(["Book Kiln Room for 3 people on Friday at 2pm", "yes", "FINISHED"])
    visit = play_visit(runner, goal, "model", NOW, lambda *given: ModelCustomer(*given, model))
    assert visit.succeeded and "Kiln Room" in model.prompts[0] and "Shall I book it?" in model.prompts[1]


@pytest.mark.slow
def test_runs_repeat_and_are_compared_and_failures_become_tests(command, folder, edit, tmp_path):
    (folder / "act.py").write_text("def book(request):\n    raise RuntimeError\n")
    edit("    label: name\n", "    label: name\n    action: act.py:book\n")
    first = json.loads(command("simulate", folder, *OPTIONS, "--json", "--out", tmp_path / "a.json").out)
    assert first["success"] > 0.7 and first["wrong_bookings"] == 0
    again = json.loads(command("simulate", folder, *OPTIONS, "--json", "--against", tmp_path / "a.json").out)
    assert again["less_the_other"]["turns"] == {"value": 0, "low": 0, "high": 0, "p": 1}
    assert command("simulate", folder, *OPTIONS, "--seed", 1, "--against", tmp_path / "a.json").status == 2

    (folder / "replies.yaml").write_text("cues:\n  human: ['\\w+']\n")  # Every customer is handed off.
    files = "--failures", tmp_path / "failed.yaml", "--junit", tmp_path / "simulated.xml"
    worse = json.loads(command("simulate", folder, *OPTIONS, "--json", "--against", tmp_path / "a.json", *files).out)
    assert worse["success"] == 0 and worse["less_the_other"]["success"]["p"] < 0.05
    result = command("test", folder, "--model", "none", "--file", files[1], "--junit", tmp_path / "tested.xml")
    assert "0 of 8" in result.out
    for name in ("simulated.xml", "tested.xml"):
        report = ElementTree.parse(tmp_path / name)
        assert (report.find("testsuite").get("failures"), len(report.findall(".//testcase/failure"))) == ("8", 8)


def test_an_assistant_with_nothing_to_book_is_explained(command, folder):
    text = "name: Guide\ndomains:\n  studio: {source: studios.csv, label: name, search: [craft]}\n"
    (folder / "assistant.yaml").write_text(text)
    result = command("simulate", folder, *OPTIONS)
    assert (result.status, "nothing to book" in result.err) == (2, True)


def texts_in(value):
    if isinstance(value, str):
        yield value
    else:
        yield from (text for part in (value.values() if isinstance(value, dict) else value) for text in texts_in(part))


@pytest.mark.parametrize("code", SPOKEN)
def test_customers_share_no_template_with_the_training_data(code):
    def shapes(texts):
        bare = (re.sub(r"[^\w{} ]", "", re.sub(r"{\w+}", "{}", text.lower())).strip() for text in texts)
        return {shape for shape in bare if re.search(r"\w", shape)}

    files = [
        *ROOT.glob(f"src/deskhand/training/tracker/conversations/*-{code}.yaml"),
        *ROOT.glob("training-data/business*/*.yaml"),
    ]
    taught = shapes(text for path in files for text in texts_in(yaml.load(path.read_bytes(), yaml.CBaseLoader)))
    ours = shapes(text for name, some in sayings(code).items() if not name.startswith("the ") for text in some)
    assert len(ours) > 50 and len(taught) > 200 and ours & taught == set()
