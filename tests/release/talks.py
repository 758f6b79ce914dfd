"""Conversations held through the public API, reduced to their outcomes."""

import subprocess
import sys
from datetime import datetime
from xml.etree import ElementTree

from release.files import ASSISTANT, RECORDED, assistant_with

from deskhand import Assistant, Grader, Method, ScriptedModel, Transcript

NOW = datetime(2027, 3, 10, 10)  # A Wednesday.
REQUEST = "Book Kiln Room for 3 people on Friday at 2pm"
SEATS = "Book coach C2 from Marlby to Overton on Friday for 2 people"

# What each conversation of the store had said when it was saved, and how it goes on.
STORED = {
    "booking, changed": ([REQUEST, "yes"], ["Please change it to 4 people", "yes"]),
    "booking, cancelled": ([REQUEST, "yes"], ["Please cancel my booking", "yes"]),
    "summary, accepted": ([REQUEST], ["yes"]),
    "summary, declined": ([REQUEST], ["no"]),
    "summary, corrected": ([REQUEST], ["make it 5 people", "yes"]),
    "summary for an action": ([SEATS], ["yes"]),
    "summary of a change": ([REQUEST, "yes", "Please change it to 4 people"], ["yes"]),
    "summary of a cancellation": ([REQUEST, "yes", "Please cancel my booking"], ["yes"]),
    "question": (["Book Kiln Room on Friday at 2pm"], ["4", "yes"]),
    "offer": (["I need a pottery studio"], ["the second one", "Book it for Friday at 2pm for 3 people", "yes"]),
    "exclusion": (["I need a pottery studio, but not in the north yard"], ["It must have daylight"]),
    "no preference": (["I need a pottery studio", "I don't mind about the area"], ["It must have daylight"]),
    "handoff": ([REQUEST, "I want to speak to a human"], ["yes"]),
}

_STORY = "We went to Lisbon for 3 days last spring"
_WEAVING = "A weaving studio please"
_VALUES = {"name": "Kiln Room", "people": "3", "date": "Friday", "time": "2pm"}
_CALL = {"move": "book", "studio": _VALUES}
_SQL = "SELECT * FROM studio WHERE name = 'Kiln Room' AND people = 3 AND date = 'Friday' AND time = '2pm';"
_CHAINED = ["task", "studio"]
# The method, and each message with the model's answers to it. No row has basketry, so only the model can give it.
SCRIPTED = {
    "function, a booking": (
        {},
        [
            (REQUEST, [_CALL]),
            ("yes", [{"move": "yes"}]),
            ("make it 4 people", [{"move": "change", "studio": {"people": "4"}}]),
            ("yes", [{"move": "yes"}]),
            ("cancel it", [{"move": "cancel"}]),
            ("yes", [{"move": "yes"}]),
        ],
    ),
    "function, a no": ({}, [(REQUEST, [_CALL]), ("no", [{"move": "no"}])]),
    "function, a yes that was not said": (
        {},
        [(REQUEST, [_CALL]), ("what is its price?", [{"move": "yes", "ask": ["price"]}])],
    ),
    "function, a value that was not said": ({}, [(_WEAVING, [{"studio": {"craft": "weaving", "people": "5"}}])]),
    "function, a new value": ({}, [("anywhere for basketry?", [{"studio": {"craft": "basketry"}}])]),
    "function, any and yes": (
        {},
        [("A studio with daylight, any area is fine", [{"studio": {"daylight": "yes", "area": "any"}}])],
    ),
    "function, a question": (
        {},
        [("What's the phone number of Loom Loft?", [{"studio": {"name": "Loom Loft"}, "ask": ["phone"]}])],
    ),
    "function, a restart": (
        {},
        [(_WEAVING, [{"studio": {"craft": "weaving"}}]), ("let's start again", [{"move": "restart"}])],
    ),
    "function, a person": ({}, [("I want to speak to a human", [{"move": "human"}])]),
    "function, small talk": ({}, [(_STORY, [{"mode": "chitchat"}, "That sounds like a wonderful trip."])]),
    "function, junk": ({}, [(_WEAVING, ["I would rather not."])]),
    "function, free": ({"decoding": "free"}, [("anywhere for basketry?", ['So: {"studio": {"craft": "basketry"}}'])]),
    "function, tools": (
        {"decoding": "tools"},
        [("anywhere for basketry?", [{"name": "note_message", "arguments": {"studio": {"craft": "basketry"}}}])],
    ),
    "sql": ({"tracker": "sql"}, [("anywhere for basketry?", ["SELECT * FROM studio WHERE craft = 'basketry';"])]),
    "sql, a booking": ({"tracker": "sql"}, [(REQUEST, [_SQL]), ("yes", ["SELECT * FROM studio;"])]),
    "pairs": ({"tracker": "pairs"}, [("anywhere for basketry?", ["studio-craft:'basketry'"])]),
    "pairs, small talk": ({"tracker": "pairs"}, [(_STORY, ["chitchat", "That sounds like a wonderful trip."])]),
    "chained, function": (
        {"pipeline": "chained"},
        [(_WEAVING, [*_CHAINED, "find_or_book_studio(craft='weaving')", "How about [name], at [address]?"])],
    ),
    "chained, sql": (
        {"pipeline": "chained", "tracker": "sql"},
        [(_WEAVING, [*_CHAINED, "SELECT * FROM studio WHERE craft = 'weaving';", "How about [name], at [address]?"])],
    ),
    "chained, pairs": (
        {"pipeline": "chained", "tracker": "pairs"},
        [(_WEAVING, [*_CHAINED, "studio-craft:'weaving'", "How about [name], at [address]?"])],
    ),
    "chained, small talk": ({"pipeline": "chained"}, [(_STORY, ["chitchat", "That sounds like a wonderful trip."])]),
}
_FACTS = ("01632 960706", "How about Loom Loft, at 6 Weir Walk?", "wonderful trip", "ZX81")

