"""Gets a model from the Hugging Face hub as GGUF, all of it from one commit."""

import hashlib
import json
import logging
import re
import shutil
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import httpx2
import huggingface_hub as hub
from huggingface_hub.errors import HfHubHTTPError, HFValidationError, OfflineModeIsEnabled
from huggingface_hub.utils import build_hf_headers  # type: ignore[attr-defined]

from deskhand.errors import ModelError, SetupError
from deskhand.llm.conversion import check_convertible, convert
from deskhand.system.progress import bytes_bar

log = logging.getLogger(__name__)

# Publishers whose GGUF files are not in `NAME-GGUF`.
_GGUF_REPOSITORIES = {"HuggingFaceTB/SmolLM3-3B": "ggml-org/SmolLM3-3B-GGUF"}
_QUANTISATIONS = ("q4_0", "q4_k_m", "q4_k_s", "q8_0")
_GGUF = re.compile(r"(.*?)(-\d{5}-of-(\d{5}))?\.gguf", re.IGNORECASE)
_NEEDED = re.compile(r"(config|tokenizer|tokenizer_config)\.json|chat_template\.jinja|model[^/]*\.safetensors")
_UNREACHABLE = httpx2.HTTPError, OfflineModeIsEnabled, OSError


@dataclass(frozen=True)
class _Snapshot:
    repository: str
    commit: str
    files: list[str]


def fetch(name: str, target: Path) -> None:
    """Downloads the publisher's GGUF file to `target`, or converts the safetensors where there is none.

    Shards go beside `target` with their numbers in their names, by which llama.cpp finds the rest from the first.
    """
    scratch = target.with_suffix(".download")
    try:
        source = _source(name)
        log.info("Getting %s@%s", source.repository, source.commit)
        if shards := _best_gguf(source.files):
            downloaded = {number: _download(source, file, scratch) for number, file in shards.items()}
            for number in sorted(downloaded, reverse=True):  # The first is the sign that all are there.
                partial = target.with_suffix(".part")
                shutil.copyfile(downloaded[number], partial)
                partial.replace(target.with_stem(target.stem + number))
        else:
            check_convertible(name, json.loads(_download(source, "config.json", scratch).read_bytes()))
            convert(
                {file: _download(source, file, scratch) for file in filter(_NEEDED.fullmatch, source.files)}, target
            )
    except _UNREACHABLE as error:
        raise ModelError(f"Could not get {name}: {error}. Run the command again to resume.") from error
    shutil.rmtree(scratch, ignore_errors=True)


def check_name(name: str) -> None:
    """Raises `SetupError` if the hub answers, and has no such model."""
    with suppress(*_UNREACHABLE):
        _source(name)


def _source(name: str) -> _Snapshot:
    """With a revision, as in NAME@COMMIT, only that repository will do."""
    repository, _, revision = name.partition("@")
    own = _snapshot(repository, revision or None)
    if own and _best_gguf(own.files):
        return own
    published = None if revision else _snapshot(_GGUF_REPOSITORIES.get(name, f"{name}-GGUF"), None)
    if published and _best_gguf(published.files):
        return published
    if own and {"config.json", "tokenizer.json"} <= set(own.files):
        return own
    raise SetupError(f"--model: '{name}' is neither a GGUF file nor a model that the hub lets you download.")


def _snapshot(repository: str, revision: str | None) -> _Snapshot | None:
    try:
        found = hub.model_info(repository, revision=revision)
    except HFValidationError:
        return None
    except HfHubHTTPError as error:
        if error.response.status_code in (401, 403, 404):
            return None
        raise
    return _Snapshot(repository, found.sha or revision or "main", [file.rfilename for file in found.siblings or ()])


def _best_gguf(files: list[str]) -> dict[str, str]:
    """A model's one file, or all its shards, by the number in the name. An mmproj file is only a model's eyes."""
    models: dict[tuple[int, str], dict[str, str]] = {}
    for file in files:
        if (parts := _GGUF.fullmatch(file)) and "mmproj" not in file.lower():
            models.setdefault((int(parts[3] or 1), parts[1].lower()), {})[parts[2] or ""] = file
    whole = [(stem, shards) for (count, stem), shards in sorted(models.items()) if len(shards) == count]
    return next((shards for kind in _QUANTISATIONS for stem, shards in whole if stem.endswith(kind)), {})


def _download(source: _Snapshot, file: str, scratch: Path) -> Path:
    """The hub's client starts an interrupted file again, which is too costly for 5 GB, so this asks for a range."""
    if isinstance(cached := hub.try_to_load_from_cache(source.repository, file, revision=source.commit), str):
        return Path(cached)
    url = hub.hf_hub_url(source.repository, file, revision=source.commit)
    remote = hub.get_hf_file_metadata(url)
    scratch.mkdir(exist_ok=True)
    # Named by content, so that parts of two revisions are never joined.
    path = scratch / hashlib.sha256(f"{file} {remote.etag}".encode()).hexdigest()
    if path.exists():
        return path
    partial = path.with_suffix(".part")
    with partial.open("ab") as out:
        if remote.size is None or out.tell() < remote.size:
            headers = build_hf_headers() | ({"Range": f"bytes={out.tell()}-"} if out.tell() else {})
            with hub.get_session().stream("GET", url, headers=headers, follow_redirects=True, timeout=60) as response:
                response.raise_for_status()
                if response.status_code != 206:
                    out.seek(out.truncate(0))
                with bytes_bar(f"Downloading {file}", remote.size or 0, out.tell()) as advance:
                    for piece in response.iter_bytes():
                        advance(out.write(piece))
    if re.fullmatch("[0-9a-f]{64}", remote.etag or ""):
        with partial.open("rb") as saved:
            digest = hashlib.file_digest(saved, "sha256").hexdigest()
        if digest != remote.etag:
            partial.unlink()
            raise ModelError(f"{file} arrived damaged. Run the command again to download it anew.")
    return partial.replace(path)
