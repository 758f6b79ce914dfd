import gc
import http.server
import json
import os
import shutil
import string
import subprocess
import sys
import threading
from contextlib import ExitStack, closing
from datetime import datetime
from pathlib import Path
from types import SimpleNamespace

import pytest
from hypothesis import settings
from made_up import dialogues
from recorded import write_originals
from served import PASSWORD, Postgres, Server, postgres_programs

from deskhand import Assistant, ScriptedModel
from deskhand.cli import main
from deskhand.llm.opening import gguf_file
from deskhand.system.folders import cache_folder as real_cache

settings.register_profile("seeded", derandomize=True, database=None, deadline=None, max_examples=60)
settings.load_profile("seeded")

DATA = Path(__file__).parent / "data"
NOW = datetime(2027, 3, 10, 10)  # A Wednesday.
REQUEST = "Book Kiln Room for 3 people on Friday at 2pm"


class Desk:
    """One conversation, in which each message comes with the function call that the model gives for it."""

    def __init__(self, folder, store=":memory:", conversation="c"):
        self.call, self.social = {}, "How lovely to hear that today."
        self.model = ScriptedModel(self._answer)
        self.assistant = Assistant(folder, model=self.model, store=store)
        self.conversation = conversation

    def _answer(self, _):
        if "JSON function call" not in self.model.prompts[-1]:
            return self.social
        return self.call or {"mode": "task"}

    def say(self, text, call=None, now=NOW, **parts):
        self.call = parts if call is None else call
        return self.assistant.send(text, conversation=self.conversation, now=now)

    def reach_summary(self):
        turn = self.say(REQUEST, studio={"name": "Kiln Room"})
        assert turn.reply.endswith("Shall I book it?")
        return turn

    def book(self):
        self.reach_summary()
        return self.say("yes", move="yes")

    @property
    def bookings(self):
        return self.assistant.bookings(self.conversation)


def pytest_configure():
    gc.set_threshold(20_000)  # As the command line does. Searching all that the tests import is slow.


@pytest.fixture(autouse=True)
def own_home(tmp_path, monkeypatch):
    monkeypatch.setenv("DESKHAND_HOME", str(tmp_path / "home"))


@pytest.fixture
def folder(tmp_path):
    """A copy of the arts centre's assistant, free to edit."""
    return Path(shutil.copytree(DATA / "arts", tmp_path / "arts"))


@pytest.fixture
def edit(folder):
    def replace(old, new, file="assistant.yaml"):
        text = (folder / file).read_text("utf-8")
        assert old in text
        (folder / file).write_text(text.replace(old, new, 1), "utf-8")

    return replace


@pytest.fixture
def open_desk():
    desks = []

    def opened(*args, **kwargs):
        desks.append(Desk(*args, **kwargs))
        return desks[-1]

    yield opened
    for desk in desks:
        desk.assistant.close()


@pytest.fixture
def desk(open_desk):
    return open_desk(DATA / "arts")


@pytest.fixture(scope="session")
def small_model():
    """A real model's GGUF file. The first run downloads 270 MB and converts them."""
    return gguf_file("HuggingFaceTB/SmolLM2-135M-Instruct")


@pytest.fixture
def data_root():
    if not os.environ.get("DESKHAND_DATA"):
        pytest.skip("DESKHAND_DATA does not name a folder of data sets")
    return Path(os.environ["DESKHAND_DATA"])


class Handler(http.server.BaseHTTPRequestHandler):
    def do_GET(self):
        self.body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        self.server.respond(self)

    do_POST = do_HEAD = do_GET

    @property
    def json(self):
        return json.loads(self.body) if self.body else None

    def reply(self, status, body=b"", headers=None):
        is_json = not isinstance(body, bytes)
        body = json.dumps(body).encode() if is_json else body
        self.send_response(status)
        kind = {"Content-Type": "application/json"} if is_json else {}
        for name, value in ({"Content-Length": len(body)} | kind | (headers or {})).items():
            self.send_header(name, str(value))
        self.end_headers()
        if self.command != "HEAD":
            self.wfile.write(body)

    def log_message(self, *_):
        pass


