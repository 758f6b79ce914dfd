import json

import pytest

from deskhand import SetupError, StoreError

RECORDING = """
import json, pathlib
from deskhand import Refused

def act(request):
    with (pathlib.Path(__file__).parent / "calls").open("a") as calls:
        print(json.dumps(vars(request)), file=calls)
    {}
"""


@pytest.fixture
def with_action(folder, edit, open_desk):
    def opened(body="", target="desk.py:act"):
        (folder / "desk.py").write_text(RECORDING.format(body))
        edit("    label: name\n", f"    label: name\n    action: {target}\n")
        return open_desk(folder)

    return opened


def calls(folder):
    return [json.loads(line) for line in (folder / "calls").read_text().splitlines()]


def test_a_function_gets_each_order_under_a_key_of_its_own(with_action, folder):
    desk = with_action("return 'OURS-1'")
    assert desk.book().booking.reference == "OURS-1"
    for said in ("make it 5 people", "yes", "make it 3 people", "yes", "make it 5 people", "yes", "cancel it", "yes"):
        desk.say(said)
    made = calls(folder)
    assert [call["kind"] for call in made] == ["book", "change", "change", "change", "cancel"]
    assert len({call["idempotency_key"] for call in made}) == 5
    assert {call["reference"] for call in made[1:]} == {"OURS-1"}
    assert made[0]["row"]["alarm code"] == "ZX81-4471"


def test_a_refusal_is_told_and_books_nothing(with_action):
    desk = with_action("if request.values['time'] == '14:00': raise Refused('fully booked')")
    turn = desk.book()
    assert "fully booked" in turn.reply
    assert (turn.booking, turn.error, desk.bookings) == (None, None, [])
    desk.say("try 4pm")
    assert desk.say("yes").booking.values["time"] == "16:00"


def test_a_failure_is_told_and_a_retry_has_the_same_key(with_action, folder):
    desk = with_action("raise RuntimeError('password hunter2')")
    turn = desk.book()
    assert (turn.error, turn.booking, desk.bookings) == ("action_failed", None, [])
    assert "went wrong" in turn.reply
    assert "hunter2" not in turn.reply
    desk.say("yes")
    first, second = calls(folder)
    assert first == second


def test_a_crash_before_the_record_repeats_the_key(with_action, folder, monkeypatch):
    desk = with_action()
    desk.reach_summary()

    def crash(*_):
        raise StoreError("gone")

    with monkeypatch.context() as patch:
        patch.setattr(desk.assistant._store, "save", crash)
        with pytest.raises(StoreError):
            desk.say("yes")
    assert desk.say("yes").booking
    first, second = calls(folder)
    assert first == second


@pytest.mark.parametrize(
    ("status", "body", "told", "booked"),
    [
        (200, {"reference": "W-7"}, "W-7", 1),
        (204, b"", "You're booked", 1),
        (409, {"refused": "fully booked"}, "fully booked", 0),
        (200, {"error": "no such room"}, "went wrong", 0),
        (302, b"", "went wrong", 0),
        (500, b"", "went wrong", 0),
    ],
)
def test_webhook(with_action, serve, monkeypatch, status, body, told, booked):
    seen = []
    monkeypatch.setenv("DESKHAND_WEBHOOK_TOKEN", "sesame")
    desk = with_action(target=serve(lambda request: (seen.append(request), request.reply(status, body))))
    assert told in desk.book().reply
    assert len(desk.bookings) == booked
    (request,) = seen
    assert request.headers["Idempotency-Key"] == request.json["idempotency_key"]
    assert request.headers["Authorization"] == "Bearer sesame"


@pytest.mark.parametrize(
    ("target", "message"),
    [("desk.py:akt", "Did you mean 'act'"), ("dsk.py:act", "Did you mean 'desk.py'"), ("act", "neither")],
)
def test_a_wrong_action_is_found_at_the_start(with_action, target, message):
    with pytest.raises(SetupError, match=f"domains.studio.action.*{message}"):
        with_action(target=target)


def test_an_actions_details_are_told_and_kept(open_desk, folder, edit):
    (folder / "cab.py").write_text(
        "def send(_):\n    return {'details': {'driver': 'Ms Okoro', 'bay': 4, 'note': None}}\n"
    )
    edit("    description: Book a taxi\n", "    description: Book a taxi\n    action: cab.py:send\n")
    desk = open_desk(folder)
    desk.say(
        "Book a taxi from Elm Street to the docks at 5pm", taxi={"pickup": "Elm Street", "destination": "the docks"}
    )
    assert "The driver is Ms Okoro and the bay is 4." in desk.say("yes").reply
    assert desk.bookings[0].details == {"driver": "Ms Okoro", "bay": "4"}
    assert "Ms Okoro" in desk.say("Who is the driver?", ask=["other"]).reply
