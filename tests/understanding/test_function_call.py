"""What a language model's answer says beyond one item's values, in English and in Chinese."""

from functools import cache

import pytest
from conftest import DATA, NOW

from deskhand import Assistant, Method, ScriptedModel
from deskhand.definition.loading import load_definition
from deskhand.llm.model import NoModel
from deskhand.understanding import commands as c
from deskhand.understanding.llm.exemplars import Exemplars
from deskhand.understanding.llm.function_call import call_schema, parse_call
from deskhand.understanding.llm.prompt import build_prefix, call_text
from deskhand.understanding.reading import Context
from deskhand.understanding.trackers import build_tracker

definition_of = cache(lambda name: load_definition(DATA / name))
SUMMARY = {"domain": "项目", "awaiting": "book", "values": {"项目": {"日期": "2027-03-11", "时间": "15:00"}}}


def read(name, message, *answers, method=None, **context):
    model, method = ScriptedModel(list(answers)), method or Method(tracker="function")
    main = model if method.pipeline == "chained" else NoModel()
    tracker = build_tracker(definition_of(name), method, (main, model), Exemplars((), method), None)
    return tracker.read(message, Context(NOW, **context)).commands


def test_a_chinese_customer_uses_the_diary_the_answers_and_a_lookup():
    def say(text, call, conversation="c"):
        calls.append(call)
        return desk.send(text, conversation=conversation, now=NOW)

    calls = []
    with Assistant(DATA / "tuina", model=ScriptedModel(lambda _: calls[-1]), store=":memory:") as desk:
        free = say("明天足疗还有哪些时间？", {"move": "free", "项目": {"名称": "足疗", "日期": "明天"}})
        assert "10:00" in free.reply and "3月11日" in free.reply
        assert "免费车位" in say("可以停车吗？", {"questions": ["可以停车吗？"]}).reply
        assert say("订下午三点", {"move": "book", "项目": {"时间": "15:00"}}).awaiting == "contact"
        turn = say("林可，138 0013 8000", {"customer": {"name": "林可", "phone": "13800138000"}})
        assert (turn.customer, turn.awaiting) == ({"name": "林可", "phone": "138 0013 8000"}, "yes")
        booking = say("好的，谢谢", {"move": "yes"}).booking
        assert (booking.label, booking.start.hour, booking.total) == ("足疗", 15, 88)
        details = {"reference": booking.reference, "phone": "13800138000"}
        found = say(f"查一下{booking.reference}，电话13800138000", {"move": "find", "customer": details}, "other")
        assert "足疗" in found.reply and "15:00" in found.reply


def test_each_further_item_has_its_own_values():
    call = {
        "move": "book",
        "项目": {"名称": "足疗", "时间": "15:00"},
        "also": [{"项目": {"名称": "艾灸", "时间": "16:00"}}],
    }
    commands = read("tuina", "订下午三点的足疗，再加一个下午四点的艾灸", call)
    cut = commands.index(c.AddItem("项目"))
    for some, label, time in ((commands[:cut], "足疗", "15:00"), (commands[cut:], "艾灸", "16:00")):
        assert [one.row.labels for one in some if isinstance(one, c.Pick)] == [(label,)]
        assert [one.value for one in some if isinstance(one, c.SetDetail)] == [time]


def test_an_old_value_names_the_booking_and_is_no_wish():
    call = {"move": "change", "treatment": {"date": "saturday"}, "old": {"treatment": {"date": "friday"}}}
    commands = read("lodge", "can you move my friday one to saturday", call, references=("K7M2QX",))
    assert {c.Change, c.NameBooking} <= set(map(type, commands))
    assert [one.values for one in commands if isinstance(one, c.NameBooking)] == [{"date": "2027-03-12"}]
    assert [one.value for one in commands if isinstance(one, c.SetDetail)] == ["2027-03-13"]


@pytest.mark.parametrize(
    ("message", "call", "commands"),
    [
        ("what does that come to?", {"move": "total"}, [c.AskTotal("cabin")]),
        ("hang on", {"move": "wait"}, [c.Wait()]),
        ("are you open on Sunday?", {"move": "hours"}, [c.AskHours("are you open on Sunday?", "2027-03-14")]),
        ("somewhere step-free", {"need": "step free"}, [c.Describe("cabin", "step-free")]),
        ("we'll bring 2 cots", {"note": "we'll bring 2 cots"}, [c.Note("we'll bring 2 cots")]),
        ("room for 2 cars?", {"questions": ["Room for 2 cars"]}, [c.AskQuestion("room for 2 cars", "cabin")]),
    ],
)
def test_a_quote_or_a_move_becomes_its_command(message, call, commands):
    assert list(read("lodge", message, call, domain="cabin", asked="guests")) == commands


