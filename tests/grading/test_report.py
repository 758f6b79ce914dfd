"""The report: what it counts, and in a real Chromium, where its links lead."""

from contextlib import closing
from dataclasses import replace
from datetime import date, datetime, timedelta

import pytest
from browsing import MARKUP, faults_of
from playwright.sync_api import expect

from deskhand import Grade, Transcript
from deskhand.grading.findings import Finding
from deskhand.grading.grades import GRADES
from deskhand.grading.report import page as report_page
from deskhand.grading.report.agents import answerable
from deskhand.grading.report.groups import Groups, Tally
from deskhand.grading.report.topics import Topics, opening
from deskhand.grading.report.trend import Trend
from deskhand.grading.results import Result, Results
from deskhand.transcript import Stamp

REFUNDS = "Where is my refund? It has been a month.", "I am still waiting for my refund.", "My refund has not come yet."
LOGINS = "I can't log in to my account.", "My password is wrong and I cannot sign in.", "The login page rejects me."
MONDAY = date(2027, 3, 1)


def ticket(name, asked, is_good, authors=(), **about):
    ending = ("That is put right now.", "Thanks, it works.") if is_good else ("We open at nine.", "Useless.")
    turns = list(zip(("customer", "helpdesk") * 2, (asked, *ending, "Goodbye."), strict=True))
    stamps = [Stamp(turn, None, author) for turn, author in zip((1, 3), authors, strict=False)]
    transcript = Transcript(name, turns, stamps=stamps, **about)
    findings = () if is_good else (Finding.at(transcript, 1, "missed_question", 0.9),)
    quality = {score: {one: float(one == ("2" if is_good else "-2")) for one in GRADES} for score in "ASE"}
    roles = [{role: 1.0} for role in ("CNUG0", "HNUG*", "CNaN", "HNaN")]
    return Result(transcript, Grade(name, quality, roles, None, None, "solved" if is_good else "unsolved", findings))