# The first uses a word that only the recorded tracker was taught.
TRACKED = ("I need a studio for zorbling", "A painting studio in the north yard", REQUEST)

# The cues that a reply file adds, in words that no reader could know without it.
CUES = {"yes": "zibble", "no": "nurk", "cancel": "skrump", "restart": "flumph", "human": "duty wombat"}
# The messages, and the file's entries that the last reply uses.
REWORDED = {
    "greeting": (["hello"], ["greeting"]),
    "summary": ([REQUEST], ["confirm_book", "booking", "date format"]),
    "yes": ([REQUEST, CUES["yes"]], ["booked"]),
    "no": ([REQUEST, CUES["no"]], ["declined"]),
    "change": ([REQUEST, "yes", "Please change it to 4 people", "yes"], ["changed"]),
    "cancel": ([REQUEST, "yes", CUES["cancel"], "yes"], ["cancelled"]),
    "restart": ([REQUEST, CUES["restart"]], ["restarted"]),
    "human": ([CUES["human"]], ["handoff"]),
    "role": (["Book Kiln Room on Friday at 2pm"], ["ask people"]),
    "synonym": (["I need a studio for plaiting"], ["offer_one", "row"]),
    "limit": (["Book Kiln Room for 9 people on Friday at 2pm"], ["too_high", "makers"]),
    "empty": ([""], ["empty"]),
}

TICKETS = {
    "solved": [("customer", "my phone is dead"), ("helpdesk", "it is fixed now"), ("customer", "great thanks")],
    "unsolved": [("customer", "the app will not open"), ("helpdesk", "please wait"), ("customer", "awful")],
}


def outcome(turn):
    booking = turn.booking and {name: getattr(turn.booking, name) for name in ("status", "domain", "label", "values")}
    return {name: getattr(turn, name) for name in ("state", "excluded", "matches", "handoff", "error")} | {
        "booking": booking
    }


def open_desk(folder=ASSISTANT, store=":memory:", **options):
    return Assistant(folder, store=store, **{"model": "none"} | options)


def resumed(desk, name):
    def held():
        fields = ("reference", "status", "domain", "label", "row", "values", "details")
        return [{field: getattr(booking, field) for field in fields} for booking in desk.bookings(name)]

    before = {"state": desk.state(name), "bookings": held()}
    turns = [outcome(desk.send(text, conversation=name, now=NOW)) for text in STORED[name][1]]
    # A new booking may get any reference. One that the store had keeps its own.
    known = [booking["reference"] for booking in before["bookings"]]
    after = [booking | {"reference": booking["reference"] in known} for booking in held()]
    return {"before": before, "turns": turns, "after": after}


def scripted(name):
    method, script = SCRIPTED[name]
    model = ScriptedModel([answer for _, answers in script for answer in answers])
    with open_desk(model=model, method=Method(**method)) as desk:
        turns = [desk.send(text, conversation="c", now=NOW) for text, _ in script]
    return [
        outcome(turn)
        | {"mode": turn.mode, "llm_calls": turn.llm_calls, "tells": [fact for fact in _FACTS if fact in turn.reply]}
        for turn in turns
    ]


def shown_examples():
    """Whether the prompt holds the example that is near the message, and the one that is not."""
    model = ScriptedModel([{"studio": {"craft": "weaving"}}])
    with open_desk(model=model, method=Method(shots=1)) as desk:
        desk.send("Have you any looms for making rugs?", conversation="c", now=NOW)
    return {word: word in model.prompts[0] for word in ("making cloth", "allotment")}


def tracked(folder, method):
    with open_desk(folder, method=method) as desk:
        return {text: desk.send(text, conversation=text, now=NOW).state for text in TRACKED}


def open_reworded(folder):
    return open_desk(assistant_with("replies.yaml", folder))


def reworded(desk, name):
    """Each of the file's replies begins with its own key in angle brackets."""
    said, entries = REWORDED[name]
    turns = [desk.send(text, conversation=name, now=NOW) for text in said]
    return outcome(turns[-1]) | {"uses": {entry: f"<{entry}>" in turns[-1].reply for entry in entries}}


def graded(name):
    with Grader(RECORDED / "grader") as grader:
        grade = grader.grade(Transcript(name, TICKETS[name]))
    return {"quality": grade.quality, "roles": grade.roles}


def judged():
    """Each answer differs, so the grade shows which question it was taken for."""
    with Grader(model=ScriptedModel(["5", "3", "1", "P", "S", "C"])) as grader:
        grade = grader.grade(Transcript("solved", TICKETS["solved"]))
    scores = {name: round(score) for name, score in grade.scores.items()}
    return {"scores": scores, "roles": [max(shares, key=shares.get) for shares in grade.roles]}


def played_tests(folder):
    """The exit status of `deskhand test`, and whether each conversation passed."""
    command = [sys.executable, "-m", "deskhand", "test", ASSISTANT, "--model", "none", "--junit", folder / "junit.xml"]
    status = subprocess.run(command, capture_output=True).returncode
    cases = ElementTree.parse(folder / "junit.xml").iter("testcase")
    return {"status": status, "passed": {case.get("name"): case.find("failure") is None for case in cases}}
