"""A renamed assistant never sells again what it booked under its old name."""

import shutil
from contextlib import closing

import pytest
from conftest import DATA, NOW

from deskhand import Assistant, SetupError

STAY = "Book Alder from 6 September for 2 nights for 2 guests"


def rename(folder, lines):
    _, rest = (DATA / "lodge" / "assistant.yaml").read_text("utf-8").split("\n", 1)
    (folder / "assistant.yaml").write_text(f"{lines}\n{rest}", "utf-8")


def books(folder, store, conversation):
    with Assistant(folder, model="none", store=store) as assistant:
        for text in (STAY, "Ida Voss, 07700 900123", "yes"):
            assistant.send(text, conversation=conversation, now=NOW)
        return "Alder" in [booking.label for booking in assistant.bookings(conversation)]


@pytest.fixture
def lodge(tmp_path):
    return shutil.copytree(DATA / "lodge", tmp_path / "lodge")


def test_a_new_name_is_refused_until_an_id_carries_the_bookings_over(lodge, location):
    assert books(lodge, location, "first")
    rename(lodge, "name: Fell Spa")
    for _ in range(2):
        with pytest.raises(SetupError, match=r'1 booking under the name "Fell Lodge"(.|\n)*id: "Fell Lodge"'):
            Assistant(lodge, model="none", store=location)
    rename(lodge, 'name: Fell Spa\nid: "Fell Lodge"')
    assert not books(lodge, location, "second")
    with Assistant(lodge, model="none", store=location) as assistant:
        assert "Fell Spa" in assistant.send("Hello", conversation="third", now=NOW).reply
        assert len(assistant.bookings("first")) == 1


def test_a_name_with_no_bookings_may_change(lodge, tmp_path, caplog):
    Assistant(lodge, model="none", store=tmp_path / "s.db").close()
    rename(lodge, "name: Fell Spa")
    assert (books(lodge, tmp_path / "s.db", "c"), caplog.text) == (True, "")


def test_a_copy_under_another_name_is_warned_of_until_it_has_an_id(lodge, tmp_path, caplog):
    assert books(lodge, tmp_path / "s.db", "c")
    branch = shutil.copytree(lodge, tmp_path / "branch")
    for lines, warnings in (("name: Tarn Lodge", 1), ("name: Tarn Lodge", 2), ("name: Tarn Lodge\nid: Tarn Lodge", 2)):
        rename(branch, lines)
        Assistant(branch, model="none", store=tmp_path / "s.db").close()
        assert caplog.text.count('id: "Fell Lodge"') == warnings
    assert books(branch, tmp_path / "s.db", "c")


def test_the_server_refuses_a_new_name_and_with_an_id_keeps_its_customers(lodge, start, tmp_path):
    with closing(start("--grader", "none", folder=lodge)) as server:
        visitor = server.client.post("/api/conversations").json()
        headers = {"Authorization": f"Bearer {visitor['token']}"}
        for text in (STAY, "Ida Voss, 07700 900123", "yes"):
            server.say(visitor["id"], text, headers=headers)
    rename(lodge, "name: Fell Spa")
    with pytest.raises(AssertionError, match='id: "Fell Lodge"'):
        start("--grader", "none", folder=lodge)
    rename(lodge, "name: Fell Spa\nid: Fell Lodge")
    cards = start("--grader", "none", folder=lodge).client.get(
        f"/api/conversations/{visitor['id']}/bookings", headers=headers
    )
    assert [card["status"] for card in cards.json()] == ["confirmed"]
