import random
import sys
from datetime import date, datetime, timedelta
from itertools import pairwise

import pytest

from deskhand.language.en.grammar import english_grammar, english_rules
from deskhand.language.grammar.composition import KINDS
from deskhand.language.grammar.values import Clock, Day, DayRange, Number

GRAMMAR = english_grammar()
NOW = datetime(2027, 3, 10, 10)
ODD_TOKENS = (
    "0 00 1 2 12 31 99 2027 9999 99999999 0th 3rd 99th 0/0 3/4 31/12/9999 0000-00-00 7:30 24:00 1.5 ٣ ² ½ 😀 , -"
)


def some_moment(chance):
    return datetime(2024, 1, 1) + timedelta(minutes=chance.randrange(8 * 365 * 1440))


def derived(chance, by_symbol, symbol, depth=0):
    """A phrase that the patterns allow, whether or not it makes sense."""
    if not symbol.isupper():
        return chance.choice(symbol.split("|"))
    if symbol not in by_symbol or depth > 7:
        return chance.choice(ODD_TOKENS.split())
    return " ".join(derived(chance, by_symbol, item, depth + 1) for item in chance.choice(by_symbol[symbol]))


def test_nothing_that_the_patterns_allow_raises():
    chance, by_symbol, read = random.Random(0), {}, 0
    for rule in english_rules().rules:
        by_symbol.setdefault(rule.symbol, []).extend(row for row, _ in rule.expansions[:2])
    for word, symbol, _ in english_rules().lexicon:
        by_symbol.setdefault(symbol, []).append([word])
    for _ in range(1500):
        kind, now = chance.choice(KINDS + ("date",) * 4), some_moment(chance)
        phrase = derived(chance, by_symbol, f"A_{kind.upper()}")
        setting = {"date_order": chance.choice([None, "mdy"]), "anchor": chance.choice([None, now.date()])}
        read += GRAMMAR.read(phrase, kind, now, **setting) is not None
        spans = sorted({(match.start, match.end) for match in GRAMMAR.scan(phrase, now, **setting)})
        assert all(0 <= start < end <= len(phrase) for start, end in spans)
        assert all(one[1] <= other[0] for one, other in pairwise(spans))
    assert read > 500


def test_noise_is_no_date():
    chance = random.Random(0)
    for _ in range(200):
        noise = "".join(chr(chance.randrange(0x11000)) for _ in range(chance.randrange(1, 12)))
        assert GRAMMAR.read(f"{noise} zq", "date", NOW) is None
        assert all(match.end <= len(noise) for match in GRAMMAR.scan(noise, NOW))


def steps(text):
    """The calls made, which unlike the time taken do not depend on the machine."""
    count = 0

    def counted(*_):
        nonlocal count
        count += 1

    GRAMMAR.scan(text[:100], NOW)
    sys.setprofile(counted)
    try:
        GRAMMAR.scan(text, NOW)
    finally:
        sys.setprofile(None)
    return count


@pytest.mark.parametrize("unit", ["1", "1 ", "1+", "12/3-", "1 to ", "2 kids and ", "a week after ", "twenty "])
def test_twice_the_text_takes_twice_the_steps(unit):
    count = 400 // len(unit)
    assert steps(unit * 2 * count) <= 2.4 * steps(unit * count)


def test_dates_and_ranges_come_back_as_written():
    chance = random.Random(0)
    for _ in range(100):
        now = some_moment(chance)
        first = now.date() + timedelta(chance.randrange(330))
        last = first + timedelta(chance.randrange(1, 25))
        for form in ("{0:%A} {0.day} {0:%B}", "{0:%b} {0.day}, {0.year}", "{0:%d/%m/%y}", "{0}"):
            assert GRAMMAR.read(form.format(first), "date", now, date_order="dmy") == Day((first,))
        for form in ("{0.day}-{1.day} {1:%B}", "{0:%B} {0.day} to {1.day}", "{0:%a %d %b} until {1:%a %d %b %Y}"):
            assert GRAMMAR.read(form.format(first, last), "date", now) == DayRange(first, last), form


def test_a_weekday_that_contradicts_its_date_is_never_one_day():
    for ahead in range(1, 7):
        wrong = date(2027, 6, 12) + timedelta(ahead)
        assert len(GRAMMAR.read(f"{wrong:%A} 12 June", "date", NOW).readings) == 2


def test_times_come_back_as_written():
    for minutes in range(0, 1440, 35):
        time = NOW.replace(hour=minutes // 60, minute=minutes % 60)
        assert GRAMMAR.read(f"{time:%I.%M %p}", "time", NOW) == Clock((minutes,))
        assert minutes in GRAMMAR.read(f"{time:%H:%M}", "time", NOW).readings


def test_numbers_come_back_as_written():
    chance = random.Random(0)
    for number in [*range(101), *(chance.randrange(100_000) for _ in range(100))]:
        for written in (spelt(number), f"{number:,}"):
            assert GRAMMAR.read(written, "count", NOW) == Number(number)


def spelt(number):
    small = "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen"
    small += " seventeen eighteen nineteen"
    tens = "twenty thirty forty fifty sixty seventy eighty ninety"
    for size, name, joint in ((1000, "thousand", " "), (100, "hundred", " and ")):
        if number >= size:
            return f"{spelt(number // size)} {name}" + (joint + spelt(number % size) if number % size else "")
    if number < 20:
        return small.split()[number]
    return tens.split()[number // 10 - 2] + (f"-{spelt(number % 10)}" if number % 10 else "")
