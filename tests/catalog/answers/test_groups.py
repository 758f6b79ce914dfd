from deskhand.catalog.answers import groups
from deskhand.catalog.answers.groups import group


def test_questions_are_grouped_by_meaning_and_the_most_asked_come_first():
    parking = ["where can i park", "do you have parking", "Do you have parking?", "is there a car park"]
    found = group(["is there wifi", "can i bring my dog", *parking, "whats the wifi password", "???"])
    assert [(each.count, each.question) for each in found] == [
        (4, "do you have parking"),
        (2, "is there wifi"),
        (1, "can i bring my dog"),
    ]
    assert found[0].wordings == ("do you have parking", "where can i park", "is there a car park")


def test_chinese_is_grouped_by_spelling():
    found = group(["可以开发票吗", "有停车位吗", "可以停车吗"])
    assert [each.wordings for each in found] == [("有停车位吗", "可以停车吗"), ("可以开发票吗",)]


def test_no_question_is_lost_past_the_limit(monkeypatch):
    monkeypatch.setattr(groups, "MOST_WORDINGS", 1)
    assert [each.count for each in group(["any parking", "is there parking", "is there parking"])] == [2, 1]
    assert group([]) == []
