"""Where Deskhand keeps its files."""

import os
from pathlib import Path

import platformdirs


def cache_folder(name: str) -> Path:
    """A folder for things that can be made again, such as models."""
    return _made(Path(os.environ.get("DESKHAND_CACHE") or platformdirs.user_cache_path("deskhand")) / name)


def data_folder() -> Path:
    """The folder of the default store."""
    return _made(Path(os.environ.get("DESKHAND_HOME") or platformdirs.user_data_path("deskhand")))


def _made(folder: Path) -> Path:
    folder.mkdir(parents=True, exist_ok=True, mode=0o700)
    return folder
