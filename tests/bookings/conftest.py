from contextlib import ExitStack, closing

import pytest
from diaries import FILES, Yard

from deskhand.bookings.diary import Diary
from deskhand.definition.loading import load_definition
from deskhand.store.database import Database
from deskhand.store.store import Store


@pytest.fixture
def yard_folder(tmp_path):
    (folder := tmp_path / "yard").mkdir()
    for name, text in FILES.items():
        (folder / name).write_text(text, "utf-8")
    return folder


@pytest.fixture
def rewrite(yard_folder):
    def replace(old, new, file="assistant.yaml"):
        text = (yard_folder / file).read_text("utf-8")
        assert old in text
        (yard_folder / file).write_text(text.replace(old, new), "utf-8")

    return replace


@pytest.fixture(scope="session")
def empty_store(tmp_path_factory):
    """Copying it is much quicker than running the migrations."""
    Database(str(path := tmp_path_factory.mktemp("empty") / "s.db")).close()
    return path.read_bytes()


@pytest.fixture
def open_yard(yard_folder, tmp_path, empty_store):
    """Each call is another worker, or a restart."""
    (file := tmp_path / "yard.db").write_bytes(empty_store)
    with ExitStack() as opened:

        def another(location=None, mails=False):
            definition = load_definition(yard_folder)
            store = Store(opened.enter_context(closing(Database(location or str(file)))), definition.name, mails)
            return Yard(opened.enter_context(closing(Diary(definition, store))))

        yield another


@pytest.fixture
def yard(open_yard):
    return open_yard()
