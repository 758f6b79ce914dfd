"""Whole visits to three businesses, on the tracker that ships."""

import pytest
import yaml
from receptionist import BUSINESSES, FOLDER, play

KNOWN_FAILURES = yaml.safe_load((FOLDER / "known-failures.yaml").read_bytes())


@pytest.mark.slow
@pytest.mark.parametrize("business", BUSINESSES)
def test_only_the_known_visits_fail(business):
    failures = {name: played for name, played in play(business).items() if played.faults}
    known = set(KNOWN_FAILURES[business])
    assert not failures.keys() - known, "\n\n".join(f"{name}\n{failures[name]}" for name in failures.keys() - known)
    assert not known - failures.keys(), "These no longer fail. Take them out of known-failures.yaml."
