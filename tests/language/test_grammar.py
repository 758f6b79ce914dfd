"""What phrases mean. `NOW` is a Wednesday."""

from datetime import date, datetime

import pytest

from deskhand.language.grammar.almanac import ending
from deskhand.language.grammar.values import (
    Clock,
    ClockRange,
    Day,
    DayList,
    DayPart,
    DayRange,
    Direction,
    Length,
    Moment,
    Money,
    Number,
    NumberRange,
    Party,
    Position,
    Shift,
    Soonest,
    Weekdays,
    Window,
)
from deskhand.language.pack import Language

NOW = datetime(2027, 3, 10, 10)
GRAMMAR = Language("en").grammar


def on(month, day, year=2027):
    return date(year, month, day)


def day(month, number, year=2027, only=None):
    return Day((on(month, number, year),), only=only)


def at(*times):
    return Clock(tuple(int(time[:-3]) * 60 + int(time[-2:]) for time in times))


def cases(*rows):
    """Each row is phrases with bars between, and what they all mean."""
    return pytest.mark.parametrize(
        ("phrase", "meaning"), [(p, meaning) for row, meaning in rows for p in row.split("|")]
    )


@cases(
    ("Friday|fri|on FRIDAY please|firday|the Friday", day(3, 12, only="weekday")),
    ("Wednesday|wensday", day(3, 10, only="weekday")),
    ("this Friday|Friday coming|the day after tomorrow|in 2 days|next Friday the 12th", day(3, 12)),
    ("next Friday|nxt fri|Friday week|a week on Friday|Friday next week|Fri 19|Fri. 19th|Friday 19/3", day(3, 19)),
    ("not this Friday but the one after|the Friday after this one|the Friday of next weekend", day(3, 19)),
    ("two weeks from Saturday|the last Saturday of March|a fortnight on Sat|Easter Saturday", day(3, 27)),
    ("the Saturday after Easter|first Saturday in April|Sat 3rd", day(4, 3)),
    ("Friday and Sunday|the 12th and the 14th|Fri 12th & Sun 14th", DayList((on(3, 12), on(3, 14)))),
    ("three weeks on Monday", day(4, 5)),
    (
        "in April, on the 20th|20april|April twentieth|20/4|4/20|2027-04-20|20.04.27|20 Apr 27|20th of next month",
        day(4, 20),
    ),
    ("May twenty-first|May 21 '27|21-May-27|May/21|21 / 5|21 05 2027|20270521", day(5, 21)),
    ("tomorrow|2moro|tmrw|tommorow", day(3, 11)),
    ("the 2nd|second|2|the second of the month", day(4, 2, only="day_of_month")),
    ("w.e.f. 3rd May|arriving 3 May|payday on the 3rd of May|our last day, 3 May", day(5, 3)),
    ("3 March|next year on 3 March", day(3, 3, 2028)),
    ("29 Feb", day(2, 29, 2028)),
    ("christmas eve|the day before Xmas", day(12, 24)),
    ("last Friday", Day((on(3, 5),), past=True)),
    ("31 June|30/2", Day(())),
    ("Friday 20 March", Day((on(3, 20), on(3, 19)))),
    ("tomorrow the 12th", Day((on(3, 11), on(3, 12)))),
    ("5/4", Day((on(4, 5), on(5, 4)))),
    ("for a week from Saturday", Day((on(3, 13), on(3, 20)))),
)
def test_days(phrase, meaning):
    assert GRAMMAR.read(phrase, "date", NOW) == meaning


