import subprocess
import sys

import pytest

from deskhand.catalog.answers.encoders import PACKAGED, packaged_encoder
from deskhand.catalog.answers.faq import Answers
from deskhand.definition.loading import load_definition
from deskhand.language.pack import Language

CHINESE = (
    "## 有停车位吗？\n楼下有免费停车场。\n## 付款方式\n支持微信、支付宝和现金。\n## 可以带宠物吗？\n猫狗都不能进店。"
)


def heading(answers, question, embedder=None):
    return (found := answers.find(question, embedder)) and found.question


@pytest.mark.parametrize(
    ("question", "expected"),
    [
        ("is there anywhere to park near you", "Where can I park?"),
        ("can i pay by card", "Paying"),
        ("whats your cancelation polisy", "Cancellation policy"),
        ("WHAT TIME IS CHECK IN", "When is check-in?"),
        ("what time is check out", "When is check-out?"),
        ("can we borow a kayk", "Kayaks"),
        ("Hello! My wife and I are driving up on Friday for her birthday. Can we use a card? Many thanks.", "Paying"),
        ("do you sell gift vouchers", None),
        ("do you have wheelchair access", None),
        ("can i charge my electric car", None),
        ("what if im late", None),
        ("有停车位吗", None),
        ("", None),
        ("\ud800 \0 ?" * 10_000, None),
    ],
    ids=lambda value: ascii(value)[:30],
)
def test_a_question_gets_its_own_answer_or_none(mill, question, expected):
    assert heading(mill.answers, question) == expected


@pytest.mark.parametrize(
    ("question", "expected"),
    [
        ("is my schnauzer allowed", "Dogs"),
        ("we'd be bringing our old poodle", "Dogs"),
        ("grandma can't walk far and needs her wheelchair", "Access"),
        ("is there a hairdryer", None),
    ],
)
def test_a_question_need_not_name_its_subject(mill_folder, question, expected):
    with (mill_folder / "answers.md").open("a") as file:
        file.write("## Dogs\nWelcome on a lead.\n## Access\nThe ground floor is step-free.\n")
    assert heading(load_definition(mill_folder).answers, question) == expected


def test_two_wordings_of_one_answer_are_not_rivals(mill_folder):
    with (mill_folder / "answers.md").open("a") as file:
        file.writelines(
            f"## {text}\nThere are free bays behind the mill.\n" for text in ("Parking", "Car park", "Cars")
        )
    assert load_definition(mill_folder).answers.find("do you have parking").text.startswith("There are free bays")


def test_an_edit_is_used_and_only_its_text_is_encoded(mill, monkeypatch):
    assert mill.answers.find("can i smoke") is None
    encoder, encoded = packaged_encoder(), []
    encode = encoder._encode
    monkeypatch.setattr(encoder, "_encode", lambda text: encoded.append(text) or encode(text))
    with mill.answers.path.open("a") as file:
        file.write("## Smoking\nOnly in the garden.")
    mill.refresh()
    assert mill.answers.find("can i smoke").text == "Only in the garden."
    assert encoded == ["Smoking", "Smoking Only in the garden.", "Only in the garden."]


@pytest.mark.parametrize("spoil", [lambda path: path.write_text("no headings"), lambda path: path.unlink()])
def test_the_last_good_answers_outlive_a_bad_edit(mill, caplog, spoil):
    spoil(mill.answers.path)
    mill.refresh()
    assert heading(mill.answers, "can i pay by card") == "Paying"
    assert "Keeping the answers" in caplog.text


def test_a_damaged_cache_costs_only_time(mill, tmp_path):
    (tmp_path / "cache" / "answers").mkdir(parents=True)
    (tmp_path / "cache" / "answers" / "vectors.db").write_text("not a database" * 100)
    assert heading(mill.answers, "can i pay by card") == "Paying"


@pytest.mark.parametrize(
    ("question", "expected"),
    [("请问哪里可以停车", "有停车位吗？"), ("能用支付宝吗", "付款方式"), ("可以带酒吗", None), ("有电梯吗", None)],
)
def test_chinese_goes_by_spelling(tmp_path, question, expected):
    (tmp_path / "zh.md").write_text(CHINESE, "utf-8")
    assert heading(Answers(tmp_path / "zh.md", Language("zh")), question) == expected


@pytest.mark.slow
def test_another_language_goes_by_the_named_encoder(mill):
    answers = Answers(mill.answers.path, Language("zh"))
    assert heading(answers, "could we rent a canoe") is None
    assert heading(answers, "could we rent a canoe", "Xenova/all-MiniLM-L6-v2") == "Kayaks"
    assert heading(answers, "is there a sauna", "Xenova/all-MiniLM-L6-v2") is None


@pytest.mark.slow
def test_the_encoder_is_loaded_at_the_first_question_and_without_torch(mill_folder):
    script = (
        "import sys, pathlib; from deskhand.definition.loading import load_definition\n"
        "answers = load_definition(pathlib.Path(sys.argv[1])).answers; assert 'onnxruntime' not in sys.modules\n"
        "assert answers.find('can i pay by card') and 'torch' not in sys.modules"
    )
    subprocess.run([sys.executable, "-c", script, mill_folder], check=True)


def test_the_encoder_stays_small():
    assert sum(file.stat().st_size for file in PACKAGED.iterdir()) <= 21_500_000
