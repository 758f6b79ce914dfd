"""Downloads, from a stand-in for the hub on loopback."""

import hashlib
import os
import subprocess
import sys

import pytest

CONTENT = bytes(range(256)) * 4000
FILES = {
    "acme/tiny": ["config.json", "tokenizer.json", "model.safetensors"],
    "acme/tiny-GGUF": ["mmproj-t-Q4_0.gguf", "t-f16.gguf", "t-Q4_K_M.gguf"],
    "acme/big": ["b-Q4_0-00001-of-00003.gguf", "b-Q8_0.gguf", *(f"k/b-Q4_K_M-0000{n}-of-00002.gguf" for n in (1, 2))],
}
COMMIT, OLDER = "1" * 40, "2" * 40


@pytest.fixture
def hub(serve, tmp_path):
    class Hub:
        ranges, paths, content, cut = [], set(), CONTENT, None

        def respond(self, request):
            if request.path.startswith("/api/models/"):
                name, _, revision = request.path.split("?")[0].removeprefix("/api/models/").partition("/revision/")
                listed = {
                    "id": name,
                    "sha": revision or COMMIT,
                    "siblings": [{"rfilename": f} for f in FILES.get(name, ())],
                }
                return request.reply(200, listed) if name in FILES else request.reply(404)
            if "/resolve/" not in request.path:
                return request.reply(404)
            self.paths = self.paths | {request.path}
            start = int(request.headers.get("Range", "bytes=0-")[6:-1])
            self.ranges += [start] * (request.command == "GET")
            headers = {
                "ETag": hashlib.sha256(CONTENT).hexdigest(),
                "X-Repo-Commit": "0" * 40,
                "Content-Length": len(CONTENT) - start,
            }
            return request.reply(206 if start else 200, self.content[start : self.cut], headers)

        def fetch(self, name="acme/tiny"):
            settings = {"HF_ENDPOINT": address, "HF_HOME": str(tmp_path / "hf"), "DESKHAND_CACHE": str(tmp_path)}
            program = f"from deskhand.llm.opening import gguf_file; print(gguf_file({name!r}).name)"
            return subprocess.run(
                [sys.executable, "-c", program], env=os.environ | settings, capture_output=True, text=True
            )

    stand_in = Hub()
    address = serve(stand_in.respond)
    return stand_in


def test_the_publishers_gguf_is_preferred_and_a_broken_download_resumes(hub, tmp_path):
    hub.cut = 300_000
    assert "Run the command again to resume" in hub.fetch().stderr
    hub.cut = None
    assert hub.fetch().returncode == hub.fetch().returncode == 0
    assert (hub.ranges, hub.paths) == ([0, 300_000], {f"/acme/tiny-GGUF/resolve/{COMMIT}/t-Q4_K_M.gguf"})
    assert (tmp_path / "models/acme--tiny.gguf").read_bytes() == CONTENT


def test_every_shard_comes_from_the_commit_that_is_named(hub, tmp_path):
    names = [f"acme--big%40{OLDER}-0000{n}-of-00002.gguf" for n in (1, 2)]
    assert [hub.fetch(f"acme/big@{OLDER}").stdout.strip() for _ in range(2)] == [names[0]] * 2
    assert sorted(path.name for path in tmp_path.glob("models/*.gguf")) == names
    assert hub.paths == {f"/acme/big/resolve/{OLDER}/k/b-Q4_K_M-0000{n}-of-00002.gguf" for n in (1, 2)}
    assert hub.ranges == [0, 0]


def test_a_damaged_download_is_not_kept(hub, tmp_path):
    hub.content = CONTENT[::-1]
    assert "arrived damaged" in hub.fetch().stderr
    assert not (tmp_path / "models/acme--tiny.gguf").exists()


def test_an_unknown_model(hub):
    assert "neither a GGUF file nor a model" in hub.fetch("acme/none").stderr
