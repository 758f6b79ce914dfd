"""The release's figures, and what each of its rule families and its encoder is worth.

    python benchmarks/ablation.py RELEASE DATA                  # bench messages, in full
    python benchmarks/ablation.py RELEASE DATA --without all    # a row for each switch, on a sample

RELEASE is a checkout of e81c1c8. A switch stops a family from giving values, moves or questions. The encoder still
chooses among the candidates that the parsers propose, so a row shows what the family adds to the encoder.
"""

import argparse
import json
import sys
from contextlib import ExitStack, redirect_stdout, suppress
from functools import partial
from io import StringIO
from pathlib import Path
from unittest.mock import patch

from checkouts import ROOT, use


def nothing(*_):
    return None


def claimed_moves(evidence):
    return {evidence.claims.move} - {None}


def claimed_questions(evidence):
    evidence.questions = list(evidence.claims.questions)


def by_rules_alone(tracker, said, context):
    from deskhand.understanding.checks import check

    from deskhand.understanding.reading import Claims

    return check(tracker._definition, said, context, Claims())


def silenced(*names):
    return dict.fromkeys((f"checks.{name}" for name in names), nothing)


# What stands in for each function, by its place under deskhand.understanding.
FAMILIES = {
    "moves": silenced("check_pick", "check_extreme") | {"checks.check_moves": claimed_moves},
    "text values": silenced("check_text_values", "take_implied", "take_short_name", "take_from_story"),
    "quantities": silenced("check_quantities"),
    "sums": silenced("check_sums", "share_head_count") | {"fast.settling.share_head_count": nothing},
    "references": silenced("check_carried_over", "take_from_small_talk"),
    "preferences": silenced("check_booleans", "check_no_preference"),
    "places": silenced("take_places"),
    "open text": silenced("check_open_text"),
    "questions": silenced("check_row_questions") | {"checks.check_questions": claimed_questions},
    "splitting": {"fast.tracker.read_apart": nothing},
}
SWITCHES = {
    "nothing": {},
    **FAMILIES,
    "every family": {place: stand_in for family in FAMILIES.values() for place, stand_in in family.items()},
    "encoder": {"fast.tracker.FastTracker._read": by_rules_alone},
}


def messages(data, split="dev", most=None):
    from deskhand import Assistant
    from deskhand.benchmarks.messages.benchmark import read_sets, run

    sets = read_sets(data, ROOT / "evaluation" / "stays", split, [], most)
    return run(sets, partial(Assistant, model="none", store=":memory:"))


def printed(*arguments):
    from deskhand.cli import app

    with redirect_stdout(StringIO()) as out, suppress(SystemExit):
        app([*map(str, arguments), "--model", "none"])
    return out.getvalue()


def row(given):
    shares = messages(given.data, most=given.messages).to_dict()
    cells = {name: "{right:.0f} / {wrong:.1f}".format(**figures["messages"]) for name, figures in shares.items()}
    folders = [path.parent for path in sorted(given.release.glob("evaluation/*/assistant.yaml"))]
    english = [folder for folder in folders if "language: zh" not in (folder / "assistant.yaml").read_text("utf-8")]
    lines = [line for folder in english + given.assistant for line in printed("test", folder).splitlines()]
    passed, failed = (sum(line.startswith(word) for line in lines) for word in ("pass  ", "FAIL  "))
    woz = json.loads(printed("bench", "multiwoz", "--data", given.data, "--dialogues", given.dialogues, "--json"))
    return cells | {
        "conversations": f"{passed} of {passed + failed}",
        "JGA": f"{woz['jga']['standard']:.1f}",
        "Success": f"{woz['success']:.0f}",
    }


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("release", type=Path)
    parser.add_argument("data", type=Path)
    parser.add_argument("--split", choices=["dev", "test"], default="dev", help="Of the full run.")
    parser.add_argument("--without", choices=[*SWITCHES, "all"], action="append")
    parser.add_argument("--messages", type=int, default=150, help="Of each set, in a row.")
    parser.add_argument("--dialogues", type=int, default=100, help="Of MultiWOZ dev, in a row.")
    parser.add_argument("--assistant", type=Path, action="append", default=[], help="Further conversations to play.")
    given = parser.parse_args()
    use(given.release)
    if not given.without:
        print(*messages(given.data, given.split).lines(), sep="\n")
        return
    print("A set of messages has the percentages right / silently wrong.", file=sys.stderr)
    for number, name in enumerate(SWITCHES if "all" in given.without else given.without):
        with ExitStack() as patched:
            for place, stand_in in SWITCHES[name].items():
                patched.enter_context(patch(f"deskhand.understanding.{place}", stand_in))
            cells = {"Without": name} | row(given)
        if not number:
            print(f"| {' | '.join(cells)} |\n{'|---' * len(cells)}|")
        print(f"| {' | '.join(cells.values())} |", flush=True)


if __name__ == "__main__":
    main()