@pytest.fixture
def serve():
    """Starts a server on loopback that hands each request to a function, and returns its address."""
    servers = []

    def start(respond):
        server = http.server.ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        server.respond = respond
        server.handle_error = lambda *_: None  # A client that gave up.
        servers.append(server)
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        return f"http://127.0.0.1:{server.server_port}"

    yield start
    for server in servers:
        server.shutdown()
        server.server_close()


@pytest.fixture
def command(monkeypatch, capsys):
    """Runs the command line in this process."""

    def run(*arguments):
        monkeypatch.setattr("sys.argv", ["deskhand", *map(str, arguments)])
        with pytest.raises(SystemExit) as ended:
            main()
        out, err = capsys.readouterr()
        return SimpleNamespace(status=ended.value.code, out=out, err=err)

    return run


@pytest.fixture(scope="session")
def trained(tmp_path_factory):
    """A grader for English and Chinese, from the real multilingual encoder's first layer."""
    folder = tmp_path_factory.mktemp("trained")
    (folder / "train.json").write_text(json.dumps([*dialogues("en", 32), *dialogues("zh", 32)]))
    (folder / "words.txt").write_text(" ".join(string.printable), "utf-8")
    options = "--layers", "1", "--epochs", "6", "--rates", "0.003", "--keep-words", folder / "words.txt"
    command = [sys.executable, "-m", "deskhand", "train", "grader", folder / "train.json", "--out", folder / "grader"]
    subprocess.run([*command, *options], check=True)
    return folder / "grader"


@pytest.fixture
def recordings(tmp_path, monkeypatch):
    """A data folder for the dialogue benchmarks."""
    monkeypatch.setattr(
        "deskhand.system.folders.cache_folder", lambda name: tmp_path if name == "benchmarks" else real_cache(name)
    )
    monkeypatch.setenv("MULTIWOZ_DB", "")  # So that what a benchmark sets it to is undone.
    return write_originals(tmp_path / "data")


def require(found, name):
    if not found:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{name} is not installed")
    return found


@pytest.fixture(scope="session")
def postgres():
    require(postgres_programs(), "PostgreSQL")
    with closing(Postgres()) as cluster:
        yield cluster


@pytest.fixture(params=["sqlite", "postgresql"])
def location(request, tmp_path):
    """An empty store of each kind."""
    return str(tmp_path / "s.db") if request.param == "sqlite" else request.getfixturevalue("postgres").new_database()


@pytest.fixture
def start(tmp_path):
    """Starts `deskhand serve`."""
    with ExitStack() as servers:

        def started(*options, folder=DATA / "arts", store=tmp_path / "s.db", **variables):
            return servers.enter_context(closing(Server(folder, store, *options, **variables)))

        yield started


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """One server for the tests that keep to conversations of their own."""
    with closing(Server(DATA / "arts", tmp_path_factory.mktemp("served") / "s.db", "--workers", 2)) as running:
        yield running


@pytest.fixture(scope="module")
def browser():
    from playwright.sync_api import expect, sync_playwright

    expect.set_options(timeout=30_000)
    program = require(shutil.which("chromium") or shutil.which("google-chrome"), "Chromium")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=["--disable-background-networking"])


@pytest.fixture
def visit(browser):
    """Opens a page in a browser of its own. No script may fail, and nothing may come from another machine."""
    faults, contexts = [], []

    def opened(url, width=1200, name="", **device):
        contexts.append(browser.new_context(viewport={"width": width, "height": 760}, **device))
        page = contexts[-1].new_page()
        page.on("pageerror", faults.append)
        page.on("console", lambda message: "Content Security" in message.text and faults.append(message.text))
        page.on(
            "request",
            lambda request: request.url.startswith(("http://127.0.0.1", "file:")) or faults.append(request.url),
        )
        page.goto(url)
        if "/desk" in url and url.startswith("http"):
            if name:
                page.get_by_label("Your name").fill(name)
            page.get_by_label("Staff password").fill(PASSWORD)
            page.get_by_role("button", name="Sign in").click()
            page.get_by_role("button", name="Sign out").wait_for()
        return page

    yield opened
    for context in contexts:
        context.close()
    assert faults == []
