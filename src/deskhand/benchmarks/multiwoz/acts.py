"""The acts of a recorded reply, where its release has none."""

import re

from deskhand.benchmarks.multiwoz.conventions import PLACEHOLDER

_ASKING = {
    "area": r"\barea|part of town",
    "pricerange": "price",
    "food": "food|cuisine",
    "day": r"\bday|\bdate",
    "time": "what time",
    "people": "how many (people|tickets|guests|seats)",
    "stay": "nights|how long|how many days",
    "departure": r"where.*(from|depart|leav)",
    "destination": r"destination|where.*(go|head|to\b)",
    "leaveat": r"(when|time).*(leave|depart)",
    "arriveby": r"(when|time).*arriv",
}


def derive_acts(domain: str | None, reply: str) -> list[str]:
    """A placeholder informs, and a question requests what it names."""
    acts = []
    for sentence in re.findall(r"[^.?!]+[.?!]?", reply.lower()):
        if not sentence.endswith("?"):
            acts += [f"{domain} nooffer none"] * bool(
                re.search(r"\b(no|not any|don't have|unable to find)\b", sentence)
            )
        elif re.search("anything else|something else|further", sentence):
            acts.append("general reqmore none")
        elif asked := [slot for slot, cue in _ASKING.items() if re.search(cue, PLACEHOLDER.sub("", sentence))]:
            acts += [f"{domain} request {slot}" for slot in asked]
        elif re.search("book|reserv", sentence):
            acts.append(f"{domain} offerbook none")
        acts += [f"{domain} inform {slot}" for slot in PLACEHOLDER.findall(sentence)]
    return list(dict.fromkeys(acts)) or ["general none none"]
