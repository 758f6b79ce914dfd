import re
from pathlib import Path
from typing import get_args

import pytest
import yaml
from boatyard import BATH, CASES, CUT, DATA, FRIDAY, GROOMS, HUTS, KETCH, MONDAY, SKIFF, STAY, WASH, at

import deskhand
from deskhand.dialogue import acts as a
from deskhand.understanding.commands import Clarify

ACTS = [acts if isinstance(acts, list) else [acts] for acts, _ in CASES]
EVERYTHING = [*ACTS, *([a.Say(remark)] for remark in get_args(a.Remark))]
RELEASED = (DATA.parent / "release" / "recorded" / "replies.yaml").read_text("utf-8")


@pytest.mark.parametrize(("acts", "reply"), [(acts, case[1]) for acts, case in zip(ACTS, CASES, strict=True)])
def test_english(yard, acts, reply):
    assert yard().render(acts) == reply


def test_the_cases_have_every_act_and_obstacle():
    acts = [act for some in ACTS for act in some]
    assert {type(act) for act in acts} == set(get_args(a.Act))
    assert {act.obstacle for act in acts if isinstance(act, a.Unavailable)} == set(get_args(a.Obstacle))


@pytest.mark.parametrize("language", ["en", "zh"])
def test_every_act_has_tidy_words_and_no_private_cell(yard, language):
    for acts in EVERYTHING:
        reply = yard(language).render(acts)
        assert reply and not re.search(r"SECRET|None|  | [,.:?]|[.。]{2}|\(\)|[{}\[\]]", reply), reply


def test_chinese_has_no_english_of_ours(yard):
    tables = " ".join(path.read_text("utf-8") for path in (DATA / "yard").iterdir())
    for acts in EVERYTHING:
        given = set(re.findall("[a-z]+", f"{tables} {acts}".lower()))
        assert set(re.findall("[a-z]+", yard("zh").render(acts).lower())) <= given


def test_both_languages_have_the_same_replies():
    folder = Path(deskhand.__file__).parent / "language"
    english, chinese = (yaml.safe_load((folder / code / "replies.yaml").read_bytes()) for code in ("en", "zh"))
    assert english["replies"].keys() == chinese["replies"].keys()


@pytest.mark.parametrize(
    ("acts", "keys"),
    [
        (a.Offer("groom", GROOMS, 3), ["offer_several", "row"]),
        (a.Offer("hut", HUTS[:1], 1, free=True), ["offer_one", "row"]),
        (a.Tell("hut", KETCH, ("Ensuite",)), ["tell", "fact_boolean"]),
        (a.Tell("groom", BATH, ("Notes",)), ["tell", "fact"]),
        (a.TellEach("hut", HUTS, ("View",)), ["tell", "fact"]),
        (a.Whether("hut", "Ensuite", True, (SKIFF,), ()), ["tell", "fact_boolean"]),
        (a.Ask("groom", "who", ("Ana", "Raj")), ["ask", "options"]),
        (a.Ask("locker", "fits"), ["ask"]),
        (a.Ask("hut", "pets"), ["ask_boolean"]),
        (a.Ask("hut", "arrival", window=("2027-03-15", None)), ["ask_date"]),
        (a.Relax("hut", "ensuite", 1, (False,), (KETCH,)), ["relax"]),
        (a.Confirm(STAY), ["confirm_book", "booking", "phrase_date"]),
        (a.Confirm(WASH, further=(CUT,)), ["confirm_book"]),
        (a.Doubted(Clarify("hut", "guests", "too_high", "3", (2,)), "Skiff"), ["too_high"]),
        (a.Unavailable("groom", "past", at(10, 9)), ["past"]),
        (a.Say("dont_know"), ["cannot_tell"]),
        (a.NotUnderstood(("wotsit",)), ["not_understood"]),
    ],
)
def test_a_released_reply_is_used_wherever_its_job_is_done(yard, acts, keys):
    reply = yard(own=RELEASED).render([acts])
    assert [key for key in keys if f"<{key}>" in reply] == keys


def test_a_released_file_has_its_variables_in_every_act(yard):
    assert all(yard(own=RELEASED).render(acts) for acts in EVERYTHING)


def test_a_reworded_summary_keeps_the_note_and_the_total(yard):
    reply = yard(own="replies: {confirm_book: 'Book {{ booking }}?'}").render([a.Say("note_kept"), a.Confirm(STAY)])
    assert reply.startswith("I'll pass “a cot please” on to our team, though I can't promise anything. Book Ketch")
    assert reply.endswith("£217.50 in total?")


def test_another_language_gets_no_english_for_its_headers(yard):
    own = """replies: {tell: "{{ label }}: {{ facts | both }}.", fact: "{{ column }} = {{ value }}"}"""
    reply = yard("de", own).render([a.Tell("hut", SKIFF, ("View", "Sleeps"))])
    assert reply == "Skiff: view = Harbour und sleeps = 2."


@pytest.mark.parametrize(
    ("acts", "choices"),
    [
        ([a.Confirm(WASH)], ("Yes, please", "No, thanks")),
        ([a.Say("dont_know"), a.Say("offer_person")], ("Yes, please", "No, thanks")),
        ([a.Ask("hut", "pets")], ("Yes, please", "No, thanks")),
        ([a.Ask("boat", "size", ("S", "M"))], ("S", "M")),
        ([a.Offer("hut", HUTS[:2], 2), a.Say("which_one")], ("Skiff", "Ketch")),
        ([a.Free("groom", (at(12, 9),)), a.Say("which_time")], ("Friday 12 March at 09:00",)),
        ([a.Free("hut", (FRIDAY, MONDAY)), a.Ask("hut", "arrival")], ("Friday 12 March", "Monday 15 March")),
        ([a.Doubted(Clarify("groom", "time", "ambiguous", "8", ("08:00", "20:00")))], ("08:00", "20:00")),
        ([a.WhichDomain(("hut", "boat"))], ("Stay in a hut", "Hire a boat")),
        ([a.Say("nobody_yet")], ("Back to the assistant",)),
        ([a.AskContact(("name",))], ()),
    ],
)
def test_choices(yard, acts, choices):
    assert yard().choices(acts, ["Skiff", "Ketch"]) == choices
