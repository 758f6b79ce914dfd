from pathlib import Path

import pytest
from talk import Talk

DATA = Path(__file__).parent.parent / "data"


@pytest.fixture
def talk_at():
    talks = []

    def opened(folder, **options):
        talks.append(Talk.at(DATA / folder, **options))
        return talks[-1]

    yield opened
    for talk in talks:
        talk.assistant.close()


@pytest.fixture
def arts(talk_at):
    return talk_at("arts")


@pytest.fixture
def barber(talk_at):
    return talk_at("barber")


@pytest.fixture
def inn(talk_at):
    return talk_at("inn")


@pytest.fixture
def boats(talk_at):
    return talk_at("boats")
