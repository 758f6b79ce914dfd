"""The chitchat paper's Table 1, for one model. Options that are not listed here go to each few-shot run of `bench`.

The paper's models, in the chained pipeline and unchecked, meet the three benchmarks with three draws of examples. A
finished cell is kept in WORK, and an unfinished one resumes.
"""

import argparse
import json
from pathlib import Path

from commands import deskhand

BENCHMARKS = ("fusedchat", "interferechat", "multiwoz")
TRACKERS = ("function", "sql", "pairs")


def cell(work, name, *arguments):
    if not (path := work / f"{name}.json").exists():
        path.write_text(deskhand("bench", *arguments, "--json"), "utf-8")
    return json.loads(path.read_text("utf-8"))


def row(name, found):
    figures = [f for one in found for f in (one["bleu"], one["jga"]["lenient"], one["slot_f1"], one["success"])]
    figures += [found[1]["bleu_aug"], found[0]["jga_drop"]["lenient"]["value"]]
    return " | ".join(("", name, *("" if figure is None else f"{figure:.1f}" for figure in figures), "")).strip()


def main(arguments=None):
    parser = argparse.ArgumentParser(description=__doc__, allow_abbrev=False)
    parser.add_argument("data", type=Path)
    parser.add_argument("work", type=Path)
    parser.add_argument("--tune", metavar="MODEL", help="a hub name or folder, for the supervised row")
    parser.add_argument("--release", default="2.2")
    parser.add_argument("--dialogues", default=515, help="the paper has those that InterfereChat has")
    given, rest = parser.parse_known_args(arguments)
    given.work.mkdir(parents=True, exist_ok=True)
    rows = {tracker: ("--pipeline", "chained", "--tracker", tracker, "--seeds", 3, *rest) for tracker in TRACKERS}
    if given.tune:
        if not ((lora := given.work / "lora") / "adapter_model.safetensors").exists():
            deskhand(
                "train", "end-to-end", "--data", given.data, "--out", lora, "--recipe=paper", "--model", given.tune
            )
        rows["tuned"] = "--end-to-end", lora
    shared = "--data", given.data, "--split", "test", "--release", given.release, "--dialogues", given.dialogues
    columns = [f"{name} {measure}" for name in BENCHMARKS for measure in ("BLEU", "lenient JGA", "Slot-F1", "Success")]
    print(f"| | {' | '.join(columns)} | interferechat BLEU-aug | JGA drop |\n{'|---' * (len(columns) + 3)}|")
    for name, options in rows.items():
        print(row(name, [cell(given.work, f"{name}-{b}", b, *shared, "--no-checks", *options) for b in BENCHMARKS]))


if __name__ == "__main__":
    main()
