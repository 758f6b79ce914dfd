"""Dates, times and numbers in Chinese."""

import re
from datetime import date

from deskhand.language import quantities as q
from deskhand.language.quantities import Clock, Day, Number, Ordinal, Rule

_DIGITS = dict(zip("零〇一二两俩三仨四五六七八九", (0, 0, 1, 2, 2, 2, 3, 3, 4, 5, 6, 7, 8, 9), strict=True))
_UNITS = {"十": 10, "百": 100, "千": 1000, "万": 10_000}
_WORDS = "[零〇一二两俩三仨四五六七八九十][零〇一二两三四五六七八九十百千万]{0,10}"
_N = rf"(?:\d{{1,4}}|{_WORDS})"
_WEEK = r"(?:周|星期|礼拜)"
_DAYS_AHEAD = {"前": -2, "昨": -1, "今": 0, "明": 1, "后": 2, "大后": 3}
_MEASURES = "个位人名口张只台辆间套份晚夜天周岁块元星小钟分次节把件条斤公米"
_COMPANION = "(?:老婆|老公|爱人|太太|先生|[男女]朋友|对象|妈妈?|爸爸?|儿子|女儿|一[个位]?(?:朋友|同事))"


def _number(text: str) -> int:
    if text.isdigit():
        return int(text)
    total = digit = 0
    for character in text:
        if character == "万":
            total, digit = (total + digit) * 10_000, 0
        elif character in _UNITS:
            total, digit = total + (digit or 1) * _UNITS[character], 0
        else:
            digit = digit * 10 + _DIGITS[character]
    # 两百五 is 250: a last digit straight after a unit counts in the next unit down.
    return total + digit * (_UNITS.get(text[-2:-1], 10) // 10)


def _weekday(match: re.Match[str], today: date) -> Day:
    day = 6 if match[2] in "日天" else _number(match[2]) - 1
    prefix = match[1] or ""
    return q.on_weekday(today, day, prefix.count("下") - prefix.count("上") or None)


def _date(match: re.Match[str], today: date) -> Day:
    year = {"今": today.year, "明": today.year + 1}.get(match[1]) or (_number(match[1]) if match[1] else None)
    return q.on_date(today, year, _number(match[2]), _number(match[3]))


def _clock(match: re.Match[str], _: date) -> Clock | None:
    before = match.string[: match.start()]
    if match[0] == "一点" and not re.search(r"(?:[午晨到在是成\0]|^)$", before):
        return None  # 便宜一点 is "a little cheaper".
    minutes = {"半": 30, "一刻": 15, "三刻": 45, None: 0}.get(match[3])
    minutes = _number(match[3].rstrip("分")) if minutes is None else minutes
    early = 15 if match[1] == "一刻" else _number(match[1].rstrip("分")) if match[1] else 0
    return q.clock(_number(match[2]), minutes - early)


def _word_number(match: re.Match[str], _: date) -> Number | None:
    rest = match.string[match.end() :]
    alone = not re.match(r"\w", rest) or re.fullmatch(r"[吧啊呀]\W*", rest)
    if not (alone or rest[0] in _MEASURES or len(match[0]) > 1 or match[0] in "俩仨"):
        return None
    return Number(_number(match[0]), weak=match[0] == "一" and not alone)


RULES: list[Rule] = [
    (
        r"(?<![\d.])(\d\d?)/(\d\d?)(?![\d/])(?<!\d/\d/\d)(?<!\d/\d\d/\d\d)(?<!\d/\d/\d\d)(?<!\d/\d\d/\d)",
        lambda m, today: q.on_date(today, None, int(m[1]), int(m[2])),
    ),
    *q.DIGIT_DATES,
    (rf"(?:(今|明|{_N})年)?({_N})月份?({_N})[日号]?(?:,? ?{_WEEK}[一二三四五六日天])?", _date),
    (rf"(下|这|本)个?月({_N})[日号]", lambda m, today: q.in_month(today, m[1] == "下", _number(m[2]))),
    (
        rf"(?<![a-z\d])({_N})[日号](?![楼线院馆门房场厅床机位店])",
        lambda m, today: q.on_day_of_month(today, _number(m[1])),
    ),
    (rf"(下下|下|上(?<![早晚马]上)|这|本)?个?{_WEEK}([一二三四五六日天1-7])", _weekday),
    (r"(大后|前|昨|今|明|后)[天日]|(昨|今|明)(?=[早晚儿])", lambda m, today: q.after(today, _DAYS_AHEAD[m[1] or m[2]])),
    (rf"({_N})(天|个?{_WEEK})[以之]?后", lambda m, today: q.after(today, _number(m[1]) * (1 if m[2] == "天" else 7))),
    *q.DIGIT_TIMES,
    (
        rf"(?:差(一刻|{_N}分))?({_N}) ?(?:点钟?|时(?![间长]))(?!点|儿)"
        rf"(半|一刻|三刻|{_N}分|(?:\d\d|[零二三四五]?十[一二三四五六七八九]?|零五)(?![{_MEASURES}]))?",
        _clock,
    ),
    (rf"第({_N})(?![次天])", lambda m, _: Ordinal(_number(m[1]) - 1)),
    (r"最后(?:一|那|的)|后面那|后一[个趟班家]|后者", lambda *_: Ordinal(-1)),
    (r"头一[个趟班家]|前面那|前一[个趟班家]|前者", lambda *_: Ordinal(0)),
    (r"中间(?:那|的)", lambda *_: Ordinal(1)),
    (rf"我[和跟]我?{_COMPANION}(?:两个人|俩)?|[我咱]们?俩", lambda *_: Number(2, people=True)),
    (r"就我(?:自己|一个?人|一个)|我自己一个人", lambda *_: Number(1, people=True)),
    (rf"({_N})个半", lambda m, _: Number(_number(m[1]) + 0.5)),
    (r"半(?=个?(?:小时|钟头|天))", lambda *_: Number(0.5)),
    (r"(\d+(?:\.\d+)?)([千万])", lambda m, _: Number(float(m[1]) * _UNITS[m[2]])),
    (_WORDS, _word_number),
    *q.DIGIT_NUMBERS,
]
