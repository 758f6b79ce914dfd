"""What holds whatever a tracker yields."""

import json
import random

import pytest
from talk import BIRCH, FADE, FRIDAY, KILN, MONDAY, SAM, SATURDAY, YES, About, boat

from deskhand.understanding import commands as c

CONVERSATIONS = 8
STARTS = {
    "arts": KILN,
    "barber": FADE,
    "drovers": BIRCH,
    "boats": (boat.pick("Pike"), *boat.details(date=FRIDAY, days=1, quantity=1)),
}
VALUES = {
    "date": (FRIDAY, SATURDAY, MONDAY, "2027-04-20", "2027-05-11"),
    "time": ("09:00", "10:00", "14:00", "23:30"),
    "integer": (1, 2, 3, 5),
    "number": (20, 100),
    "boolean": (True, False),
}
TALK = (c.No, c.Wait, c.Repeat, c.StartOver, c.Drop, c.GetPerson, c.Resume, c.Resume, c.AskIdentity, c.Greet, c.Thank)
OTHERS = (c.Leave, c.Chat, c.Yes, c.Change, c.Cancel, c.FindBooking, c.AskServices, c.AskHours, c.NameBooking)


def any_command(rng, definition, references):
    domain = rng.choice(list(definition.domains.values()))
    about, slot = About(domain.name), rng.choice(list(domain.slots.values()))
    listed = domain.vocabulary(slot)
    value = rng.choice(VALUES.get(slot.type) or (*(listed.values if listed else ()), "nonesuch"))
    labels = domain.vocabulary(domain.label).values if domain.label else ["nonesuch"]
    name = rng.choice(
        [
            c.RowName("x", tuple(rng.sample(labels, rng.choice([1, 1, len(labels)])))),
            c.RowName(position=rng.randrange(-1, 4)),
        ]
    )
    column = rng.choice(domain.public or ("nonesuch",))
    operators = [
        "is",
        "one_of",
        "not",
        "any",
        *(["at_least", "at_most"] if slot.type not in ("text", "boolean") else []),
    ]
    given = about(c.SetDetail, slot.name, value) if slot.purpose == "book" else about.want(slot.name, value)
    return rng.choice(
        [
            *[given] * 4,
            *[about(c.Pick, name)] * 2,
            about.want(slot.name, value, operator=rng.choice(operators)),
            rng.choice(TALK)(),
            rng.choice(OTHERS)(),
            about(
                rng.choice([c.Begin, c.Book, c.ListRows, c.More, c.Pick, c.AskFree, c.AskTotal, c.AddItem, c.Compare])
            ),
            about(rng.choice([c.AddItem, c.AskFree, c.Book])),
            rng.choice(
                [about(c.SetEnd, rng.choice(VALUES["date"] + VALUES["time"])), about(c.SetCount, rng.randrange(4))]
            ),
            rng.choice([about(c.Sort, column), about(c.AskColumn, (column,), rng.choice([(), (name,)]))]),
            about(c.AskColumn, about={slot.column or "": value}),
            rng.choice([*SAM, c.Note("a note"), c.Clarify(domain.name, slot.name, "invalid", "x")]),
            c.NameBooking(rng.choice([*references, None]), rng.choice([domain.name, None]), rng.choice([name, None])),
        ]
    )


@pytest.mark.parametrize("folder", STARTS)
def test_only_what_the_last_reply_summarised_is_carried_out(talk_at, folder):
    first, references = talk_at(folder), []
    for seed in range(CONVERSATIONS):
        rng, talk = random.Random(seed), first.another()
        last = talk.say(*STARTS[folder], *SAM) if seed % 3 else talk.say(c.Greet())
        for _ in range(12):
            agrees = rng.random() < (0.5 if last.awaiting == "yes" else 0.1)
            count = rng.choice([0, 0, 1] if agrees else [1, 1, 2, 3])
            commands = [YES] * agrees + [any_command(rng, talk.runner.definition, references) for _ in range(count)]
            turn = talk.say(*commands)
            assert turn.reply.strip(), commands
            assert "QX-" not in json.dumps(turn.to_dict()) and "ZX81" not in turn.reply
            assert (turn.awaiting == "yes") == turn.reply.endswith(
                ("Shall I book it?", "Shall I book them?", "go ahead?", "cancel it?", "cancel them?")
            ), (turn.reply, commands)
            for booking in turn.bookings:
                assert agrees and last.awaiting == "yes", commands
                assert (booking.label or "taxi") in last.reply
                assert booking.status == "confirmed" or booking.reference in last.reply
                references.append(booking.reference)
            last = turn
