"""Days that have names. A `FEAST` is a function from a setting and a year to the days that its name may mean."""

from collections.abc import Callable
from datetime import date, timedelta
from functools import lru_cache

from dateutil.easter import easter

from deskhand.language.grammar import almanac
from deskhand.language.grammar.almanac import SUNDAY, Month, day_of, sole
from deskhand.language.grammar.base import Setting
from deskhand.language.grammar.rules import Rules
from deskhand.language.grammar.values import Day, Window

rules = Rules()

Feast = Callable[[Setting, int], list[date | None]]
_MONDAY, _THURSDAY = 0, 3


def _fixed(month: int, day: int) -> Feast:
    return lambda _, year: [date(year, month, day)]


def _from_easter(days: int) -> Feast:
    return lambda _, year: [easter(year) + timedelta(days)]


def _nth(nth: int, weekday: int, month: int) -> Feast:
    return lambda s, year: [almanac.nth_weekday(almanac.whole_month(s.today, Month(month, year)), weekday, nth)]


def _after_thanksgiving(days: int) -> Feast:
    return lambda _, year: [almanac.coming(date(year, 11, 22), _THURSDAY) + timedelta(days)]


def _by_region(feasts: dict[str, Feast]) -> Feast:
    """Elsewhere the day is not known. With no region, it may be any of them."""

    def days(setting: Setting, year: int) -> list[date | None]:
        region = (setting.region or "").upper()
        return [
            day for places, feast in feasts.items() if region in ["", *places.split()] for day in feast(setting, year)
        ]

    return days


rules.means(
    "FEAST",
    {
        "christmas day?": _fixed(12, 25),
        "christmas eve": _fixed(12, 24),
        "boxing day; st|saint stephens day": _fixed(12, 26),
        "new years|year|yrs eve; nye|hogmanay": _fixed(12, 31),
        "new years|year|yrs day": _fixed(1, 1),
        "burns night": _fixed(1, 25),
        "st|saint? valentines|valentine day|night?": _fixed(2, 14),
        "st|saint? patricks|paddys day; st|saint patricks|paddys": _fixed(3, 17),
        "april fools day?": _fixed(4, 1),
        "st|saint davids day": _fixed(3, 1),
        "international? womens day": _fixed(3, 8),
        "cinco de mayo": _fixed(5, 5),
        "bastille day": _fixed(7, 14),
        "all saints day?": _fixed(11, 1),
        "remembrance sunday": _nth(2, SUNDAY, 11),
        "waitangi day?": _fixed(2, 6),
        "groundhog day": _fixed(2, 2),
        "earth day": _fixed(4, 22),
        "st|saint georges day": _fixed(4, 23),
        "st|saint andrews day": _fixed(11, 30),
        "australia day": _fixed(1, 26),
        "anzac day": _fixed(4, 25),
        "juneteenth": _fixed(6, 19),
        "canada day": _fixed(7, 1),
        "veterans|armistice|remembrance day": _fixed(11, 11),
        "columbus day; indigenous peoples day": _nth(2, _MONDAY, 10),
        "black friday": _after_thanksgiving(1),
        "cyber monday": _after_thanksgiving(4),
        "halloween": _fixed(10, 31),
        "bonfire night; guy fawkes night?": _fixed(11, 5),
        "pancake day|tuesday; shrove tuesday; mardi gras": _from_easter(-47),
        "ash wednesday": _from_easter(-46),
        "mothering sunday": _from_easter(-21),
        "palm sunday": _from_easter(-7),
        "maundy thursday": _from_easter(-3),
        "good|easter friday": _from_easter(-2),
        "easter|holy saturday": _from_easter(-1),
        "easter sunday|day": _from_easter(0),
        "easter monday": _from_easter(1),
        "whitsun|pentecost; whit sunday": _from_easter(49),
        "mothers day": _by_region({"GB IE": _from_easter(-21), "US CA AU NZ IN ZA SG": _nth(2, SUNDAY, 5)}),
        "fathers day": _by_region({"GB IE US CA IN ZA SG": _nth(3, SUNDAY, 6), "AU NZ": _nth(1, SUNDAY, 9)}),
        "thanksgiving day?; thanks giving day?": _by_region({"US": _nth(4, _THURSDAY, 11), "CA": _nth(2, _MONDAY, 10)}),
        "labor|labour day": _by_region({"US CA": _nth(1, _MONDAY, 9)}),
        "memorial day": _by_region({"US": _nth(-1, _MONDAY, 5)}),
        "may day": _by_region({"GB IE": _nth(1, _MONDAY, 5), "US CA AU NZ IN ZA SG": _fixed(5, 1)}),
        "independence day": _by_region({"US": _fixed(7, 4)}),
        "mlk day?; martin luther king jr? day": _nth(3, _MONDAY, 1),
        "presidents day": _nth(3, _MONDAY, 2),
    },
)
# Easter is a weekend where it stands alone, and the Sunday in "the week after Easter".
rules.means("FEAST", {"easter": _from_easter(0), "new year|years": _fixed(1, 1)}, cost=2)


