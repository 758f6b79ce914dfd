"""This checkout's speed beside an earlier one's, in one run. On an idle machine:

python benchmarks/side_by_side.py CHECKOUT [turns|digits|start|server]...

Both get held-out messages, none of them twice, for the demo, which has a diary where the code knows of one.
"""

import json
import os
import random
import re
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import datetime
from pathlib import Path
from statistics import median, quantiles

import psutil
from served import Server

ROOT = Path(__file__).parent.parent
NOW = datetime(2027, 3, 10, 10)
TURNS_EACH, LONGEST, SLOWEST = 5, 2000, 500  # turns in a conversation, characters, and ms at the 99th percentile


def messages() -> list[str]:
    """The stays' messages and the held-out ones, without their labels or requests for a person, which end the talk."""
    lines = [
        line
        for path in sorted(ROOT.glob("training-data/messages/held-out/*.txt"))
        for line in path.read_text().splitlines()
    ]
    fields = [line.split(" | ") for line in lines if " | " in line and "person" not in line]
    texts = [re.sub(r"\]\([^)]*\)|[\[{}|]", "", some[1]) for some in fields]
    texts += re.findall(r'say: "([^"]+)"', (ROOT / "evaluation/stays/dev.yaml").read_text())
    return random.Random(0).sample(sorted(set(texts)), len(set(texts)))


def measure(job: str) -> None:
    """Runs under either checkout, so it uses the public API alone."""
    from deskhand import Assistant

    with tempfile.TemporaryDirectory() as scratch, Assistant(model="none", store=Path(scratch) / "s.db") as assistant:

        def timed(text: str, conversation: object) -> float:
            began = time.perf_counter()
            assistant.send(text, conversation=str(conversation), now=NOW)
            return 1000 * (time.perf_counter() - began)

        texts, rng = messages(), random.Random(0)
        times = [
            timed(text, number // TURNS_EACH) for number, text in enumerate(texts[: 800 if job == "turns" else 30])
        ]
        if job == "turns":
            print(json.dumps({"median": median(times), "99th percentile": quantiles(times, n=100)[-1]}))
            return
        joints = {"digits": "", "spaced digits": " ", "digits and dashes": "-"}
        long = {name: joint.join(rng.choices("0123456789", k=LONGEST)) for name, joint in joints.items()}
        long["prose"] = ". ".join(texts[30:])
        print(json.dumps({name: timed(text[:LONGEST], name) for name, text in long.items()}))


def _environment(checkout: Path) -> dict[str, str]:
    return os.environ | {"PYTHONPATH": str(checkout / "src")}


def in_process(checkout: Path, job: str) -> dict[str, float]:
    command = [sys.executable, __file__, "--measure", job]
    return json.loads(subprocess.run(command, env=_environment(checkout), stdout=subprocess.PIPE, check=True).stdout)


def start(checkout: Path, _: str) -> dict[str, float]:
    """From the start of `deskhand chat` to its first reply. The first of four starts fills the caches."""
    waits = []
    with tempfile.TemporaryDirectory() as scratch:
        command = [sys.executable, "-m", "deskhand", "chat", "--json", "--model", "none", "--store", f"{scratch}/s.db"]
        for _ in range(4):
            began = time.perf_counter()
            with subprocess.Popen(command, stdin=-1, stdout=-1, text=True, env=_environment(checkout)) as chat:
                for text in ("I need a cottage for two from Friday", "is there parking?"):
                    print(text, file=chat.stdin, flush=True)
                    chat.stdout.readline()
                    waits.append(1000 * (time.perf_counter() - began))
                memory = psutil.Process(chat.pid).memory_info().rss / 1e6
    return {"first reply": median(waits[2::2]), "MB": memory}


def server(checkout: Path, _: str) -> dict[str, float]:
    """The most turns a second that two workers answer within the limit, as the customers at once are doubled."""
    best, texts = 0.0, messages()
    for customers in (2, 4, 8, 16, 32):
        demo, variables = checkout / "src/deskhand/demo", _environment(checkout)
        with (
            tempfile.TemporaryDirectory() as scratch,
            closing(Server(demo, f"{scratch}/s.db", "--workers", 2, **variables)) as served,
        ):

            def visit(number: int, served: Server = served) -> list[float]:
                times = []
                for text in texts[number * TURNS_EACH :][:TURNS_EACH]:
                    began = time.perf_counter()
                    served.say(f"c{number}", text)
                    times.append(1000 * (time.perf_counter() - began))
                return times

            with ThreadPoolExecutor(customers) as pool:
                list(pool.map(visit, range(20)))
                began = time.perf_counter()
                times = [one for some in pool.map(visit, range(20, 120)) for one in some]
                rate = len(times) / (time.perf_counter() - began)
        if quantiles(times, n=100)[-1] > SLOWEST:
            break
        best = max(best, rate)
    return {"turns a second": best}


if __name__ == "__main__":
    if sys.argv[1] == "--measure":
        measure(sys.argv[2])
        sys.exit()
    jobs = {"turns": in_process, "digits": in_process, "start": start, "server": server}
    for job in sys.argv[2:] or jobs:
        theirs, ours = (jobs[job](checkout.resolve(), job) for checkout in (Path(sys.argv[1]), ROOT))
        for name, figure in ours.items():
            print(
                f"{job}, {name}: {theirs[name]:.1f} there, {figure:.1f} here, ratio {theirs[name] / figure:.2f}",
                flush=True,
            )
