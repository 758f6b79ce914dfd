"""What a file of 1,000 answers costs. On an idle machine: python benchmarks/answers.py"""

import os
import tempfile
import time
from itertools import cycle, islice
from pathlib import Path
from statistics import median, quantiles

import yaml

from deskhand.benchmarks.answers import written_faqs
from deskhand.catalog.answers.faq import Answers
from deskhand.language.pack import Language

ROOT = Path(__file__).parent.parent
_ENTRIES = 1000
_MOST_MS = 5


def _seconds(call, *arguments) -> float:
    began = time.thread_time()
    call(*arguments)
    return time.thread_time() - began


def _turn(answers: Answers, question: str) -> None:
    answers.refresh()
    answers.find(question)


def main(scratch: Path) -> None:
    os.environ["DESKHAND_CACHE"] = str(scratch)
    topics = yaml.safe_load((ROOT / "training-data" / "answers.yaml").read_text("utf-8"))
    entries = [
        f"## {topic['questions'][number % len(topic['questions'])]}\n{topic['answers'][0]} Ask at desk {number}.\n"
        for number, topic in enumerate(islice(cycle(topics), _ENTRIES))
    ]
    (path := scratch / "answers.md").write_text("".join(entries), "utf-8")
    language = Language("en")
    for name in ("first start", "later start"):
        print(f"{name}: {_seconds(lambda: Answers(path, language).find('hello')):.2f} s")
    (answers := Answers(path, language)).find("hello")
    # Each question is new, so none is answered from memory.
    questions = {question.ask for faq in written_faqs(ROOT / "evaluation/answers/dev") for question in faq.questions}
    turns = [1000 * _seconds(_turn, answers, question) for question in sorted(questions)]
    print(f"{len(turns)} questions: median {median(turns):.2f} ms, 95th percentile {quantiles(turns, n=20)[-1]:.2f} ms")
    print(f"a turn with no question: {1000 * _seconds(answers.refresh):.2f} ms")
    path.write_text("".join([*entries, "## Kayaks\nWe lend two."]), "utf-8")
    print(f"the first question after an edit: {_seconds(_turn, answers, 'kayaks?'):.2f} s")
    if median(turns) >= _MOST_MS:
        raise SystemExit(f"A question takes {_MOST_MS} ms or more.")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(Path(folder))
