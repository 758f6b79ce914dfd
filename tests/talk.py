"""Conversations in which each message is given as its commands."""

from datetime import datetime
from itertools import count
from pathlib import Path

from deskhand import Method, ScriptedModel
from deskhand.definition.loading import load_definition
from deskhand.dialogue.pipeline import Pipeline
from deskhand.understanding import commands as c
from deskhand.understanding.reading import Reading

DATA = Path(__file__).parent / "data"
NOW = datetime(2027, 3, 10, 10)  # A Wednesday.
THURSDAY, FRIDAY, SATURDAY, SUNDAY, MONDAY, TUESDAY = (f"2027-03-{day}" for day in range(11, 17))
YES = c.Yes(unmixed=True)
SAM = (
    c.GiveContact("name", "Sam Reed"),
    c.GiveContact("phone", "07700 900123"),
    c.GiveContact("email", "sam@example.com"),
)


class GivenTracker:
    def __init__(self):
        self.reading, self.context = Reading(), None

    def read(self, message, context):
        self.context = context
        return self.reading


def pipeline_for(folder):
    model = ScriptedModel(lambda _: "")
    pipeline = Pipeline(load_definition(folder), Method(tracker="function"), (model, model), ())
    pipeline.tracker = GivenTracker()
    return pipeline


class Talk:
    """One customer. `another()` is a second one, of the same business."""

    _names = count()

    def __init__(self, runner):
        self.runner, self.tracker, self.name, self.now = runner, runner.pipeline.tracker, f"c{next(self._names)}", NOW

    def another(self):
        return Talk(self.runner)

    def say(self, *commands, text="A message.", refused=(), early=False):
        self.tracker.reading, saved = Reading(commands, refused), self.runner.store.open(self.name)
        finished = self.runner.answer(saved, text, self.now, early=early)
        self.runner.store.save(saved, finished.entry)
        self.entry = finished.entry
        return finished.turn

    def book(self, *commands):
        summary = self.say(*commands, *SAM)
        assert summary.awaiting == "yes", summary.reply
        return self.say(YES).booking

    @property
    def bookings(self):
        return self.runner.diary.books(self.now, self.runner.store.open(self.name)).bookings


class About:
    """Shorthand for one domain's commands."""

    def __init__(self, domain):
        self.name = domain

    def __call__(self, kind, *fields, **named):
        return kind(self.name, *fields, **named)

    def details(self, **values):
        return tuple(c.SetDetail(self.name, slot, value) for slot, value in values.items())

    def pick(self, *labels):
        return c.Pick(self.name, c.RowName(labels[0], labels))

    def nth(self, position):
        return c.Pick(self.name, c.RowName(position=position))

    def want(self, target, *values, operator="is"):
        return c.Filter(self.name, target, operator, values)

    def between(self, slot, low, high):
        return self.want(slot, low, operator="at_least"), self.want(slot, high, operator="at_most")


def rows(*labels):
    return tuple(c.RowName(label, (label,)) for label in labels)


studio, coach, taxi, service, room, boat, trip = map(
    About, ("studio", "coach", "taxi", "service", "room", "boat", "trip")
)
KILN = (studio.pick("Kiln Room"), *studio.details(date=FRIDAY, time="14:00", people=3))
FADE = (service.pick("Skin fade"), service.want("barber", "Ade"), *service.details(date=SATURDAY, time="10:00"))
BIRCH = (room.pick("Birch"), *room.details(arrival=FRIDAY, nights=2, guests=2))
