import shutil
from contextlib import ExitStack, closing
from functools import cache

import pytest
from talk import DATA, Talk, pipeline_for

from deskhand.dialogue.turns import TurnRunner
from deskhand.store.database import Database
from deskhand.store.store import Store

_pipeline = cache(pipeline_for)


@pytest.fixture(scope="session")
def empty_store(tmp_path_factory):
    """Copying a store is much quicker than migrating one."""
    path = tmp_path_factory.mktemp("empty") / "store.db"
    Database(str(path)).close()
    return path


@pytest.fixture
def talk_at(empty_store, tmp_path):
    """Begins a conversation with one of the assistants in tests/data, or with a folder, on an empty store."""
    with ExitStack() as opened:

        def begin(folder):
            pipeline = _pipeline(DATA / folder)
            database = opened.enter_context(closing(Database(str(shutil.copy(empty_store, tmp_path)))))
            runner = TurnRunner(pipeline, Store(database, pipeline.definition.name))
            opened.callback(runner.diary.close)
            return Talk(runner)

        yield begin


@pytest.fixture
def arts(talk_at):
    return talk_at("arts")


@pytest.fixture
def barber(talk_at):
    return talk_at("barber")


@pytest.fixture
def inn(talk_at):
    return talk_at("drovers")


@pytest.fixture
def boats(talk_at):
    return talk_at("boats")
