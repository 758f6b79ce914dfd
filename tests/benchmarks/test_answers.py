import pytest

from deskhand.benchmarks.answers import find_faqs, run_answers
from deskhand.catalog.answers.ranking import Match
from deskhand.errors import SetupError


def write_faq(folder, questions):
    (folder := folder / "dev" / "shop").mkdir(parents=True)
    (folder / "answers.md").write_text("## Where can I park?\nIn the yard.\n## Paying\nWe take cards and cash.")
    (folder / "questions.yaml").write_text(questions)


def test_banking_leaves_out_a_fifth_of_the_topics_and_keeps_its_splits_apart(tmp_path):
    (tmp_path / "banking77").mkdir()
    rows = [f"question {number},topic {number // 10}\n" for number in range(100)]
    (tmp_path / "banking77" / "train.csv").write_text("text,category\n" + "".join(rows))
    dev, test = (find_faqs(tmp_path, split)[0] for split in ("dev", "test"))
    assert (len(dev.entries), len(dev.questions)) == (8, 42)
    assert sum(question.answer is None for question in dev.questions) == 10
    assert {question.ask for question in dev.questions}.isdisjoint(question.ask for question in test.questions)


def test_a_label_must_be_a_heading(tmp_path):
    write_faq(tmp_path, "- {ask: cash?, answer: Payin}")
    with pytest.raises(SetupError, match="Did you mean 'Paying'"):
        find_faqs(tmp_path, "dev")


@pytest.mark.slow
def test_silence_is_right_only_where_there_is_no_answer(tmp_path):
    write_faq(
        tmp_path,
        "- {ask: where can i park, answer: 'Where can I park?'}\n- {ask: who wrote hamlet, answer: null}\n"
        "- {ask: where do i park, answer: null}\n- {ask: how tall are giraffes, answer: Paying}",
    )
    figures = run_answers(tmp_path, "dev").to_dict()
    assert figures["plain"] == {"right": 50, "wrong": 25, "unanswered": 25}
    assert figures["deskhand"].items() >= figures["plain"].items()


@pytest.mark.slow
def test_a_suggestion_is_never_counted_as_right(tmp_path, monkeypatch):
    monkeypatch.setattr(Match, "is_sure", False)
    write_faq(
        tmp_path, "- {ask: where can i park, answer: 'Where can I park?'}\n- {ask: where do i park, answer: null}"
    )
    figures = run_answers(tmp_path, "dev").to_dict()["deskhand"]
    shares = {name: share for name, share in figures.items() if share}
    assert shares == {"suggested_own": 50, "suggested_other": 50, "right_without_suggestions": 50}
