"""Turns `--model` and `--base-url` into a model."""

import os
from contextlib import ExitStack, closing
from functools import partial
from pathlib import Path
from urllib.parse import quote, urlsplit

from filelock import FileLock

from deskhand.errors import SetupError
from deskhand.llm.model import DEFAULT_MODEL, DEFAULT_TIMEOUT, NONE, Model, NoModel
from deskhand.llm.standby import StandbyModel
from deskhand.system.folders import cache_folder

Choice = tuple[str | Model | None, str | None]  # A model, and its server if it has one.


def open_model(name: str | None = None, base_url: str | None = None, timeout: float = DEFAULT_TIMEOUT) -> Model:
    if base_url:
        from deskhand.llm.served import ServedModel

        return ServedModel(name or DEFAULT_MODEL, _address(base_url), os.environ.get("DESKHAND_API_KEY"), timeout)
    from deskhand.llm.embedded import EmbeddedModel

    return EmbeddedModel(gguf_file(name or DEFAULT_MODEL), timeout)


def open_standby(name: str | None, base_url: str | None, timeout: float) -> Model:
    """As `open_model`, but only a mistake in the choice is found out now."""
    missing = None
    if base_url:
        _address(base_url)
    elif not _place(name or DEFAULT_MODEL).exists():
        missing = name or DEFAULT_MODEL
        if name:
            from deskhand.llm.hub import check_name

            check_name(name)
    return StandbyModel(partial(open_model, name, base_url, timeout), missing)


def open_models(
    opened: ExitStack, main: Choice, tracking: Choice, timeout: float, standby: bool
) -> tuple[Model, Model]:
    """The main model, and the one for state tracking, which is the same unless another is chosen."""

    def one(model: str | Model | None, base_url: str | None) -> Model:
        if isinstance(model, Model):
            return model
        if model == NONE:
            return NoModel()
        return opened.enter_context(closing((open_standby if standby else open_model)(model, base_url, timeout)))

    first = one(*main)
    return first, one(*tracking) if any(tracking) and tracking != main else first


def gguf_file(name: str) -> Path:
    """The file itself, or a hub model's file, which the first call downloads."""
    path = _place(name)
    if not path.exists():
        from deskhand.llm.hub import fetch

        with FileLock(path.with_suffix(".lock")):
            if not _place(name).exists():
                fetch(name, path)
    return _place(name)


def _place(name: str) -> Path:
    if name == NONE:
        raise SetupError("--model none: this needs a language model. Leave --model out for the default.")
    if not name.lower().endswith(".gguf"):
        folder, stem = cache_folder("models"), quote(name.replace("/", "--"), safe="")
        return next(folder.glob(f"{stem}-00001-of-?????.gguf"), folder / f"{stem}.gguf")
    if not (path := Path(name).expanduser()).is_file():
        raise SetupError(f"--model: there is no file {path}.")
    return path


def _address(base_url: str) -> str:
    if urlsplit(base_url).scheme not in ("http", "https"):
        raise SetupError(f"--base-url: '{base_url}' is not an address like http://localhost:8080/v1.")
    return base_url