def test_words_that_the_message_lacks_are_ignored():
    invented = {"customer": {"name": "Dana", "phone": "07700 900461"}, "note": "a cot", "questions": ["any parking?"]}
    call = {"cabin": {"guests": "2"}, "also": [{"cabin": {"Cabin": "Rowan"}}], **invented}
    assert read("lodge", "2 guests", call, domain="cabin") == (c.SetDetail("cabin", "guests", 2),)


@pytest.mark.parametrize(
    ("message", "consents"),
    [
        *((text, True) for text in ("好的", "可以，订吧。", "没问题，谢谢！", "对，下午三点", "嗯嗯好")),
        *(
            (text, False)
            for text in ("好 ❌", "好，不过等一下", "可以吗", "好的，改成四点", "不好", "好像不对", "谢谢")
        ),
    ],
)
def test_the_models_yes_is_unmixed_only_by_consents_lists(message, consents):
    assert (c.Yes(unmixed=True) in read("tuina", message, {"move": "yes"}, **SUMMARY)) == consents


@pytest.mark.parametrize(("message", "consents"), [("ok ❌", False), ("Yes please, sounds good!", True)])
@pytest.mark.parametrize("awaiting", ["book", "offer"])
def test_consent_is_the_same_in_english(message, consents, awaiting):
    commands = read("lodge", message, {"move": "yes"}, domain="cabin", awaiting=awaiting)
    assert (c.Yes(unmixed=True) in commands) == consents


@pytest.mark.parametrize(
    ("method", "answers"),
    [
        (Method(tracker="sql"), ["total SELECT * FROM 项目;"]),
        (Method(tracker="pairs"), ["total"]),
        (Method("chained", "pairs"), ["total", "项目"]),
    ],
)
def test_a_format_for_values_names_a_move_in_one_word(method, answers):
    assert read("tuina", "加起来是多少？", *answers, method=method, domain="项目") == (c.AskTotal("项目"),)


@pytest.mark.parametrize(
    ("message", "details"),
    [
        ("林可，13800138000", {"name": "林可", "phone": "13800138000"}),
        ("我叫欧阳行，我的电话是138-0013-8000。", {"name": "欧阳行", "phone": "138-0013-8000"}),
        ("王定手机13800138000", {"name": "王定", "phone": "13800138000"}),
        ("我的电话是13800138000", {"phone": "13800138000"}),
        ("李明", {"name": "李明"}),
        ("改成明天", {}),
        ("算了", {}),
        ("要电话干什么？", {}),
    ],
)
def test_details_that_were_asked_for_are_taken_without_a_quote(message, details):
    commands = read("tuina", message, {"mode": "task"}, domain="项目", awaiting="contact", asked="name")
    assert {one.field: one.value for one in commands if isinstance(one, c.GiveContact)} == details


@pytest.mark.parametrize("name", ["lodge", "tuina"])
def test_the_prompts_examples_fit_the_schema_and_are_read_back(name):
    definition = definition_of(name)
    answers = [message.content for message in build_prefix(definition) if message.role == "assistant"]
    assert [call_text(parse_call(answer, definition)) for answer in answers] == answers
    for key in ("also", "old", "customer", "questions"):
        assert key in call_schema(definition)["properties"] and any(f'"{key}":' in answer for answer in answers)


def test_a_domain_keeps_a_name_that_a_quote_has(folder, edit):
    edit("  taxi:\n", "  note:\n")
    claims = parse_call('{"note": {"time": "5pm"}}', load_definition(folder))
    assert (claims.domain, claims.quotes.built_ins) == ("note", {})


def test_a_model_that_only_quotes_a_question_with_no_answer_is_asked_for_values_once():
    quoted = {"questions": ["有足疗吗？"]}
    picked = read("tuina", "有足疗吗？", quoted, {"项目": {"名称": "足疗"}})
    assert picked and not any(isinstance(one, c.AskQuestion) for one in picked)
    assert isinstance(
        read("tuina", "卖月饼吗？", {"questions": ["卖月饼吗？"]}, {"mode": "chitchat"})[0], c.AskQuestion
    )
