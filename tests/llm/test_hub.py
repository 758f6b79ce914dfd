"""Downloads, from a stand-in for the hub on loopback."""

import hashlib
import os
import subprocess
import sys

import pytest

CONTENT = bytes(range(256)) * 4000
FILES = {
    "acme/tiny": ["config.json", "tokenizer.json", "model.safetensors"],
    "acme/tiny-GGUF": ["t-f16.gguf", "t-Q4_K_M.gguf"],
}


@pytest.fixture
def hub(serve, tmp_path):
    class Hub:
        ranges, content, cut = [], CONTENT, None

        def respond(self, request):
            if "/tree/" in request.path:
                files = FILES.get(request.path.removeprefix("/api/models/").split("/tree/")[0])
                return (
                    request.reply(200, [{"type": "file", "path": f, "size": 1, "oid": "0"} for f in files])
                    if files
                    else request.reply(404)
                )
            assert request.path == "/acme/tiny-GGUF/resolve/main/t-Q4_K_M.gguf"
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
            program = f"from deskhand.llm.opening import gguf_file; gguf_file({name!r})"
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
    assert hub.ranges == [0, 300_000]
    assert (tmp_path / "models/acme--tiny.gguf").read_bytes() == CONTENT


def test_a_damaged_download_is_not_kept(hub, tmp_path):
    hub.content = CONTENT[::-1]
    assert "arrived damaged" in hub.fetch().stderr
    assert not (tmp_path / "models/acme--tiny.gguf").exists()


def test_an_unknown_model(hub):
    assert "neither a GGUF file nor a model" in hub.fetch("acme/none").stderr
