"""How long a table takes to load and to search, by its size: python benchmarks/tables.py [ROWS]..."""

import shutil
import sys
import tempfile
import time
from collections.abc import Callable
from itertools import count
from pathlib import Path
from statistics import median

import polars as pl
import psutil

from deskhand.catalog.table import Condition, Query
from deskhand.definition.loading import DEMO, load_definition

_REPEATS = 200


def _microseconds(call: Callable[[], object]) -> float:
    times = []
    for _ in range(_REPEATS):
        began = time.perf_counter()
        call()
        times.append(time.perf_counter() - began)
    return median(times) * 1e6


def measure(folder: Path, size: int) -> None:
    """The demo's cottages, repeated under new names."""
    many = pl.read_csv(DEMO / "cottages.csv").sample(size, with_replacement=size > 12, seed=0)
    many.with_columns(pl.col("name") + " " + pl.int_range(size).cast(str)).write_csv(folder / "cottages.csv")
    began = time.process_time()
    table = load_definition(folder).domains["cottage"].table
    loaded = time.process_time() - began
    assert table
    query = Query({"setting": "farm"}, conditions=(Condition("sleeps", "at_least", (4,)),))
    (row,), prices = table.rows(query, 1), count(100)
    searches: dict[str, Callable[[], object]] = {
        "count": lambda: table.count(query),
        "new count": lambda: table.count(Query({"max_price": next(prices)})),
        "rows": lambda: table.rows(query, 3),
        "sorted": lambda: table.rows(query, 3, order=("nightly price", False)),
        "fits": lambda: table.fits(row, query),
        "tally": lambda: table.tally(query, "dogs", 4),
        "one name": lambda: table.named("herdwik 7"),
        "part of a name": lambda: table.named("herdwick"),
    }
    timed = ", ".join(f"{name} {_microseconds(search):,.0f}" for name, search in searches.items())
    memory = psutil.Process().memory_info().rss / 1e9
    print(f"{size:,} rows: load {loaded:.1f} s of CPU, memory {memory:.2f} GB; microseconds: {timed}")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as directory:
        copy = Path(shutil.copytree(DEMO, Path(directory, "demo")))
        for rows in map(int, sys.argv[1:] or ("12", "100000")):
            measure(copy, rows)