@cases(
    ("26-29 April|April 26–29|from the 26th to the 29th of April|Mon 26 til Thu 29 Apr|26/4-29/4", (4, 26, 4, 29)),
    ("3 nights from 26 April|26 April for 3 nights|between 26 and 29 April", (4, 26, 4, 29)),
    ("from the 30th to the 2nd|30 March - 2 April|30-2 April", (3, 30, 4, 2)),
    ("friday to sunday|fri-sun|Friday 12th until Sunday", (3, 12, 3, 14)),
    ("next Friday to Monday", (3, 19, 3, 22)),
    ("Friday to Friday|a week from the 12th", (3, 12, 3, 19)),
    ("Friday to Sunday 18 April|in 16 Apr out 18 Apr|2 nights on 16 April|16 April x 2 nights", (4, 16, 4, 18)),
    ("arriving Friday, leaving Sunday|Friday evening to Sunday morning|from Friday 3pm until Sunday", (3, 12, 3, 14)),
    ("the weekend of May 14-16|weekend of 14th to 16th May|14 May → 16 May|14 May -> 16 May", (5, 14, 5, 16)),
    ("next weekend, Fri-Sun|Friday to Sunday next weekend|from 19 March for the weekend", (3, 19, 3, 21)),
    ("3/4-6/4", (4, 3, 4, 6)),
)
def test_ranges_that_end_in_a_departure(phrase, meaning):
    assert GRAMMAR.read(phrase, "date", NOW) == DayRange(on(*meaning[:2]), on(*meaning[2:]))


@cases(
    ("Friday and Saturday night|the 12th and 13th|Friday and Saturday this week", 2),
    ("fri, sat and sun nights|12-14 March inclusive|Friday night through Sunday night", 3),
    (
        "the 12th, 13th and 14th|12, 13 and 14 March|March 12, 13 & 14|12th, 13th, 14th March|"
        "fri, sat and sun nights this week",
        3,
    ),
)
def test_ranges_whose_last_night_is_stayed(phrase, meaning):
    stay = GRAMMAR.read(phrase, "date", NOW)
    assert (stay.first, stay.last_is_stayed, stay.nights) == (on(3, 12), True, meaning)


@cases(
    ("30 Dec - 2 Jan", DayRange(on(12, 30), on(1, 2, 2028))),
    ("8-12 March|8 March to 12 March", DayRange(on(3, 8), on(3, 12), past=True)),
    ("next week|sometime nxt wk|all next week|the whole of next week", Window(on(3, 15), on(3, 21))),
    ("this weekend|at the weekend", Window(on(3, 13), on(3, 14))),
    ("early June|the first ten days of June", Window(on(6, 1), on(6, 10))),
    ("summer 2028", Window(on(6, 1, 2028), on(8, 31, 2028))),
    ("a Saturday in June|Saturdays in June", Window(on(6, 1), on(6, 30), frozenset({5}))),
    ("Easter weekend|at Easter", Window(on(3, 26), on(3, 29))),
    ("mid-to-late June", Window(on(6, 11), on(6, 30))),
    ("late May or early June", Window(on(5, 22), on(6, 10))),
    ("July 4th weekend", Window(on(7, 3), on(7, 4))),
    ("a little over two weeks from now", Window(on(3, 25), on(3, 29))),
    ("this week or next week", Window(on(3, 8), on(3, 21))),
    ("Mondays|any Monday", Weekdays(frozenset({0}))),
    ("weekdays", Weekdays(frozenset(range(5)))),
    ("asap|as soon as possible", Soonest()),
    ("a week later", Shift(1, "week")),
    ("the day before|a day earlier|bring it forward by a day", Shift(-1, "day")),
)
def test_other_answers_to_when(phrase, meaning):
    assert GRAMMAR.read(phrase, "date", NOW) == meaning


@cases(
    ("the day after", day(6, 12)),
    ("the Sunday", day(6, 13, only="weekday")),
    ("the 26th", day(6, 26, only="day_of_month")),
    ("the Monday before", day(6, 7)),
    ("the same time next week", day(3, 19)),
    ("same day the following week", day(6, 18)),
    ("the following week", Window(on(6, 14), on(6, 20))),
    ("tomorrow", day(3, 11)),
)
def test_a_day_under_discussion_is_the_anchor(phrase, meaning):
    assert GRAMMAR.read(phrase, "date", NOW, anchor=on(6, 11)) == meaning


