"""The English grader's variants and networks."""

import random

import pytest

from deskhand.grading.english.labels import Example, Turn

pytestmark = pytest.mark.slow

ASKED, FIX = Turn("customer", "It is broken"), Turn("helpdesk", "Restart it", 1.0, {"solves": True})
SOLVED = Example("a", "s", "a", [ASKED, FIX, Turn("customer", "Works", marks={"confirms": True})], {"A": 2}, ["solved"])
STRAY = Turn("helpdesk", "We open at nine", 1.0, {"solves": True})
OTHER = Example("b", "s", "b", [Turn("customer", "When?"), STRAY], {"A": 2}, ["solved"])


class Phrases(dict):
    def __missing__(self, kind):
        return [Turn("customer", kind)]


def test_no_variant_is_solved_without_its_fix_or_after_it_fails():
    from deskhand.training.grader.english.variants import variant

    generator = random.Random(0)
    made = [variant(SOLVED, [SOLVED, OTHER], Phrases(), generator) for _ in range(300)]
    solved = [{turn.text for turn in example.turns} for example in made if example.outcomes == ["solved"]]
    assert solved and all(FIX.text in texts and not texts & {"back", "returns", STRAY.text} for texts in solved)
    assert any(turn.text == STRAY.text and turn.has("missed") for example in made for turn in example.turns)


def test_the_network_learns_and_padding_changes_nothing():
    import torch

    from deskhand.grading.english.labels import OUTCOMES
    from deskhand.training.grader.english.loop import fit_network, inputs
    from deskhand.training.grader.english.targets import targets

    class Vectors(dict):
        def __missing__(self, text):
            return self.setdefault(text, torch.randn(3, 384))

    vectors = Vectors({turn.text: torch.randn(3, 384) for turn in SOLVED.turns})
    ignored = Example("c", "s", "c", [ASKED], {"A": -2}, ["unsolved"])
    network = fit_network([SOLVED, OTHER, ignored] * 20, Phrases(), vectors, 15, 0)
    together = network(*inputs([targets(ignored), targets(SOLVED)], vectors))
    alone = network(*inputs([targets(ignored)], vectors))
    assert [OUTCOMES[at] for at in together.outcome.argmax(1)] == ["unsolved", "solved"]
    assert torch.allclose(together.scores[0], alone.scores[0], atol=1e-4)
