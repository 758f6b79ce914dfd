"""Plots the cascade's accuracy against the share of turns that go to the language model.

    python benchmarks/cascade.py DATA dev|test DIALOGUES PLOT.svg

The model's answers are recorded, so a run resumes, and the thresholds share them.
"""

import json
import subprocess
import sys
import tempfile
from pathlib import Path

from deskhand.understanding.method import DEFAULT_CONFIDENCE

THRESHOLDS = (DEFAULT_CONFIDENCE, 0.7, 0.8)
LEFT, TOP, WIDTH, HEIGHT = 56, 16, 560, 240
LOW, HIGH = 30, 80  # JGA


def plot(points):
    """`points` are a label, a share and a JGA with its interval. All but the last are joined."""

    def x(share):
        return round(LEFT + WIDTH * share / 100)

    def y(jga):
        return round(TOP + HEIGHT * (HIGH - jga) / (HIGH - LOW))

    joined = "L".join(f"{x(share)} {y(jga)}" for _, share, jga, _ in points[:-1])
    parts = [
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 680 304" font-family="sans-serif" font-size="12">',
        '<rect width="680" height="304" fill="#fff"/>',
        *(
            f'<path d="M{LEFT} {y(jga)}h{WIDTH}" stroke="#dfe3e7"/><text x="28" y="{y(jga) + 4}">{jga}</text>'
            for jga in range(LOW, HIGH + 1, 10)
        ),
        *(f'<text x="{x(share)}" y="274" text-anchor="middle">{share}</text>' for share in range(0, 101, 20)),
        '<text x="336" y="296" text-anchor="middle">Task turns read by the language model, %</text>',
        '<text transform="translate(16 136) rotate(-90)" text-anchor="middle">Standard JGA, 95% interval</text>',
        f'<path d="M{joined}" fill="none" stroke="#2160a8" stroke-width="2"/>',
        *(
            f'<path d="M{x(share)} {y(low)}V{y(high)}" stroke="#8fb0d4"/>'
            f'<circle cx="{x(share)}" cy="{y(jga)}" r="4" fill="#2160a8"/>'
            f'<text x="{x(share)}" y="{y(high) - 5}" text-anchor="middle">{label}</text>'
            for label, share, jga, (low, high) in points
        ),
        "</svg>",
    ]
    return "\n".join(parts) + "\n"


def main(data, split, dialogues, out):
    command = [sys.executable, "-m", "deskhand", "bench", "multiwoz", "--data", data, "--split", split, "--json"]
    runs = {"fast": ["--model", "none"], **{str(least): ["--confidence", str(least)] for least in THRESHOLDS}}
    points = []
    with tempfile.TemporaryDirectory() as folder:
        for label, options in (runs | {"function": ["--tracker", "function"]}).items():
            paired = ["--against" if points else "--out", f"{folder}/fast.json", "--dialogues", dialogues]
            found = json.loads(subprocess.run([*command, *options, *paired], stdout=subprocess.PIPE, check=True).stdout)
            print(json.dumps({"run": label} | found), flush=True)
            jga = found["jga"]["standard"], found["intervals"]["jga"]["standard"]
            points.append((label, found["task_turns_read_by_llm"], *jga))
    Path(out).write_text(plot(points))


if __name__ == "__main__":
    main(*sys.argv[1:])
