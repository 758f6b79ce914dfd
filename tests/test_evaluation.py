"""The conversations of evaluation/, on the tracker that ships. The Chinese ones need a language model."""

from pathlib import Path

import pytest
import yaml

from deskhand import Assistant
from deskhand.definition.loading import load_definition
from deskhand.definition.scripts import read_scripts
from deskhand.testing.conversations import play

EVALUATION = Path(__file__).parent.parent / "evaluation"
KNOWN_FAILURES = yaml.safe_load((EVALUATION / "known-failures.yaml").read_bytes()) or {}
ENGLISH = [
    path.parent.name
    for path in sorted(EVALUATION.glob("*/conversations.yaml"))
    if yaml.safe_load(path.with_name("assistant.yaml").read_bytes()).get("language", "en") == "en"
]


@pytest.mark.slow
@pytest.mark.parametrize("name", ENGLISH)
def test_only_the_known_conversations_fail(name):
    definition = load_definition(EVALUATION / name)
    scripts = read_scripts(EVALUATION / name / "conversations.yaml", definition)
    with Assistant(EVALUATION / name, model="none", store=":memory:") as desk:
        ends = {script.name: play(desk, definition, script, scripts.now)[-1] for script in scripts.conversations}
    assert len(ends) == len(scripts.conversations), "Two conversations have one name."
    failures = {title: (end.say, end.turn.reply, *end.faults) for title, end in ends.items() if end.faults}
    known = set(KNOWN_FAILURES.get(name, ()))
    assert {title: failure for title, failure in failures.items() if title not in known} == {}
    assert known - failures.keys() == set(), "These no longer fail. Take them out of known-failures.yaml."


def test_the_known_failures_are_of_assistants_that_are_played():
    assert KNOWN_FAILURES.keys() <= set(ENGLISH) != set()
