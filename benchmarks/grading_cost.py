"""The speed and memory of `small` or a trained grader's folder, on an idle machine.

python benchmarks/grading_cost.py DATA GRADER rate|speed|memory
python benchmarks/grading_cost.py DATA GRADER beside CHECKOUT    the rate here, and then in another checkout
"""

import csv
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from deskhand import Grader
from deskhand.benchmarks import rated_sets as sets
from deskhand.grading.records import Record
from deskhand.grading.running import Journal, grade_all

_TORCH_SAMPLE = 10  # Every tenth conversation.


def conversations(data: Path) -> list[Record]:
    return [record for part in sets.USS_PARTS for record in sets.uss(data, part, "test")]


def rate(data: Path, name: str, scratch: Path) -> float:
    records, grader = conversations(data), Grader(name)
    began, used = time.perf_counter(), time.process_time()
    count = sum(not grade.unscored for _, grade in grade_all(grader, records, Journal(scratch / "journal.db")))
    own, each = count / (time.perf_counter() - began), count / (time.process_time() - used)
    print(f"{own:.1f} a second, and {each:.1f} for each second of processor time (n = {count})")
    return own


def beside(data: Path, name: str, _: Path, checkout: str) -> None:
    for root in (Path(__file__).parent.parent, Path(checkout)):
        print(root, end=": ", flush=True)
        environment = os.environ | {"PYTHONPATH": str(root / "src")}
        subprocess.run([sys.executable, __file__, data, name, "rate"], env=environment, check=True)


def speed(data: Path, name: str, scratch: Path) -> None:
    """Beside xlm-roberta-base in torch, which reads only the first 512 tokens, one conversation at a time."""
    records, own = conversations(data), rate(data, name, scratch)

    import torch
    from transformers import AutoModel, AutoTokenizer

    tokenizer, model = (kind.from_pretrained("FacebookAI/xlm-roberta-base") for kind in (AutoTokenizer, AutoModel))
    texts = [" </s> ".join(text for _, text in record.transcript.turns) for record in records[::_TORCH_SAMPLE]]
    with torch.inference_mode():
        model(**tokenizer(texts[0], return_tensors="pt", truncation=True))
        began = time.perf_counter()
        for text in texts:
            model(**tokenizer(text, return_tensors="pt", truncation=True))
    peer = len(texts) / (time.perf_counter() - began)
    print(f"xlm-roberta-base: {peer:.1f} a second (n = {len(texts)}); ours is {own / peer:.0f} times as fast")


def memory(data: Path, name: str, scratch: Path) -> None:
    """`deskhand grade` from CSV to HTML, on different conversations of two short turns."""
    for count in (10_000, 100_000):
        with (scratch / "in.csv").open("w", newline="") as file:
            table = csv.writer(file)
            table.writerow(["id", "sender", "text"])
            table.writerows(
                row for n in range(count) for row in ([n, "customer", f"Order {n}?"], [n, "agent", "Sent."])
            )
        options = "--out", scratch / "out.html", "--grader", name
        command = [sys.executable, "-m", "deskhand", "grade", scratch / "in.csv", *options]
        _, status, usage = os.wait4(subprocess.Popen(command).pid, 0)
        print(f"{count:,} conversations: {usage.ru_maxrss / 1000:.0f} MB at most (exit status {status})")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as directory:
        measure = {"rate": rate, "beside": beside, "speed": speed, "memory": memory}[sys.argv[3]]
        measure(Path(sys.argv[1]), sys.argv[2], Path(directory), *sys.argv[4:])