@pytest.mark.parametrize(
    ("phrase", "setting", "meaning"),
    [
        ("5/4", {"date_order": "dmy"}, day(4, 5)),
        ("5/4", {"date_order": "mdy"}, day(5, 4)),
        ("mother's day", {"region": "US"}, day(5, 9)),
        ("mother's day", {"region": "GB"}, day(3, 26, 2028)),
        ("mother's day", {"region": "FR"}, None),
        ("August bank holiday", {"region": "GB"}, day(8, 30)),
        ("the May bank holiday", {"region": "GB"}, Day((on(5, 3), on(5, 31)))),
        ("the early May bank holiday", {"region": "GB"}, day(5, 3)),
        ("late May bank holiday", {"region": "GB"}, day(5, 31)),
        ("bank holiday", {}, None),
    ],
)
def test_the_place_decides(phrase, setting, meaning):
    assert GRAMMAR.read(phrase, "date", NOW, **setting) == meaning


def test_a_stay_ends_on_the_first_such_day_after_it_begins():
    ends = [ending(on(6, 30), GRAMMAR.read(phrase, "date", NOW)) for phrase in ("Sunday", "the 2nd", "1 June")]
    assert ends == [on(7, 4), on(7, 2), None]


@cases(
    ("7:30|half seven|half past 7|7.30ish|730|seven thirty", at("7:30", "19:30")),
    ("8ish|about eight|8 o'clock|after 8|no later than 8", at("8:00", "20:00")),
    ("7.30pm|7 30 P.M.|19:30|19h30|half seven in the evening|1930", at("19:30")),
    ("07:30|0730|7:30 in the morning", at("7:30")),
    ("10 to 8pm|ten minutes till 8pm|a bit after 7:50pm|7.50pmish|ten to eight at night", at("19:50")),
    ("noon|12 in the afternoon|12:00 noon", at("12:00")),
    ("midnight", at("24:00")),
    ("25:00|7:75", Clock(())),
    ("2-4pm|from 2pm for two hours|for 2 hours from 2pm", ClockRange(((840, 960),))),
    ("between 6 and 8|6 to 8", ClockRange(((360, 480), (1080, 1200)))),
    ("from 10 to 3", ClockRange(((600, 900), (1320, 1620)))),
    ("10pm-2am", ClockRange(((1320, 1560),))),
    ("morning|in the morning|mornings|the morning one|any morning", DayPart(360, 720)),
    ("a late lunch", DayPart(780, 840)),
    ("after work", DayPart(1020, 1260)),
    ("half an hour earlier", Shift(-0.5, "hour")),
    ("a bit later", Direction(1)),
)
def test_times(phrase, meaning):
    assert GRAMMAR.read(phrase, "time", NOW) == meaning


@pytest.mark.parametrize("kind", ["date", "time"])
@cases(
    ("tonight", Moment(day(3, 10), DayPart(1080, 1440))),
    ("8 tonight|tonight at 8", Moment(day(3, 10), at("20:00"))),
    ("in two hours", Moment(day(3, 10), at("12:00"))),
    ("now", Moment(day(3, 10), at("10:00"))),
    ("sunday 21 18:00", Moment(day(3, 21), at("18:00"))),
    ("Saturday evening 17th April", Moment(day(4, 17), DayPart(1020, 1320))),
    ("Sunday lunchtime 9 May at 1", Moment(day(5, 9), at("13:00"))),
    ("Friday night at 1", Moment(day(3, 13), at("1:00"))),
    ("Saturday mornings", Moment(Weekdays(frozenset({5})), DayPart(360, 720))),
)
def test_a_day_with_a_time(phrase, meaning, kind):
    assert GRAMMAR.read(phrase, kind, NOW) == meaning


