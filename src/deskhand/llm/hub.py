"""Gets a model from the Hugging Face hub as one GGUF file."""

import hashlib
import json
import re
import shutil
from contextlib import suppress
from pathlib import Path

import httpx2
import huggingface_hub as hub
from huggingface_hub.errors import HfHubHTTPError, HFValidationError, OfflineModeIsEnabled
from huggingface_hub.utils import build_hf_headers  # type: ignore[attr-defined]

from deskhand.errors import ModelError, SetupError
from deskhand.llm.conversion import check_convertible, convert
from deskhand.system.progress import bytes_bar

# Publishers whose GGUF files are not in `NAME-GGUF`.
_GGUF_REPOSITORIES = {"HuggingFaceTB/SmolLM3-3B": "ggml-org/SmolLM3-3B-GGUF"}
_QUANTISATIONS = ("q4_0", "q4_k_m", "q4_k_s", "q8_0")
_NEEDED = re.compile(r"(config|tokenizer|tokenizer_config)\.json|chat_template\.jinja|model[^/]*\.safetensors")
_UNREACHABLE = httpx2.HTTPError, OfflineModeIsEnabled, OSError


def fetch(name: str, target: Path) -> None:
    """Downloads the publisher's GGUF file to `target`, or converts the safetensors where there is none."""
    scratch = target.with_suffix(".download")
    try:
        repository, files = _source(name)
        if file := _best_gguf(files):
            partial = target.with_suffix(".part")
            shutil.copyfile(_download(repository, file, scratch), partial)
            partial.replace(target)
        else:
            check_convertible(name, json.loads(_download(name, "config.json", scratch).read_bytes()))
            convert({file: _download(name, file, scratch) for file in files if _NEEDED.fullmatch(file)}, target)
    except _UNREACHABLE as error:
        raise ModelError(f"Could not get {name}: {error}. Run the command again to resume.") from error
    shutil.rmtree(scratch, ignore_errors=True)


def check_name(name: str) -> None:
    """Raises `SetupError` if the hub answers, and has no such model."""
    with suppress(*_UNREACHABLE):
        _source(name)


def _source(name: str) -> tuple[str, list[str]]:
    """The repository to download from, and its files."""
    own, published = _listing(name), _GGUF_REPOSITORIES.get(name, f"{name}-GGUF")
    if not _best_gguf(own) and _best_gguf(files := _listing(published)):
        return published, files
    if not _best_gguf(own) and not {"config.json", "tokenizer.json"} <= set(own):
        raise SetupError(f"--model: '{name}' is neither a GGUF file nor a model that the hub lets you download.")
    return name, own


def _listing(repository: str) -> list[str]:
    try:
        return hub.list_repo_files(repository)
    except HFValidationError:
        return []
    except HfHubHTTPError as error:
        if error.response.status_code in (401, 403, 404):
            return []
        raise


def _best_gguf(files: list[str]) -> str | None:
    return next((file for kind in _QUANTISATIONS for file in files if file.lower().endswith(f"{kind}.gguf")), None)


def _download(repository: str, file: str, scratch: Path) -> Path:
    """The hub's client starts an interrupted file again, which is too costly for 5 GB, so this asks for a range."""
    if isinstance(cached := hub.try_to_load_from_cache(repository, file), str):
        return Path(cached)
    url = hub.hf_hub_url(repository, file)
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
