"""Users' tests that script a model keep passing."""

import pytest
from release import talks
from release.files import recorded


@pytest.mark.parametrize("name", talks.SCRIPTED)
def test_a_scripted_answer_has_the_same_outcome(name):
    assert talks.scripted(name) == recorded("scripted")[name]


def test_the_judge_asks_its_questions_in_the_same_order():
    assert talks.judged() == recorded("judged")
