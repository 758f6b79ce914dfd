"""The assistant's speed and memory. Run it on an idle machine: python benchmarks/assistant.py [model|length|rows]..."""

import json
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median, quantiles

import polars as pl
import psutil
import yaml

from deskhand import Assistant, ScriptedModel
from deskhand.definition.loading import DEMO

EVALUATION = Path(__file__).parent.parent / "evaluation" / "physio"
_TURNS = 30


def model(scratch: Path) -> None:
    """The default model behind `deskhand chat --json`. The first start fills the caches, and is not timed."""
    scripts = yaml.safe_load((EVALUATION / "conversations.yaml").read_text("utf-8"))
    command = [sys.executable, "-m", "deskhand", "chat", EVALUATION, "--json", "--store", scratch / "store.db"]
    subprocess.run(command, input=b"I need an appointment\n", stdout=subprocess.DEVNULL, check=True)
    starts, turns, peak = [], [], 0
    for script in scripts["conversations"]:
        began = time.perf_counter()
        with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as chat:
            for number, turn in enumerate(script["turns"]):
                print(turn["say"], file=chat.stdin, flush=True)
                answer = json.loads(chat.stdout.readline())
                if number == 0 and answer["mode"] == "task":
                    starts.append(time.perf_counter() - began)
                elif answer["mode"] == "task" and not answer["handoff"]:
                    turns.append(answer)
                process = psutil.Process(chat.pid)
                peak = max(peak, sum(p.memory_info().rss for p in (process, *process.children(recursive=True))))
        if len(turns) >= _TURNS:
            break
    seconds = [turn["ms"] / 1000 for turn in turns]
    print(
        f"Warm task turn: median {median(seconds):.1f} s, 90th percentile {quantiles(seconds, n=10)[-1]:.1f} s,",
        end=" ",
    )
    print(f"at most {max(turn['llm_calls'] for turn in turns)} LLM call (n = {len(turns)})")
    print(f"Start to first reply: median {median(starts):.1f} s, longest {max(starts):.1f} s (n = {len(starts)})")
    print(f"Resident memory, engine included: {peak / 1e9:.1f} GB")


def _timed(assistant: Assistant, messages: list[str]) -> list[float]:
    times = []
    for message in messages:
        began = time.perf_counter()
        assistant.send(message, conversation="benchmark")
        times.append(1000 * (time.perf_counter() - began))
    return times


def length(scratch: Path) -> None:
    """Everything but the model, early and late in one conversation."""
    cycle = ["a lakeside cottage", "the first one", "book it for Friday, 3 nights, 2 guests", "yes", "start over"]
    scripted = ScriptedModel(lambda _: {"mode": "task"})
    with Assistant(model=scripted, store=scratch / "long.db") as assistant:
        times = _timed(assistant, cycle * 405)
    early, late = median(times[10:30]), median(times[1990:2010])
    print(f"Turn 20: {early:.1f} ms. Turn 2,000: {late:.1f} ms ({late / early:.2f} times).", end=" ")
    print(f"Prompt: {len(scripted.prompts[20])} and {len(scripted.prompts[2000])} characters")


def rows(scratch: Path) -> None:
    """Everything but the model, with the demo's cottages repeated under new names."""
    folder = Path(shutil.copytree(DEMO, scratch / "large"))
    few = pl.read_csv(DEMO / "cottages.csv")
    for count in (12, 1_000_000):
        many = few.sample(count, with_replacement=True, seed=0)
        many.with_columns(pl.col("name") + " " + pl.int_range(count).cast(str)).write_csv(folder / "cottages.csv")
        scripted, began = ScriptedModel(lambda _: {"mode": "task"}), time.perf_counter()
        with Assistant(folder, model=scripted, store=":memory:") as assistant:
            loaded = time.perf_counter() - began
            times = _timed(assistant, ["a farm cottage", "with dogs", "the cheapest", "start over"] * 5)
        print(f"{count:,} rows: load {loaded:.1f} s, turn {median(times):.0f} ms,", end=" ")
        print(f"prompt {len(scripted.prompts[0])} characters, memory {psutil.Process().memory_info().rss / 1e9:.1f} GB")


if __name__ == "__main__":
    for name in sys.argv[1:] or ("model", "length", "rows"):
        with tempfile.TemporaryDirectory() as directory:
            {"model": model, "length": length, "rows": rows}[name](Path(directory))