@cases(
    ("me and 3 friends|I'm bringing 3 friends|two couples|me, my wife and her parents", Party(4, 4)),
    ("me plus 4|5ppl|a party of five|x5|fiev|five including me|4 of us and my sister", Party(5)),
    ("2 adults and a 5 year old|a couple with a baby|2 adults, 1 child aged 5", Party(3, 2, 1)),
    ("me, my wife and 2 kids|4 people including 2 kids|4 guests, 2 adults and 2 children", Party(4, 2, 2)),
    ("two families of four|8|5+3", Party(8)),
    ("my wife and I|both of us|2 adults and 2 dogs", Party(2, 2)),
    ("Will, May and me|me, hannah and sam", Party(3)),
    ("just me|me and my dog", Party(1, 1)),
    ("me and the twins", Party(3, 1, 2)),
    (
        "Mr & Mrs Pryce|me n my fella|my grandparents|my elderly parents|wife and self|a retired couple|"
        "with me and my wife",
        Party(2, 2),
    ),
    ("the whole family of 7|a 7 top|guests: 7|me and the kids, 7 in all|a group of seven anglers|us 7", Party(7)),
    ("solo diner|single occupancy", Party(1)),
    ("with no one else|I travel alone", Party(1, 1)),
    ("us two and our kids aged 7 and 11", Party(4, 2, 2)),
    ("husband wife and one baby|2ad 1ch|2 adults, 1 baby (6 months)|3 people, 1 of them a child", Party(3, 2, 1)),
    ("fiveteen", Party(15)),
    ("3 or 4 people", NumberRange(3, 4)),
    ("another person|one more|+1", Shift(1)),
    ("2 fewer", Shift(-2)),
)
def test_parties(phrase, meaning):
    assert GRAMMAR.read(phrase, "party", NOW) == meaning


@cases(
    (
        "3nights|a 3-nighter|3 nights in a row|3 consecutive nights|3 nights min|"
        "three nigths|for 3 nts|4 days 3 nights",
        Length(3, "night"),
    ),
    ("overnight|just the night|the one night|a night away|nights: 1", Length(1, "night")),
    ("for the day", Length(1, "day")),
    ("both days", Length(2, "day")),
    ("half a day", Length(0.5, "day")),
    ("a fortnight", Length(2, "week")),
    ("an hour and a half|1.5h|1½ hours", Length(1.5, "hour")),
    ("1h30|1 hour and 30 minutes", Length(90, "minute")),
    ("3", Number(3)),
    ("2-3 nights", NumberRange(2, 3, "night")),
    ("one more night|an extra night", Shift(1, "night")),
)
def test_lengths(phrase, meaning):
    assert GRAMMAR.read(phrase, "length", NOW) == meaning


def test_a_length_converts_only_where_it_is_exact():
    lengths = Length(2, "week"), Length(48, "hour"), Length(3, "hour"), Length(1, "month")
    assert [length.to("night") for length in lengths] == [14, 2, None, None]


@cases(
    ("3 double rooms|x3|at least three|3 star|⭐⭐⭐|three pairs of skis", Number(3)),
    ("one hundred and twenty|ten dozen", Number(120)),
    ("two dozn", Number(24)),
    ("no kids", Number(0)),
    ("3 nights", Length(3, "night")),
    ("me and my sister", Party(2)),
)
def test_counts(phrase, meaning):
    assert GRAMMAR.read(phrase, "count", NOW) == meaning


@cases(
    ("no more than 2 grand|under 2 thousand pounds|£2,000|2k max", Money(2000)),
    ("under two and a half thousand", Money(2500)),
    ("£1.5k|1 500 pounds|fifteen hundred", Money(1500)),
    ("50p", Money(0.5)),
    ("budget is 200-300|between £200 and £300|two or three hundred", Money(300, 200)),
    ("£80 a night", Money(80, per="night")),
)
def test_money(phrase, meaning):
    assert GRAMMAR.read(phrase, "money", NOW) == meaning


