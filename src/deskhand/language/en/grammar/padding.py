"""Words at the edge of a phrase that leave its value as it is. What a bound such as "after" does is not read here."""

from deskhand.language.grammar.composition import KINDS
from deskhand.language.grammar.rules import Rules

rules = Rules()

rules.words("HEDGE", "about around approx approximately roughly maybe perhaps say like just only exactly probably")
rules.add("BEFORE", "round|prob|probs|likely; i|we think|guess|suppose; most likely")
rules.add("AFTER", "now|really|tho|though; i|we think|guess|suppose; if possible")
rules.add(
    "BEFORE",
    "HEDGE; for|please|ideally|preferably|possibly|hopefully|ok|okay|um|er|actually|is|its|be|circa|of|to;"
    "it is; lets say; round about; make it|that; how|what about; as? near|close to; at least|most; up to; upto;"
    "at the? latest|earliest",
)
rules.add(
    "AFTER",
    "ish|please|thanks|only|maybe|perhaps|ideally|preferably|probably|roughly|approx|exactly|instead|then|again;"
    "or so|thereabouts; as possible; thank you; at least|most; at? the? latest|earliest; max|maximum|tops",
)

_WHEN_BEFORE = (
    "on|at|by|from|after|before|until|till|since|during|towards|toward|starting|beginning|sometime|anytime|straight;"
    "some|any time; no|not? later|earlier|sooner than; not before|after|until; right|shortly;"
    "on or after|before|around|about; as of|from; A_LITTLE after|before"
)
_WHEN_AFTER = "onwards|onward|sometime|anytime; some|any time; or|and later|earlier|after|before|sooner"
rules.add("BEFORE_DATE", f"{_WHEN_BEFORE}; in|over; one|any|some|a day in|of?; all day")
rules.add("BEFORE_DATE", "ARRIVING; LEAVING; date|dates; w e f; wef; the whole of; whole of; all of?")
rules.add("AFTER_DATE", "ARRIVING; LEAVING; on")
rules.add("AFTER_DATE", f"{_WHEN_AFTER}; all day")
rules.add("BEFORE_TIME", f"{_WHEN_BEFORE}; gone|nearly")
rules.add("AFTER_TIME", f"{_WHEN_AFTER}; sharp|prompt|start|slot; on the dot; local|your time; gmt|bst; until late")

_AMOUNT_BEFORE = (
    "under|over|below|above|max|maximum|min|minimum|nearly|almost|all|<|>|=|≤|≥; a? total|maximum|minimum of;"
    "no|not|nothing? more|less|fewer than|then; no|not more; no|not|nothing over|above|under|below"
)
_AMOUNT_AFTER = (
    "minimum|min|total|altogether|+|plus; in total|all; all together;"
    "or|and more|less|fewer|under|over|above|below|up|better"
)
for kind in ("PARTY", "COUNT", "LENGTH", "MONEY"):
    rules.add(f"BEFORE_{kind}", _AMOUNT_BEFORE)
    rules.add(f"AFTER_{kind}", _AMOUNT_AFTER)
for kind in ("PARTY", "COUNT", "LENGTH"):
    rules.add(f"BEFORE_{kind}", "HEDGE the; the? same")
rules.add(
    "BEFORE_PARTY",
    "we are|r; were|im; ill be; there|it|we will be; there are|is; well|therell|itll be; theres; a? table",
)
rules.add("BEFORE_PARTY", "a? room|booking|reservation for")
rules.add("AFTER_PARTY", "sharing|staying|coming|joining; in a cot|crib|highchair")
rules.add("BEFORE_LENGTH", "stay|staying|lasting|those|these; a short|quick")
rules.add("AFTER_LENGTH", "in a row; running|straight|getaway; b and b")
rules.add("AFTER_LENGTH", "long|stay|hire|session|slot|rental|away|break|trip|stopover|visit|accommodation")
rules.add("BEFORE_MONEY", "my|our|a? budget; within|at|from; cheaper than")
rules.add("AFTER_MONEY", "budget; all in")

for kind in map(str.upper, KINDS):
    rules.add(f"BEFORE_{kind}", "BEFORE")
    rules.add(f"AFTER_{kind}", "AFTER")
