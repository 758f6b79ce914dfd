"""The quality paper's Tables 2 to 9: its official runs, beside the organisers' baselines, on their corpus.

Options that are not listed here go to the training of each official run. A finished run is kept in WORK, and an
unfinished one resumes.
"""

import argparse
from pathlib import Path

from commands import deskhand

from deskhand.training.grader.recipes import RECIPES

LANGUAGES = {"en": "en", "zh": "cn"}  # As the recipes name them, and as the corpus does.
TASKS = {"dq": "quality", "nd": "nuggets"}


def submission(work, name, files, *options):
    train, dev, test = files
    if not (work / name / "grader.json").exists():
        deskhand("train", "grader", train, "--dev", dev, "--out", work / name, *options)
    if not (path := work / f"{name}.json").exists():
        deskhand("grade", test, "--grader", work / name, "--out", path)
    return path


def main(arguments=None):
    parser = argparse.ArgumentParser(description=__doc__, allow_abbrev=False)
    parser.add_argument("corpus", type=Path, help="a folder with train_en.json, dev_cn.json and the like")
    parser.add_argument("work", type=Path)
    parser.add_argument("--language", choices=LANGUAGES, help="only this one")
    for language in LANGUAGES:
        parser.add_argument(f"--vectors-{language}", metavar="FILE", help="for the Bi-LSTM, which else learns its own")
    given, rest = parser.parse_known_args(arguments)
    for language in [given.language] if given.language else LANGUAGES:
        names = [f"{split}_{LANGUAGES[language]}.json" for split in ("train", "dev", "test")]
        files = [next(given.corpus.glob(f"*{name}"), given.corpus / name) for name in names]
        vectors = [f"--word-vectors={path}"] if (path := getattr(given, f"vectors_{language}")) else []
        runs = []
        for short, task in TASKS.items():
            official = [name for name in RECIPES if name.startswith(f"{short}-{language}-")]
            runs += [submission(given.work, name, files, "--recipe", name, *rest) for name in official]
            baseline = "--recipe", "bilstm", "--task", task, *vectors
            runs.append(submission(given.work, f"{short}-{language}-bilstm", files, *baseline))
        print(
            f"{language}:", deskhand("score", "quality", files[2], *runs, "--baseline=uniform", "--baseline=popularity")
        )


if __name__ == "__main__":
    main()
