"""One spelling for the slots, values and placeholders that releases and systems write in many ways."""

import re
from collections.abc import Mapping
from functools import cache
from pathlib import Path

import yaml

from deskhand.benchmarks.multiwoz.dialogues import DOMAINS, Belief
from deskhand.definition.slots import DONTCARE

_LISTS = yaml.safe_load(Path(__file__).with_suffix(".yaml").read_text("utf-8"))
_CLASSES: Mapping[str, str] = {
    name.replace("*", f"{owner}_"): kind
    for kind, names in _LISTS["placeholders"].items()
    for name in names
    for owner in (*DOMAINS, "hospital", "police", "value")
}
_SPELLINGS: Mapping[tuple[str, str], str] = {
    (kind, other): value
    for kind, values in _LISTS["spellings"].items()
    for value, others in values.items()
    for other in others
}
_KINDS = {
    **dict.fromkeys(("departure", "destination"), "name"),
    **dict.fromkeys(("leave", "arrive"), "time"),
    **dict.fromkeys(("parking", "internet"), "facility"),
}
_UNSET = ("", "not mentioned", "none")
_CLOCK = re.compile(r"(?:by |aft?er )?(\d\d?)(?: ?: ?(\d\d)|(?<=\d\d)(\d\d))? ?(?:([ap])\.?m)?[.,?]?")
# A plural's ending is dropped with the placeholder.
PLACEHOLDER = re.compile(r"\[([\w\s]+)\](?:-?e?s)?")


def slot_name(name: str) -> str:
    bare = name.lower().replace(" ", "").removeprefix("book")
    return {"leaveat": "leave", "arriveby": "arrive"}.get(bare, bare)


@cache
def slot_value(slot: str, written: str) -> str:
    value, kind = written.strip().lower(), _KINDS.get(slot, slot)
    if re.fullmatch(r"do ?n(?:o|')?t ?care", value):
        return DONTCARE
    if kind == "name":
        value = re.sub(r" ?& ?", " and ", value).replace(" '", "'")
    if kind == "time" and (clock := _CLOCK.fullmatch(value)):
        hours = int(clock[1]) % 12 + 12 if clock[4] == "p" else int(clock[1])
        return f"{hours:02}:{clock[2] or clock[3] or '00'}"
    return _SPELLINGS.get((kind, value), value)


def normalise_state(state: Belief) -> dict[str, dict[str, str]]:
    """The five domains, without what is unset."""
    normal = {
        domain: {
            slot_name(slot): slot_value(slot_name(slot), value)
            for slot, value in values.items()
            if value.strip().lower() not in _UNSET
        }
        for domain, values in state.items()
        if domain in DOMAINS
    }
    return {domain: values for domain, values in normal.items() if values}


def placeholder_class(name: str) -> str:
    """Empty for a placeholder that the standard scorer does not know, and therefore drops."""
    return _CLASSES.get(name.lower(), "")


def placeholder_classes(response: str) -> list[str]:
    return [kind for name in PLACEHOLDER.findall(response) if (kind := placeholder_class(name))]
