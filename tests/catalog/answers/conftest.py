import pytest

from deskhand.definition.loading import load_definition

ASSISTANT = """
name: Mill House
timezone: Europe/London
answers: answers.md
domains:
  room:
    description: Book a stay
    source: rooms.csv
    label: Room
    search: {type: {}, dogs: {type: boolean}, extras: {match: contains}}
    tell: [Deposit, Notes]
"""
ROOMS = """Room,Type,Dogs,Extras,Deposit,Notes,Alarm
Alder,Double,No,"wifi, bath, balcony",£50,Steep stairs. Not suitable for toddlers. Breakfast included.,sauna code 4471
Birch,Double,Yes,"wifi, shower",£40,Step-free and wheelchair accessible. Dogs £10 a stay. Breakfast included.,9921
Cedar,Family,Yes,"wifi, bath, cot",£80,"Good for toddlers. Quiet, with no television. Breakfast included.",1830
Damson,Single,No,wifi,£20,Large television. Breakfast included.,5562
"""
ANSWERS = """# Questions that guests ask

## Where can I park?
There are free bays behind the mill.

## Paying
We take cards and cash.

## Cancellation policy
Cancelling is free up to 24 hours before.

## When is check-in?
Rooms are ready from 15:00.

## When is check-out?
Please leave by 10:30.

## Kayaks
Guests may borrow our two kayaks.
"""


@pytest.fixture(autouse=True)
def own_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("DESKHAND_CACHE", str(tmp_path / "cache"))


@pytest.fixture
def mill_folder(tmp_path):
    for name, text in {"assistant.yaml": ASSISTANT, "rooms.csv": ROOMS, "answers.md": ANSWERS}.items():
        (tmp_path / name).write_text(text, "utf-8")
    return tmp_path


@pytest.fixture
def mill(mill_folder):
    return load_definition(mill_folder)
