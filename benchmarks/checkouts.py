"""Runs a benchmark of this checkout on the Deskhand of another, such as the release."""

import sys
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path

ROOT = Path(__file__).parent.parent


def use(checkout: Path) -> None:
    """Call it before anything imports `deskhand`. A checkout that lacks `bench messages` is lent this one's."""
    if not (checkout / "src" / "deskhand").is_dir():
        sys.exit(f"{checkout} is not a checkout of Deskhand.")
    sys.path.insert(0, str(checkout / "src"))
    import_module("deskhand.benchmarks").__path__.append(str(ROOT / "src" / "deskhand" / "benchmarks"))
    if find_spec("deskhand.yaml_files"):
        sys.modules["deskhand.system.yaml_files"] = import_module("deskhand.yaml_files")
