"""Dates, times and numbers in English."""

import re
from datetime import date

from rapidfuzz.distance import OSA

from deskhand.language import quantities as q
from deskhand.language.quantities import WEEKDAYS, Clock, Day, Number, Ordinal, Rule

MONTHS = "january february march april may june july august september october november december".split()  # noqa: SIM905
_SMALL = (  # noqa: SIM905
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen "
    "eighteen nineteen"
).split()
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety".split()  # noqa: SIM905
_NTH = (  # noqa: SIM905
    "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth fourteenth fifteenth "
    "sixteenth seventeenth eighteenth nineteenth twentieth"
).split()
_VALUES = (
    {word: value for value, word in enumerate(_SMALL)}
    | {word: value * 10 for value, word in enumerate(_TENS, 2)}
    | {word: value for value, word in enumerate(_NTH, 1)}
    | {"thirtieth": 30, "a": 1, "an": 1, "couple": 2, "quarter": 15, "half": 30}
)
_SCALES = {"dozen": 12, "hundred": 100, "thousand": 1000}

_UNDER_100 = rf"(?:(?:{'|'.join(_TENS)})(?:[- ](?:{'|'.join(_SMALL[1:10])}))?|{'|'.join(reversed(_SMALL))})\b"
_WORDS = (
    rf"(?:(?:an? |{_UNDER_100} )(?:{'|'.join(_SCALES)})\b(?: and(?= {_UNDER_100}))? ?)+(?:{_UNDER_100})?|{_UNDER_100}"
)
_COUNT = rf"(?:\d{{1,4}}|{_UNDER_100}|a couple of|an?)"
_HOUR = rf"(?:\d\d?|{'|'.join(_SMALL[1:13])})"
_HALF = r"(?: ?([ap])\.?m\b\.?)"
_NTH_DAY = rf"(?:\d\d?(?:st|nd|rd|th)|(?:twenty|thirty)[- ](?:{'|'.join(_NTH[:9])})|{'|'.join(_NTH)}|thirtieth)"
_MONTH = "(" + "|".join(f"{month}|{month[:3]}" for month in MONTHS) + r"|sept)\b"
_WEEKDAY = (
    "(" + "|".join(WEEKDAYS) + r"|mon|tues?|weds?|thu(?:rs?)?|fri|(?:(?<=on )|(?<=this )|(?<=next ))(?:sat|sun))s?\b"
)
_LEAD = r"(?:(?:mon|tue|wed|thu|fri|sat|sun)(?:s|r|rs|day|sday|nesday|rsday|urday)?,? )?"
_YEAR = r"(?:,? (20\d\d)\b)?"
_NOT_A_COUNT = (
    r"(?![\d:/]|[.,]\d| ?(?:%|[a-z]+s\b(?<!thanks)(?<!works)(?<!suits)(?<! is)(?<! as)"
    r"|of\b|people|star|quid|per\b|hundred))"
)
_COMPANION = (
    r"(?:my|a) (?:\w+ )?(?:wife|husband|partner|(?:girl|boy)?friend|colleague|m[ou]m|dad|mother|father|son|daughter"
    r"|sister|brother|boss|fiancee?|other half)"
)
_SPELLED = (*WEEKDAYS, "tomorrow", "tonight", *(month for month in MONTHS if len(month) > 6))
_SHORT_FORMS = {
    "tmrw": "tomorrow",
    "tmr": "tomorrow",
    "tommorow": "tomorrow",
    "tonite": "tonight",
    "wensday": "wednesday",
}


def respell(text: str) -> str:
    """Mends a slip of one letter in the name of a day or a month."""

    def mended(match: re.Match[str]) -> str:
        word = match[0]
        if len(word) < 5 or word in _SPELLED:
            return _SHORT_FORMS.get(word, word)
        near = (right for right in _SPELLED if right[0] == word[0] and OSA.distance(word, right, score_cutoff=1) < 2)
        return _SHORT_FORMS.get(word) or next(near, word)

    return re.sub(r"[a-z]+", mended, text)


def _number(text: str) -> int:
    if digits := re.match(r"\d+", text):
        return int(digits[0])
    total = current = 0
    for word in re.findall(r"[a-z]+", re.sub(r"^a (?=couple|quarter)", "", text)):
        if word == "thousand":
            total, current = total + current * 1000, 0
        elif word in _SCALES:
            current *= _SCALES[word]
        else:
            current += _VALUES.get(word, 0)
    return total + current


