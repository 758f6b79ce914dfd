"""A trained grader's speed and memory, on an idle machine.

python benchmarks/grading_cost.py DATA FOLDER speed|memory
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
from deskhand.grading.running import Journal, grade_all

_TORCH_SAMPLE = 10  # Every tenth conversation.


def speed(data: Path, folder: Path, scratch: Path) -> None:
    """Beside xlm-roberta-base in torch, which reads only the first 512 tokens, one conversation at a time."""
    records = [record for part in sets.USS_PARTS for record in sets.uss(data, part, "test")]
    grader, began = Grader(folder), time.perf_counter()
    count = sum(not grade.unscored for _, grade in grade_all(grader, records, Journal(scratch / "journal.db")))
    own = count / (time.perf_counter() - began)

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
    print(f"{own:.0f} a second (n = {count}); xlm-roberta-base {peer:.1f} (n = {len(texts)}); {own / peer:.0f} times")


def memory(data: Path, folder: Path, scratch: Path) -> None:
    """`deskhand grade` from CSV to HTML, on different conversations of two short turns."""
    for count in (10_000, 100_000):
        with (scratch / "in.csv").open("w", newline="") as file:
            table = csv.writer(file)
            table.writerow(["id", "sender", "text"])
            table.writerows(
                row for n in range(count) for row in ([n, "customer", f"Order {n}?"], [n, "agent", "Sent."])
            )
        options = "--out", scratch / "out.html", "--grader", folder
        command = [sys.executable, "-m", "deskhand", "grade", scratch / "in.csv", *options]
        _, status, usage = os.wait4(subprocess.Popen(command).pid, 0)
        print(f"{count:,} conversations: {usage.ru_maxrss / 1000:.0f} MB at most (exit status {status})")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as directory:
        {"speed": speed, "memory": memory}[sys.argv[3]](*map(Path, sys.argv[1:3]), Path(directory))