def tickets(count):
    """Every fifth is a refund, which goes wrong. Ten begin on each day."""
    for number in range(count):
        is_good, started = bool(number % 5), datetime(2027, 3, 1) + timedelta(number // 10)
        about = {"agent": ("Ana", "Ana", "ana", "Ben", None)[number % 5], "tags": ["login" if is_good else "Refund"]}
        yield ticket(f"T-{number}", (LOGINS if is_good else REFUNDS)[number % 3], is_good, started=started, **about)


def written(path, results):
    with closing(Results()) as kept:
        for result in results:
            kept.add(result)
        report_page.write_report(kept, path)
    return path


def test_a_small_group_has_a_wide_interval_and_tops_no_list():
    groups = Groups()
    for name, wrong, count in (("new", 1, 1), ("poor", 60, 100), ("fine", 0, 10)):
        for number in range(count):
            groups.add(Tally(number < wrong, {}, ()), "agent", name, name)
    assert {group.name: group.interval for group in groups.worst("agent", 5)} == {
        "poor": pytest.approx((0.502, 0.691), abs=1e-3),
        "new": pytest.approx((0.207, 1), abs=1e-3),
        "fine": pytest.approx((0, 0.278), abs=1e-3),
    }
    assert [group.name for group in groups.worst("agent", 5)] == ["poor", "new", "fine"]


def test_the_topic_that_costs_the_most_conversations_comes_first():
    groups = Groups()
    for name, wrong, count in (("rare", 6, 6), ("big", 50, 100), ("fine", 60, 400), ("once", 1, 1)):
        for number in range(count):
            groups.add(Tally(number < wrong, {}, ()), "topic", name, name)
    assert [group.name for group in groups.costliest("topic", 0.23)] == ["big", "rare"]


@pytest.mark.parametrize(
    ("days", "each", "unit", "first"),
    [(14, 10, "day", "1 Mar 2027"), (28, 2, "week", "Week of 1 Mar 2027"), (400, 10, "month", "Mar 2027")],
)
def test_the_trend_takes_the_shortest_period_with_enough(days, each, unit, first):
    trend = Trend.over({MONDAY + timedelta(day): each for day in range(days)} | {date(1970, 1, 1): 10})
    assert (trend.unit, trend.name(min(trend.shown))) == (unit, first)


def test_too_few_conversations_make_no_trend():
    assert Trend.over({MONDAY + timedelta(day): 1 for day in range(30)}) is None
    assert Trend.over({}) is None


def test_a_transfer_counts_for_whoever_had_it_when_it_went_wrong():
    bad, good = (ticket("T", REFUNDS[0], is_good, ("Dan", "Ana"), agent="Ana") for is_good in (False, True))
    assert (answerable(bad, ()), answerable(good, ())) == ("Dan", "Ana")


@pytest.mark.parametrize(("turns", "agent"), [((), "Dan"), ((0,), "Dan"), ((0, 3), "Ana")])
def test_whoever_only_closes_a_bad_conversation_does_not_answer_for_it(turns, agent):
    bad = ticket("T", REFUNDS[0], False, ("Dan", "Ana"), agent="Ana")
    findings = [Finding.at(bad.transcript, turn, "complaint") for turn in turns]
    assert answerable(replace(bad, grade=replace(bad.grade, findings=findings)), ()) == agent


def test_an_assignee_who_never_replied_does_not_answer_for_a_colleague():
    reassigned, by_id = (ticket("T", REFUNDS[0], False, (author, author), agent="Ana") for author in ("Dan", "4711"))
    assert [answerable(one, {"ana", "dan"}) for one in (reassigned, by_id)] == ["Dan", "Ana"]


def test_topics_join_wordings_and_take_in_new_ones():
    topics = Topics([*REFUNDS, *LOGINS, "我申请退款还没到账", "退款还没到账怎么办"])
    assert topics.of("When will I get my refund?") == topics.of(REFUNDS[0]) == topics.of(REFUNDS[2]) in REFUNDS
    assert topics.of("I am unable to log in") in LOGINS
    assert "退款" in topics.of("我的退款还没到账")
    assert topics.of("Do you sell garden furniture?") is None


def test_a_greeting_is_no_topic():
    turns = [("customer", "Hi there"), ("helpdesk", "Hello!"), ("customer", REFUNDS[0])]
    assert opening(Result(Transcript("T", turns), Grade("T"))) == REFUNDS[0]


def test_a_run_with_nothing_scored_or_no_scores_has_a_page(tmp_path):
    unscored = Result(Transcript("T-1", ()), Grade("T-1", unscored="it has no messages"))
    assert "it has no messages" in written(tmp_path / "a.html", [unscored]).read_text("utf-8")
    roles_only = Result(Transcript("T-2", [("helpdesk", "Hello")]), Grade("T-2", roles=[{"other": 1.0}]))
    assert "T-2" in written(tmp_path / "b.html", [roles_only]).read_text("utf-8")


def test_past_the_limit_conversations_are_counted_and_not_listed(tmp_path, monkeypatch):
    monkeypatch.setattr(report_page, "MOST_LISTED", 5)
    text = written(tmp_path / "r.html", tickets(20)).read_text("utf-8")
    assert (text.count("<details class="), "20 graded" in text, "The worst 5 can be listed" in text) == (5, True, True)


@pytest.fixture(scope="module")
def report(tmp_path_factory):
    odd = [
        ticket(MARKUP, f"</script>{MARKUP} {'a' * 300}", False, agent=MARKUP + "x" * 60, tags=[f"'\"{MARKUP}"]),
        ticket("T-zh", "我的快递三天没有更新了", True),
        Result(Transcript("T-ru", [("customer", "Не могу войти.")]), Grade("T-ru", unscored="it cannot be read")),
    ]
    return written(tmp_path_factory.mktemp("report") / "r.html", [*odd, *tickets(350)]).as_uri()


def listed(page, count):
    expect(page.locator("#shown")).to_have_text(count)
    return page.locator("#list .about > b").all_inner_texts()


def test_the_report_says_what_to_fix_first_and_leads_to_it(report, visit):
    page = visit(report)
    expect(page.locator("#findings .heading")).to_have_text(["The reply missed the question 71"])
    expect(page.locator("#topics .heading")).to_contain_text(["refund"])
    expect(page.locator("#agents tbody th > a")).to_contain_text(["Ana", MARKUP, "No assignee", "Ben"])
    for link, count in (
        (page.locator("#findings .heading"), "71 conversations"),
        (page.locator("#topics .heading"), "70 conversations"),
        (page.locator("#agents").get_by_role("link", name="Ana"), "100 of 210 conversations"),
        (page.locator("#agents tr", has_text="Ana").locator(".wrong a"), "70 conversations"),
        (page.locator("#trend .columns a").first, "10 conversations"),
        (page.locator("#tags").get_by_role("link", name="Refund"), "70 conversations"),
        (page.locator("#tags").get_by_role("link", name="No tag"), "1 conversation"),
        (page.get_by_role("link", name="Satisfaction 2:"), "100 of 281 conversations"),
    ):
        link.click()
        listed(page, count)
        expect(page.locator("#filter")).to_be_in_viewport()
    for count in ("200 of 281 conversations", "281 conversations"):
        page.get_by_role("button", name="Show more").click()
        assert len(set(listed(page, count))) == int(count[:3])
    page.get_by_label("Outcome").select_option(label="Unsolved")
    listed(page, "0 conversations")
    page.get_by_role("button", name="Remove the filter Satisfaction").click()
    listed(page, "71 conversations")
    page.locator("#topics .examples a").first.click()
    assert listed(page, "1 conversation") == ["T-0"]
    expect(page.locator("#list .faulty")).to_contain_text("We open at nine.")
    page.go_back()
    listed(page, "71 conversations")
    page.get_by_role("link", name="T-ru").click()
    assert listed(page, "1 conversation") == ["T-ru"]
    expect(page.locator("#list li p")).to_have_text("Не могу войти.")


def test_search_takes_whole_words_and_ids_from_every_conversation(report, visit):
    page = visit(report)
    for words, count in (
        ("t-34", "1 conversation"),
        ("fund", "0 conversations"),
        ("快递", "1 conversation"),
        ("ben", "70 conversations"),
        ("month REFUND", "24 conversations"),
        ('"refund month" (', "0 conversations"),
        ("T-349", "1 conversation"),
    ):
        page.get_by_label("Search").fill(words)
        names = listed(page, count)
    assert names == ["T-349"]


def test_the_report_fits_a_phone_prints_and_keeps_text_as_text(report, visit):
    page = visit(report, 360)
    page.get_by_label("Search").fill("onerror")
    assert listed(page, "1 conversation") == [MARKUP]
    expect(page.locator("#list li p").first).to_contain_text(f"</script>{MARKUP}")
    page.get_by_text("As a table").click()
    assert (page.locator("img").count(), faults_of(page)) == (0, [])
    expect(page.locator("#key")).to_contain_text("Confirmed the customer says that it worked")
    page.emulate_media(media="print", color_scheme="dark")
    expect(page.get_by_label("Outcome")).to_be_hidden()
    expect(page.locator("body")).to_have_css("color", "rgb(29, 35, 39)")
    page.set_viewport_size({"width": 690, "height": 1000})  # A4, within its margins
    assert page.locator("#agents tbody th").first.bounding_box()["width"] > 150
