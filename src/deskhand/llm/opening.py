"""Turns `--model` and `--base-url` into a model."""

import os
from contextlib import ExitStack, closing
from pathlib import Path
from urllib.parse import quote, urlsplit

from filelock import FileLock

from deskhand.errors import SetupError
from deskhand.folders import cache_folder
from deskhand.llm.model import DEFAULT_MODEL, DEFAULT_TIMEOUT, Model

Choice = tuple[str | Model | None, str | None]  # A model, and its server if it has one.


def open_model(name: str | None = None, base_url: str | None = None, timeout: float = DEFAULT_TIMEOUT) -> Model:
    if base_url:
        from deskhand.llm.served import ServedModel

        if urlsplit(base_url).scheme not in ("http", "https"):
            raise SetupError(f"--base-url: '{base_url}' is not an address like http://localhost:8080/v1.")
        return ServedModel(name or DEFAULT_MODEL, base_url, os.environ.get("DESKHAND_API_KEY"), timeout)
    from deskhand.llm.embedded import EmbeddedModel

    return EmbeddedModel(gguf_file(name or DEFAULT_MODEL), timeout)


def open_models(opened: ExitStack, main: Choice, tracking: Choice, timeout: float) -> tuple[Model, Model]:
    """The main model, and the one for state tracking, which is the same unless another is chosen."""

    def one(model: str | Model | None, base_url: str | None) -> Model:
        return (
            model if isinstance(model, Model) else opened.enter_context(closing(open_model(model, base_url, timeout)))
        )

    first = one(*main)
    return first, one(*tracking) if any(tracking) and tracking != main else first


def gguf_file(name: str) -> Path:
    """The file itself, or a hub model's file, which the first call downloads."""
    if name == "none":
        raise SetupError("--model none: this needs a language model. Leave --model out for the default.")
    if name.lower().endswith(".gguf"):
        path = Path(name).expanduser()
        if not path.is_file():
            raise SetupError(f"--model: there is no file {path}.")
        return path
    path = cache_folder("models") / f"{quote(name.replace('/', '--'), safe='')}.gguf"
    if not path.exists():
        from deskhand.llm.hub import fetch

        with FileLock(path.with_suffix(".lock")):
            if not path.exists():
                fetch(name, path)
    return path
