from pathlib import Path

import deskhand.benchmarks


def test_multiwoz_is_an_ordinary_assistant(data_root, open_desk, monkeypatch):
    monkeypatch.setenv("MULTIWOZ_DB", str(data_root / "dialogue/multiwoz21/db"))
    desk = open_desk(Path(deskhand.benchmarks.__file__).parent / "cambridge")
    desk.say("I need a train from Norwich to Cambridge on Tuesday, arriving by 17:45")
    desk.say("The last one, 3 tickets")
    booking = desk.say("yes", move="yes").booking
    assert (booking.row["departure"], booking.row["arriveBy"], booking.values) == ("norwich", "17:35", {"people": 3})
