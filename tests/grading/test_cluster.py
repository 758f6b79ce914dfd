"""Parquet and JSON Lines, in one process and on a real Ray cluster."""

import json
import os
import secrets
import socket
import subprocess
import sys
import tempfile
from contextlib import suppress
from pathlib import Path

import polars as pl
import psutil
import pytest
from conftest import DATA
from made_up import dialogues
from served import eventually

# A cluster on loopback, behind a token of its own.
RAY = {"RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER": "0", "RAY_AUTH_MODE": "token", "RAY_AUTH_TOKEN": secrets.token_hex(16)}


@pytest.fixture(scope="module")
def cluster():
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home:
        # Without this file, a head asks the clouds' metadata services where it is running.
        Path(home, "ray_bootstrap_config.yaml").write_text("provider: {type: local}\n")
        options = (
            "--head --block --num-cpus 2 --include-dashboard false --disable-usage-stats --node-ip-address 127.0.0.1"
        )
        command = [
            Path(sys.executable).with_name("ray"),
            "start",
            *options.split(),
            f"--port={port}",
            f"--temp-dir={home}",
        ]
        variables = RAY | {"HOME": home, "PYTHONUNBUFFERED": "1"}
        log = Path(home, "log")
        with log.open("w") as file:
            head = subprocess.Popen(
                [*command, "--object-store-memory=200000000"], env=os.environ | variables, stdout=file
            )
        try:
            eventually(lambda: head.poll() is not None or "runtime started" in log.read_text())
            yield f"127.0.0.1:{port}", psutil.Process(head.pid)
        finally:
            for process in psutil.Process(head.pid).children(recursive=True):  # A polite end takes half a minute.
                with suppress(psutil.Error):
                    process.kill()
            head.kill()
            head.wait()


def chats(count, prefix):
    roles = {"customer": "user", "helpdesk": "assistant"}
    return [
        {
            "id": f"{prefix}{n}",
            "messages": [{"role": roles[t["sender"]], "content": t["utterances"][0]} for t in one["turns"]],
        }
        for n, one in enumerate(dialogues("en", count))
    ]


def test_parquet_reads_as_the_same_table_in_csv(command, tmp_path):
    table = DATA / "exports" / "messages.csv"
    pl.read_csv(table, try_parse_dates=True).write_parquet(tmp_path / "messages.parquet")
    assert command("grade", tmp_path / "messages.parquet").out == command("grade", table).out != ""
    (tmp_path / "junk.parquet").write_text("junk")
    assert command("grade", tmp_path / "junk.parquet").status == 2


def test_a_cluster_gives_the_same_grades_though_a_worker_is_killed(cluster, command, tmp_path):
    (archive := tmp_path / "archive").mkdir()
    pl.DataFrame(chats(300, "p")).write_parquet(archive / "a.parquet")
    (archive / "b.jsonl").write_text("\n".join([*map(json.dumps, chats(200, "j")), "{broken"]))
    assert command("grade", *archive.iterdir(), "--out", tmp_path / "alone.jsonl").status == 0
    address, head = cluster

    def kill_a_grading_worker():
        assert run.poll() is None, run.stderr.read()
        for process in head.children(recursive=True):
            with suppress(psutil.Error):
                if "_grade" in "".join(process.cmdline()):
                    process.kill()
                    return True
        return False

    grade = [sys.executable, "-m", "deskhand", "grade", archive, "--ray", address, "--out", tmp_path / "all.parquet"]
    with subprocess.Popen(grade, stderr=subprocess.PIPE, text=True, env=os.environ | RAY) as run:
        eventually(kill_a_grading_worker, 120)
        assert "500 graded, 1 unscored" in run.communicate(timeout=240)[1]
    alone = sorted(map(json.loads, (tmp_path / "alone.jsonl").read_text().splitlines()), key=lambda row: row["id"])
    assert pl.read_parquet(tmp_path / "all.parquet").sort("id").to_dicts() == alone


def test_a_cluster_run_needs_an_archive_format(command):
    result = command("grade", DATA / "exports" / "messages.csv", "--ray", "auto")
    assert (result.status, ".parquet" in result.err) == (2, True)
