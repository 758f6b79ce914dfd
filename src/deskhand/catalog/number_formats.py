"""A spreadsheet's number as its cell shows it: 46.9 as £46.90, and 1632960001 as 01632 960001."""

import re
from decimal import ROUND_HALF_UP, Decimal

_PIECE = re.compile(r'"([^"]*)"|\\(.)|\[\$([^\]-]*)[^\]]*\]|\[[^\]]*\]|[_*].|([0#?.,]+)|(.)')
_LARGEST = 1e15


def shown(number: float, code: str) -> str | None:
    """None for a format that is no plain number, such as a fraction, or one that depends on a condition."""
    if not 0 <= number < _LARGEST or re.search(r"\[[<>=]", code):
        return None
    pieces: list[tuple[str, bool]] = []
    value = Decimal(f"{number:.15g}")
    for quoted, escaped, currency, digits, other in _PIECE.findall(code.split(";")[0]):
        if other and re.match("[A-Za-z/@]", other):
            return None
        value *= 100 if other == "%" else 1
        pieces.append((digits or quoted + escaped + currency + other, bool(digits)))
    masks = [text for text, is_mask in pieces if is_mask]
    if not masks or masks[-1].endswith(",") or (len(masks) > 1 and (value % 1 or re.search("[.,]", "".join(masks)))):
        return None
    filled = iter([_decimal(value, masks[0])] if len(masks) == 1 else _groups(int(value), masks))
    return "".join(next(filled) if is_mask else text for text, is_mask in pieces).strip()


def _decimal(value: Decimal, mask: str) -> str:
    units, _, places = mask.partition(".")
    rounded = value.quantize(Decimal(10) ** -min(len(places), 10), ROUND_HALF_UP)
    whole, _, fraction = format(rounded, ",f" if "," in units else "f").partition(".")
    fraction = fraction.rstrip("0").ljust(places.count("0"), "0")
    return whole.zfill(units.count("0")) + (f".{fraction}" if fraction else "")


def _groups(number: int, masks: list[str]) -> list[str]:
    """Digits fill a mask such as "00000 000000" from the right."""
    digits, groups = str(number), []
    for mask in reversed(masks[1:]):
        digits, group = digits[: -len(mask)], digits[-len(mask) :]
        groups.append(group.zfill(mask.count("0")))
    return [digits.zfill(masks[0].count("0")), *reversed(groups)]
