"""Real servers on loopback: Deskhand's own, and PostgreSQL."""

import os
import re
import shutil
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

import httpx2
import psutil
import psycopg

PASSWORD = "open sesame"


def eventually(check, seconds=60):
    """The first true result."""
    deadline = time.monotonic() + seconds
    while not (result := check()):
        assert time.monotonic() < deadline, "It never happened."
        time.sleep(0.05)
    return result


class Server:
    """`deskhand serve`, with no language model unless the options name one."""

    def __init__(self, folder, store, *options, now="2027-03-10T10:00", **variables):
        self.log = Path(tempfile.mkstemp()[1])
        command = [sys.executable, "-m", "deskhand", "serve", folder, "--store", store, "--port", 0]
        defaults = ["--model", "none", *(["--now", now] if now else [])]
        with self.log.open("w") as log:
            self.process = subprocess.Popen(
                list(map(str, [*command, *defaults, *options])),
                stderr=log,
                env=os.environ | {"DESKHAND_STAFF_PASSWORD": PASSWORD} | variables,
            )
        self.url = f"http://127.0.0.1:{eventually(self._port)}"
        self.client = self.new_client()
        assert self.client.get("/health").status_code == 200

    def _port(self):
        assert self.process.poll() is None, self.log.read_text()
        found = re.search(r"http://[\d.]+:(\d+)/desk", self.log.read_text())
        return found and found[1]

    def new_client(self, **options):
        return httpx2.Client(base_url=self.url, timeout=90, trust_env=False, verify=False, **options)

    def post(self, conversation, text, message_id=None, in_reply_to=None, **options):
        body = {"text": text, "message_id": message_id, "in_reply_to": in_reply_to}
        return self.client.post(f"/api/conversations/{conversation}/messages", json=body, **options)

    def say(self, conversation, text, message_id=None, **options):
        return self.post(conversation, text, message_id, **options).raise_for_status().json()

    def export(self, conversation):
        return self.client.get(f"/api/conversations/{conversation}").raise_for_status().json()

    def children(self, holding="spawn_main"):
        """The processes whose command holds this: by default, the workers."""
        return [one for one in psutil.Process(self.process.pid).children() if holding in _command_of(one)]

    @contextmanager
    def staff(self):
        """A client that has signed in to the desk."""
        with self.new_client() as client:
            assert client.post("/desk/sign-in", data={"password": PASSWORD}).status_code == 303
            yield client

    def close(self):
        self.client.close()
        self.process.terminate()
        self.process.wait(60)
        self.log.unlink(missing_ok=True)


def _command_of(process):
    try:
        return " ".join(process.cmdline())
    except psutil.Error:
        return ""


def postgres_programs():
    """Debian keeps them off the path."""
    found = shutil.which("pg_ctl") or max(Path("/usr/lib/postgresql").glob("*/bin/pg_ctl"), default=None)
    return found and Path(found).resolve().parent


class Postgres:
    """A cluster of its own, in a folder that is thrown away."""

    def __init__(self):
        self._folder, self._databases = Path(tempfile.mkdtemp()), 0
        self._user = "postgres" if os.geteuid() == 0 else None  # It will not run as root.
        if self._user:
            shutil.chown(self._folder, self._user)
        with socket.create_server(("127.0.0.1", 0)) as free:
            self.port = free.getsockname()[1]
        self._run("initdb", "--no-sync", "--auth=trust", "--username=deskhand", "--encoding=UTF8", "--no-locale")
        self.start()

    def _run(self, program, *arguments):
        command = [postgres_programs() / program, "-D", self._folder / "data", *arguments]
        subprocess.run(command, user=self._user, cwd=self._folder, check=True, stdout=subprocess.DEVNULL)

    def start(self):
        options = f"-p {self.port} -h 127.0.0.1 -k {self._folder}"
        self._run("pg_ctl", "start", "-o", options, "-l", self._folder / "log")

    def crash(self):
        """With no checkpoint, so that the next start recovers from the log."""
        self._run("pg_ctl", "stop", "-m", "immediate")

    def new_database(self):
        self._databases += 1
        server = f"postgresql://deskhand@127.0.0.1:{self.port}"
        with psycopg.connect(f"{server}/postgres", autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE store{self._databases}")
        return f"{server}/store{self._databases}"

    def close(self):
        self.crash()
        shutil.rmtree(self._folder)
