from datetime import date

import pytest

from deskhand.definition.loading import load_definition
from deskhand.dialogue import acts as a
from deskhand.dialogue.replies import Replies
from deskhand.language import cues
from deskhand.language.en.inflection import counted, with_article
from deskhand.language.pack import Language


@pytest.mark.parametrize(
    ("language", "header", "cell", "reply"),
    [
        ("en", "Terrace", "yes", "Yes, Oak has a terrace."),
        ("en", "has_parking", "no", "No, Oak doesn't have parking."),
        ("en", "WiFi", "yes", "Yes, Oak has wifi."),
        ("en", "Heated", "no", "No, Oak isn't heated."),
        ("en", "Step-free", "yes", "Yes, Oak is step-free."),
        ("en", "Wheelchair accessible", "yes", "Yes, Oak is wheelchair accessible."),
        ("en", "Breakfast included", "no", "No, Oak doesn't include breakfast."),
        ("en", "Licence required", "yes", "Yes, Oak needs a licence."),
        ("en", "Horses welcome", "yes", "Yes, Oak allows horses."),
        ("en", "Cot available", "yes", "Yes, Oak has a cot."),
        ("en", "Pool table", "yes", "Yes, Oak has a pool table."),
        ("en", "Sofa bed", "no", "No, Oak doesn't have a sofa bed."),
        ("en", "Min. age", "14", "The minimum age for Oak is 14."),
        ("en", "Check-in", "15:00", "For Oak, check-in is at 15:00."),
        ("en", "Price (£)", "40", "The price for Oak is £40."),
        ("en", "Duration (mins)", "45", "Oak takes 45 mins."),
        ("en", "Hours", "9:00-17:30", "For Oak, the hours are 9:00-17:30."),
        ("en", "Days", "Daily", "For Oak, it's available daily."),
        ("en", "Includes", "Helmet, 2 locks", "Oak includes a helmet and 2 locks."),
        ("en", "Feeds", "4", "For Oak, feeds: 4."),
        ("en", "How to get there", "Bus 7", "For Oak, how to get there: Bus 7."),
        ("zh", "可带宠物", "否", "不，Oak不能带宠物。"),
        ("zh", "有窗", "是", "是的，Oak有窗。"),
        ("zh", "含早餐", "否", "不，Oak不包含早餐。"),
        ("zh", "设备", "白板", "Oak有白板。"),
        ("zh", "押金", "200元", "Oak的押金是200元。"),
    ],
)
def test_a_cell_is_told_by_what_its_header_is(tmp_path, language, header, cell, reply):
    (tmp_path / "t.csv").write_text(f'name,{header}\nOak,"{cell}"\n', "utf-8")
    domain = f"{{source: t.csv, label: name, tell: ['{header}']}}"
    (tmp_path / "assistant.yaml").write_text(
        f"{{name: N, language: {language}, domains: {{thing: {domain}}}}}", "utf-8"
    )
    replies = Replies(load_definition(tmp_path), date(2027, 3, 10))
    assert replies.render([a.Tell("thing", {"name": "Oak", header: cell}, (header,))]) == reply


def test_articles_and_plurals():
    phrases = ["an oven", "a unicycle", "an XL frame", "an hour", "towels", "free parking", "2 helmets", "a glass"]
    assert [with_article(phrase.removeprefix("an ").removeprefix("a ")) for phrase in phrases] == phrases
    assert [counted(noun, 1) for noun in ("people", "classes", "ponies")] == ["1 person", "1 class", "1 pony"]


def test_a_user_s_own_cues_come_without_the_built_in_ones(tmp_path):
    (tmp_path / "replies.yaml").write_text("cues: {human: [duty manager]}")
    own = Language("en", tmp_path / "replies.yaml").own_cues
    assert list(own) == ["human"]
    assert own["human"].search("the duty manager, please") and not own["human"].search("a real person")


def test_the_built_in_cues_are_read_only_when_one_is_used():
    cues.built_in_cues.cache_clear()
    language = Language("en")
    assert cues.built_in_cues.cache_info().currsize == 0
    assert language.says("yes", "yes please")