@cases(
    ("the second one|#2|2nd|number two|the middle one|secnd", 1), ("last|the latter|the later slot", 2), ("4th", None)
)
def test_places_in_a_list_of_three(phrase, meaning):
    assert GRAMMAR.read(phrase, "position", NOW).among(3) == meaning


def test_an_even_list_has_no_middle():
    assert Position(None).among(4) is None


@pytest.mark.parametrize(
    ("kind", "phrase"),
    [
        (kind, phrase)
        for kind, row in {
            "date": "not Friday|any day except Friday|Friday or Saturday|every other Friday|half term|the Monday after"
            "|15 March to 12 March|the 2nd Saturday|Friday 19 to Friday 27 March|Friday ❌|in 10|",
            "time": "any time but 7pm|10 to 3|7 or 8|7pm in the morning|in 10|2 hours|2 nights|quarter past|7 people",
            "party": "me and the kids|me and my family|a few|2 families|2 dogs|4 rooms|2.5|-2|4 not 5|4 of us, 2 kids"
            "|6 children, 3 boys and 3 girls|2 adults and cot|3 nights",
            "count": "not 3|a lot|5 million|3 doubles and a single|2 of each",
            "length": "a few days|3 nights not 4|£150",
            "money": "20%|1.500|two fifty",
            "position": "the last two|both",
        }.items()
        for phrase in row.split("|")
    ],
)
def test_a_phrase_with_something_left_over_is_not_read(kind, phrase):
    assert GRAMMAR.read(phrase, kind, NOW) is None


@pytest.mark.parametrize(
    ("text", "kind", "phrases"),
    [
        ("Could we come two weeks from Saturday, please?", "date", ["two weeks from Saturday"]),
        ("Book the Lodge 12-15 June for 2 people", "date", ["12-15 June"]),
        ("Café İstanbul 😀 for me, my wife and 2 kids at 7", "party", ["me, my wife and 2 kids"]),
        ("Saturday 13 people", "date", ["Saturday"]),
        ("a table for 2 in June", "date", ["June"]),
        ("sat 1 night", "date", ["sat"]),
        ("tomorrow we'd like 2 adults 3 nights", "date", ["tomorrow"]),
        ("tomorrow we'd like 2 adults 3 nights", "party", ["2 adults"]),
        ("Make it Friday. Week two is full", "date", ["Friday"]),
        ("ring 07700 900123 or sam.friday@example.com", "count", []),
        ("Friday at 7pm", "time", ["Friday at 7pm"]),
    ],
)
def test_a_scan_finds_whole_phrases_and_no_more(text, kind, phrases):
    assert [text[match.start : match.end] for match in GRAMMAR.scan(text, NOW) if match.kind == kind] == phrases


def test_a_language_with_only_a_table_is_read_through_the_same_calls():
    grammar = Language("zh").grammar
    assert grammar.read("明天", "date", NOW) == day(3, 11)
    assert grammar.read("三个人", "party", NOW) == Party(3)
    assert grammar.read("明天或者后天", "date", NOW) is None


@cases(
    ("after [the 20th|[after the 20th|any day before [Friday|later than the [20th|not until after [Friday", True),
    ("No, after [Friday|[sometime after Easter", True),
    ("from [the 20th|by [Friday|not before [Friday|[no later than Friday|on or after the [20th", False),
    ("I can't do anything before [Friday|from [the Saturday after Easter|after lunch, until [Friday", False),
)
def test_whether_a_bound_leaves_out_its_own_day(phrase, meaning):
    assert GRAMMAR.is_strict(phrase.replace("[", ""), phrase.index("[")) is meaning


@cases((" or |/|, or else ", True), (" and |, | for ", False))
def test_whether_two_values_are_alternatives(phrase, meaning):
    assert GRAMMAR.offers_choice(phrase) is meaning


@cases(("Book a table|wine bar|karaoke rooms", True), ("golf club|nail bar|table tennis|barber|vegetable box", False))
def test_evening_trades(phrase, meaning):
    assert GRAMMAR.is_evening_trade(phrase) is meaning