def _position(names: tuple[str, ...] | list[str], word: str) -> int:
    return next(index for index, name in enumerate(names) if name.startswith(word[:3]))


def _date(today: date, day: str, month: str, year: str | None) -> Day:
    return q.on_date(today, int(year) if year else None, _position(MONTHS, month) + 1, _number(day))


def _weekday(match: re.Match[str], today: date) -> Day:
    weekday, phrase = _position(WEEKDAYS, match[1]), match[0]
    if "last" in phrase:
        return q.after(today, -((today.weekday() - weekday - 1) % 7 + 1))
    if "after next" in phrase:
        return q.on_weekday(today, weekday, 2)
    if "a week" in phrase:
        return q.after(q.on_weekday(today, weekday).readings[0], 7)
    return q.on_weekday(today, weekday, 1 if "next" in phrase else None)


def _half(letter: str | None) -> str | None:
    return f"{letter}m" if letter else None


def _past_or_to(match: re.Match[str], _: date) -> Clock:
    minutes = _number(match[1]) * (1 if match[2] == "past" else -1)
    hour, half = {"noon": (12, "pm"), "midnight": (24, None)}.get(match[3]) or (_number(match[3]), _half(match[4]))
    return q.clock(hour, minutes, half)


def _hour(match: re.Match[str], _: date) -> Clock:
    return q.clock(_number(match[1]))


def _word_number(match: re.Match[str], _: date) -> Number:
    before = match.string[: match.start()]
    counted = not before.strip() or re.search(r"\b(?:for|just|only|just the|make it|make that|to) $", before)
    return Number(_number(match[0]), weak=match[0] == "one" and not counted)


def _one_unit(match: re.Match[str], _: date) -> Number | None:
    is_rate = re.search(r"(?:[£$€] ?[\d,.]+|pounds?|quid|dollars?|bucks|euros?) $", match.string[: match.start()])
    return None if is_rate else Number(1, weak=True)  # "£100 a night" counts no nights.


