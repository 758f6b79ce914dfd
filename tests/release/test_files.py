"""What users made with the release opens whole, and does what it did."""

import pytest
from release import talks
from release.files import ASSISTANT, RECORDED, assistant_with, recorded, restored_store

from deskhand import Method


@pytest.fixture(scope="module")
def resuming(tmp_path_factory):
    with talks.open_desk(store=restored_store(tmp_path_factory.mktemp("store"))) as desk:
        yield desk


@pytest.mark.parametrize("name", talks.STORED)
def test_a_stored_conversation_goes_on(resuming, name):
    assert talks.resumed(resuming, name) == recorded("resumed")[name]


@pytest.fixture(scope="module")
def reworded(tmp_path_factory):
    with talks.open_reworded(tmp_path_factory.mktemp("reworded")) as desk:
        yield desk


@pytest.mark.parametrize("name", talks.REWORDED)
def test_a_reply_file_gives_its_words_and_cues(reworded, name):
    assert talks.reworded(reworded, name) == recorded("reworded")[name]


def test_a_named_tracker_gives_the_values_that_it_was_taught():
    assert talks.tracked(ASSISTANT, Method(fast_tracker=RECORDED / "tracker")) == recorded("tracked")


def test_a_tracker_beside_the_definition_is_used(tmp_path):
    assert talks.tracked(assistant_with("tracker", tmp_path), Method()) == recorded("tracked")


def test_the_shipped_tracker_lacks_the_taught_word():
    """Or the two tests above would pass with the folder ignored."""
    taught = talks.TRACKED[0]
    assert talks.tracked(ASSISTANT, Method())[taught] != recorded("tracked")[taught]


@pytest.mark.parametrize("name", talks.TICKETS)
def test_a_trained_grader_gives_the_same_grades(name):
    then, now = recorded("graded")[name], talks.graded(name)
    assert now["quality"] == {score: pytest.approx(shares, abs=0.005) for score, shares in then["quality"].items()}
    assert now["roles"] == [pytest.approx(shares, abs=0.005) for shares in then["roles"]]


def test_the_nearest_example_reaches_the_prompt():
    assert talks.shown_examples() == recorded("shown_examples")


@pytest.mark.slow
def test_written_conversations_pass_and_fail_as_they_did(tmp_path):
    assert talks.played_tests(tmp_path) == recorded("played_tests")
