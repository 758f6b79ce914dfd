from datetime import date, datetime

import pytest

from deskhand.definition.loading import load_definition
from deskhand.dialogue.replies import Replies
from deskhand.dialogue.state import Order

ROW = {"name": "Oak", "Lane": "3", "Sleeps": "4", "Begins": "18:30", "Stay": "7 nights"}
FRIDAY = {"date": "2027-03-12"}


@pytest.mark.parametrize(
    ("keys", "order", "phrase"),
    [
        (
            "book: {date: {type: date}, hours: {type: integer}, adults: {type: integer}, children: {type: integer}}",
            {"values": FRIDAY | {"hours": 1, "adults": 2, "children": 1}},
            "Oak on Friday 12 March for 1 hour for 2 adults with 1 child",
        ),
        (
            "book: {date: {type: date}, style: {values: [Deluxe]}, occasion: {}}",
            {"values": FRIDAY | {"style": "Deluxe", "occasion": "birthday"}},
            "Oak on Friday 12 March, Deluxe, occasion: birthday",
        ),
        (
            "search: {party: {type: integer, column: Sleeps, match: at_least}}, book: {date: {type: date}}",
            {"values": FRIDAY, "options": {"party": 3}},
            "Oak on Friday 12 March for 3 people",
        ),
        (
            "book: {date: {type: date}}, diary: {resource: {column: Lane}, starts: {column: Begins}, length: 1 hour}",
            {"values": FRIDAY, "resource": "3", "start": datetime(2027, 3, 12, 18, 30)},
            "Oak, lane 3 on Friday 12 March at 18:30",
        ),
        (
            "book: {date: {type: date}}, diary: {length: {column: Stay}}",
            {"values": FRIDAY, "start": datetime(2027, 3, 12), "end": datetime(2027, 3, 19)},
            "Oak from Friday 12 March to Friday 19 March (7 nights)",
        ),
    ],
)
def test_a_booking_has_what_its_slots_and_its_diary_say(tmp_path, keys, order, phrase):
    (tmp_path / "t.csv").write_text(f"{','.join(ROW)}\n{','.join(ROW.values())}\n")
    (tmp_path / "assistant.yaml").write_text(f"name: N\ndomains:\n  thing: {{source: t.csv, label: name, {keys}}}")
    replies = Replies(load_definition(tmp_path), date(2027, 3, 10))
    assert replies.booking(Order(kind="book", domain="thing", row=ROW, **order)) == phrase