RULES: list[Rule] = [
    *q.DIGIT_DATES,
    (
        rf"\b{_LEAD}(?:the )?({_NTH_DAY}|(?<![:.])\d\d?)(?: of |[ -])?{_MONTH}"
        rf"(?!(?<=may) (?:i|we|be)(?![\w'])| \d\d?(?:st|nd|rd|th)\b){_YEAR}",
        lambda m, today: _date(today, m[1], m[2], m[3]),
    ),
    (
        rf"\b{_LEAD}{_MONTH}\.? (?:the )?({_NTH_DAY}|\d\d?)\b(?![:.]\d| ?[ap]m){_YEAR}",
        lambda m, today: _date(today, m[2], m[1], m[3]),
    ),
    (
        rf"\b(?:the )?({_NTH_DAY}) (?:of )?(this|next) month",
        lambda m, today: q.in_month(today, int(m[2] == "next"), _number(m[1])),
    ),
    (
        rf"\b(?:(?:on|(?<=until)|(?<=till)|{'|'.join(WEEKDAYS)}),? the ({_NTH_DAY})"
        rf"|{_LEAD}(?:the )?([4-9]th|[1-3]\d(?:st|nd|rd|th)))\b"
        r"(?! (?:one|option|floor|birthday|anniversary|street|avenue|time))",
        lambda m, today: q.on_day_of_month(today, _number(m[1] or m[2])),
    ),
    (r"\b(?:the )?day after tomorrow\b", lambda _, today: q.after(today, 2)),
    (r"\ba week (?:from )?(today|tomorrow)\b", lambda m, today: q.after(today, 7 + (m[1] == "tomorrow"))),
    (
        rf"\b(?:(?:a week (?:on|from)|next week(?: on)?,?|this coming|this|next|coming|last) )?{_WEEKDAY}"
        r"(?: (?:of )?(?:this week|next week|(?:the week )?after next))?",
        _weekday,
    ),
    (r"\btomorrow\b", lambda _, today: q.after(today, 1)),
    (r"\byesterday\b", lambda _, today: q.after(today, -1)),
    (r"\b(?:today|tonight|this (?:morning|afternoon|evening|lunchtime))\b", lambda _, today: q.after(today, 0)),
    (
        rf"\b(?:in ({_COUNT}) (day|week|fortnight)s?(?:'? time)?|({_COUNT}) (day|week)s? from (?:now|today))\b",
        lambda m, today: q.after(today, _number(m[1] or m[3]) * {"day": 1, "week": 7, "fortnight": 14}[m[2] or m[4]]),
    ),
    (
        r"(?<!from )(?<!between )\b(half|(?:a )?quarter|twenty[- ]five|twenty|ten|five|\d\d?(?= past| min))"
        rf"(?: min(?:ute)?s?)? (past|to) ({_HOUR}|noon|midnight)(?![\d:]){_HALF}?",
        _past_or_to,
    ),
    (rf"\b(\d\d?)(?:[:. ]?([0-5]\d))?{_HALF}", lambda m, _: q.clock(int(m[1]), int(m[2] or 0), _half(m[3]))),
    *q.DIGIT_TIMES,
    (
        rf"\b({_HOUR})[- ](oh five|fifteen|(?:twenty|thirty|forty|fifty)(?:[- ]five)?)\b{_HALF}?",
        lambda m, _: q.clock(_number(m[1]), _number(m[2]), _half(m[3])),
    ),
    (rf"\b({_HOUR})(?: ?o'? ?clock)?{_HALF}", lambda m, _: q.clock(_number(m[1]), 0, _half(m[2]))),
    (rf"\bhalf ({_HOUR})\b", lambda m, _: q.clock(_number(m[1]), 30)),
    (rf"\b({_HOUR})(?: ?o'? ?clock|[- ]?ish|(?= in the (?:morning|afternoon|evening)| at night))\b", _hour),
    (r"\b(?:12 |twelve )?(noon|midday|midnight)\b", lambda m, _: Clock((1440 if m[1] == "midnight" else 720,))),
    (
        r"(?:(?<=\bat )|(?<=\bafter )|(?<=\bbefore )|(?<=\bby )|(?<=\buntil )|(?<=@))"
        rf"(?:about |around )?(?:(\d\d?)\.?([0-5]\d)|({_HOUR}))\b{_NOT_A_COUNT}",
        lambda m, _: q.written_clock(m[1], m[2]) if m[1] else q.clock(_number(m[3])),
    ),
    (
        r"\b([123])(?:st|nd|rd)\b|(?:\b(?:number|option) |#)([123]|one|two|three)\b",
        lambda m, _: Ordinal(_number(m[1] or m[2]) - 1),
    ),
    (
        r"(?:(?<=\bthe )|^)(first|second|third)\b(?! (?:time|visit|floor|class|thing|of all))",
        lambda m, _: Ordinal(_number(m[1]) - 1),
    ),
    (
        r"(?:(?<=\bthe )|^)(last|latter|former|middle|top|bottom)\b(?! (?:time|week|night|month|year|of the|floor))",
        lambda m, _: Ordinal({"former": 0, "top": 0, "middle": 1}.get(m[1], -1)),
    ),
    (rf"\b(?:(?:me|myself) and {_COMPANION}|{_COMPANION} and (?:i|me|myself))\b", lambda *_: Number(2, people=True)),
    (
        r"\b(?:(?:just|only) (?:for )?(?:me|myself)|on my own|by myself|for myself)\b(?! and| plus)",
        lambda *_: Number(1, people=True),
    ),
    (r"\b(?:both of us|us both|the pair of us)\b", lambda *_: Number(2, people=True)),
    (rf"\b({_COUNT}) and a half\b", lambda m, _: Number(_number(m[1]) + 0.5)),
    (rf"\b({_COUNT})(?= (?:hour|day)s? and a half\b)", lambda m, _: Number(_number(m[1]) + 0.5)),
    (r"\bhalf(?: an?)?(?= (?:hour|day))", lambda *_: Number(0.5)),
    (r"\bhalf a dozen\b", lambda *_: Number(6)),
    (r"\ba (?:couple|pair)(?: of)?\b", lambda *_: Number(2)),
    (rf"\b(?:{_WORDS})", _word_number),
    (
        r"\b(?:an?|(?:a )?single|(?<=for )the)(?= (?:hour|night|day|week|fortnight|month)\b(?! (?:after|before|of)))",
        _one_unit,
    ),
    *q.DIGIT_NUMBERS,
]