@rules.on("HOLIDAY", "this|next? FEAST of? YEAR?")
def _holiday(setting: Setting, feast: Feast, year: int | None) -> Day | None:
    if year:
        days = feast(setting, year)
    else:
        pairs = zip(feast(setting, setting.today.year), feast(setting, setting.today.year + 1), strict=True)
        days = [this if this and this >= setting.today else following for this, following in pairs]
    return day_of(setting, *days) if days else None


rules.add("HOLIDAY", "YEAR FEAST", lambda s, year, feast: _holiday(s, feast, year), cost=1)


@lru_cache(maxsize=64)
def _public_holidays(region: str, year: int) -> list[date]:
    import holidays

    try:
        # The library gives the United Kingdom as a whole only the days that all its countries share.
        calendar = holidays.country_holidays(region, "ENG" if region == "GB" else None, (year, year + 1))
    except NotImplementedError:
        return []
    return sorted(calendar)


@rules.on("HOLIDAY", "the|this|next? MONTH? bank|public holiday WEEKDAY?")
def _bank_holiday(setting: Setting, month: int | None, weekday: int | None) -> Day | None:
    """The next one. A month that has two gives both."""
    listed = _public_holidays(setting.region.upper(), setting.today.year) if setting.region else []
    days = [day for day in listed if day >= setting.today and month in (None, day.month)]
    days = [day for day in days if weekday in (None, day.weekday())]
    return day_of(setting, *[day for day in days[: 2 if month else 1] if day.year == days[0].year]) if days else None


rules.add("DAY", "HOLIDAY")
rules.means("OF_TWO_HOLIDAYS", {"early|first": 0, "late|second": -1})


@rules.on("HOLIDAY", "the? OF_TWO_HOLIDAYS MONTH bank|public holiday")
def _early_or_late_holiday(setting: Setting, which: int, month: int) -> Day | None:
    listed = _public_holidays(setting.region.upper(), setting.today.year) if setting.region else []
    years = ([day for day in listed if (day.year, day.month) == (setting.today.year + n, month)] for n in (0, 1))
    meant = next((days[which] for days in years if len(days) == 2 and days[which] >= setting.today), None)
    return day_of(setting, meant) if meant else None


@rules.on("WEEKEND", "the? HOLIDAY long? weekend; the? WRITTEN_DAY weekend")
def _holiday_weekend(_: Setting, holiday: Day) -> Window | None:
    """The nearest weekend, with the holiday if that adjoins it."""
    if not (day := sole(holiday)):
        return None
    weekend = almanac.weekend_of(day - timedelta(2))
    if abs((weekend.last - easter(day.year)).days) < 2:
        return Window(weekend.first - timedelta(1), weekend.last + timedelta(1))
    return weekend if day.weekday() in (1, 2) else Window(min(weekend.first, day), max(weekend.last, day))


@rules.on("WINDOW", "this|next? easter YEAR?")
def _easter(setting: Setting, year: int | None) -> Window | None:
    sunday = _holiday(setting, _from_easter(0), year)
    return _holiday_weekend(setting, sunday) if sunday else None
