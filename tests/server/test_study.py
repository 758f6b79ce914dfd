"""The study with people."""

import csv
import json
import random
import re
from contextlib import closing
from datetime import UTC, date, datetime, timedelta

import alembic.command
import alembic.config
import sqlalchemy as sql
from browsing import downloaded, faults_of, say
from conftest import DATA, REQUEST
from playwright.sync_api import expect

from deskhand.definition.loading import load_definition
from deskhand.server.study.design import draw_task
from deskhand.server.study.results import attendance_of, table_of
from deskhand.store.archive import Archive
from deskhand.store.database import Database
from deskhand.store.store import Entry, Store
from deskhand.store.trials import Trial, Trials

GOOD = {"quality": 5, "reached": True, "repeats": 1, "turns": 2, "wrong": []}


def test_a_participant_rates_a_language_model_from_behind_a_proxy(
    start, served_model, behind_proxy, visit, folder, edit, tmp_path
):
    arm = {"tracker": "function", "model": "served", "base_url": served_model.url}
    (folder / "study.yaml").write_text(json.dumps({"models": {"secret-model": arm}}))
    (folder / "act.py").write_text("def book(request):\n    raise RuntimeError\n")
    edit("    label: name\n", "    label: name\n    action: act.py:book\n")
    server = start("--grader", "none", folder=folder)
    desk, public = visit(f"{server.url}/desk/study", width=360), behind_proxy(server)
    assert server.client.get(f"{public}/study").status_code == 403
    link = desk.get_by_role("link", name="this link").evaluate("link => link.href")
    page = visit(link.replace(server.url, public), width=360)
    page.get_by_role("button", name="Start a task").click()
    goal = page.locator("#steps li").last.inner_text()
    expect(page.get_by_label("Your message")).not_to_have_value("")
    page.get_by_role("button", name="Send").click()
    expect(page.locator("#lines .helpdesk")).to_have_count(1)
    for text, call, expected in (
        ("I want to speak to a person", {"move": "human"}, "nobody is there"),
        ("start over", {"move": "restart"}, "start again"),
        (REQUEST, {"studio": {"name": "Kiln Room"}}, "Shall I book it?"),
        ("yes", {"move": "yes"}, "You're booked"),  # The action, which would fail, is not run.
    ):
        served_model.call = {"mode": "task"} | call
        say(page, text, expected)
    assert not re.search("secret-model|llm_calls", page.content() + server.client.get(f"{page.url}/messages").text)
    assert faults_of(page) == []

    page.get_by_role("link", name="Finish").click()
    expect(page.locator(".goal")).to_contain_text(goal)
    expect(page.locator(".rated").last).to_contain_text("You're booked")
    expect(page.locator(".understood").last).to_contain_text("Date: Friday 12 March")
    assert faults_of(page) == []
    page.get_by_role("radio", name="4").check()
    page.get_by_role("radio", name="Yes").check()
    page.get_by_label("repeat or reword").fill("2")
    page.get_by_role("checkbox").first.check()
    page.get_by_role("button", name="Send my answers").click()
    expect(page.get_by_role("heading")).to_have_text("Thank you")
    page.get_by_role("button", name="Try another task").click()
    page.locator("#steps").wait_for()

    desk.reload()
    cells = [text.split()[0] for text in desk.locator("td").all_inner_texts()]
    assert (cells, faults_of(desk)) == (["secret-model", "1", "0", "0.75", "100.0", "80.0", "2.00"], [])
    rows = csv.DictReader(downloaded(desk, "as CSV", tmp_path).read_text("utf-8-sig").splitlines())
    assert [(row["progress"], row["quality"]) for row in rows] == [("finished", "4"), ("under way", "")]
    turns = json.loads(downloaded(desk, "as JSON", tmp_path).read_text())[0]["conversation"]
    assert (turns[1]["handoff"], turns[3]["text"], turns[3]["llm_calls"]) == (True, REQUEST, 1)
    desk.goto(f"{server.url}/desk/bookings")
    expect(desk.locator(".rows")).to_have_text("Nothing has been booked yet.")


def test_expiry_erases_what_was_said_and_leaves_the_results(location):
    with closing(Database(location)) as database:
        trials = Trials(store := Store(database, "study"))
        for name in ("stayed", "left"):
            trials.begin(name, "model", {})
            store.save(store.open(name), Entry("marmalade", {}, {}))
        trials.finish(trials.find("stayed"), GOOD)
        before = table_of(trials.every())
        assert attendance_of(trials.every()) == {"model": {"finished": 1, "under way": 1}}
        assert Archive(store).expire(datetime.now(UTC) + timedelta(1), date(2027, 3, 10)) == 2
        assert (store.find("stayed"), table_of(trials.every())) == (None, before)
        assert attendance_of(trials.every()) == {"model": {"finished": 1, "dropped out": 1}}


def test_the_released_formats_trials_are_kept(location):
    url = location.replace("://", "+psycopg://") if "://" in location else f"sqlite:///{location}"
    engine, settings = sql.create_engine(url), alembic.config.Config()
    settings.set_main_option("script_location", "deskhand.store:migrations")
    with engine.begin() as connection:
        settings.attributes["connection"] = connection
        alembic.command.upgrade(settings, "0004")
        connection.exec_driver_sql(
            "INSERT INTO conversations (id, assistant, name, secret, turn_count, state, created_at, updated_at)"
            " VALUES (7, 'study', 'old', 's', 2, '{}', '2020-01-01 00:00:00', '2020-01-01 00:00:00')"
        )
        connection.exec_driver_sql(f"INSERT INTO trials VALUES (7, 'model', '{{}}', '{json.dumps(GOOD)}')")
    engine.dispose()
    with closing(Database(location)) as database:
        (trial,) = Trials(Store(database, "study")).every()
    assert (trial.conversation_id, trial.name, trial.model, trial.answers) == (7, "old", "model", GOOD)


def test_a_task_gives_made_up_details_where_a_booking_needs_them():
    task = draw_task(load_definition(DATA / "lodge"), date(2027, 3, 10), random.Random(0))
    assert re.fullmatch(r"If asked, your details are: .+, [+\d ()-]+", task["steps"][-1])


def test_someone_who_is_silent_for_hours_has_dropped_out():
    trial = Trial(1, "", "model", {}, None, last_active=datetime.now(UTC) - timedelta(hours=2))
    assert attendance_of([trial]) == {"model": {"dropped out": 1}}


def test_the_table_counts_repeats_only_where_the_goal_was_reached():
    answers = [GOOD, {"quality": 2, "reached": False, "repeats": 9, "turns": 8, "wrong": [1, 2]}]
    count, figures = table_of(Trial(1, "", "model", {}, given) for given in answers)["model"]
    assert (count, [figure.value for figure in figures.values()]) == (2, [0.625, 50, 80, 1])
