"""How much of the processor a model may use."""

import os

from deskhand.errors import SetupError

_MOST_BY_DEFAULT = 8


def thread_count() -> int:
    if setting := os.environ.get("DESKHAND_THREADS"):
        if not setting.isdecimal() or not int(setting):
            raise SetupError(f"DESKHAND_THREADS: '{setting}' is not a number of threads.")
        return int(setting)
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    return min(cores, _MOST_BY_DEFAULT)
