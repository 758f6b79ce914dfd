"""How many people: a `MEMBER` is one part of a party, and a `COMPANY` is a list of them."""

from deskhand.language.en.grammar import people
from deskhand.language.en.grammar.people import ADULT, CHILD, PERSON, Heads
from deskhand.language.grammar.base import Setting
from deskhand.language.grammar.rules import UNCLEAR, Rules
from deskhand.language.grammar.values import Party, Shift

rules = Rules(people.rules)

_SPEAKER = Heads(adults=1, speakers=1)
_ADULT_AGE = 18

rules.means("SPEAKER", {"me|myself|i|self; my self; yours truly": _SPEAKER})
rules.means("MEMBER", {"us|we two|both; both of us; the|a pair of us; ourselves": Heads(adults=2, speakers=1)})
rules.means(
    "MEMBER",
    {"a KIND_OF? couple; both of them": Heads(adults=2), "him|her|himself|herself": PERSON},
    cost=1,
    loose=True,
)
rules.means("MEMBER", {"POSSESSIVE? twins": CHILD.times(2), "POSSESSIVE? triplets": CHILD.times(3)})
rules.means("MEMBER", {"POSSESSIVE KIND_OF? parents|folks|grandparents; POSSESSIVE in laws": ADULT.times(2)})
rules.add(
    "MEMBER", "us SMALL", lambda _, count: Heads(others=count, speakers=1) if count > 1 else None, cost=1, loose=True
)
rules.add("MEMBER", "SPEAKER")

rules.words("TITLE", "mr mrs ms miss mx dr prof professor")
rules.add("SURNAME", "NAME; WORD", cost=2)
rules.means(
    "MEMBER", {"TITLE SURNAME SURNAME?": ADULT, "TITLE and TITLE SURNAME? SURNAME?": ADULT.times(2)}, loose=True
)

rules.add("A_HEAD", "ONE_HEAD")
rules.add("A_HEAD", "KIND_OF A_HEAD", lambda _, __, heads: heads, cost=1)
rules.add("SOME_HEADS", "HEADS; ONE_HEAD")
rules.add("SOME_HEADS", "KIND_OF SOME_HEADS", lambda _, __, heads: heads, cost=1)
rules.add("SOME_HEADS", "WORD HEADS", lambda _, __, heads: heads, cost=6)
rules.add("HOW_MANY", "WHOLE")
rules.means("HOW_MANY", {"a? couple of?; a pair of; both": 2})
rules.add("COUNTED", "HOW_MANY x? SOME_HEADS", lambda _, count, heads: heads.times(count))
rules.add("COUNTED", "HOW_MANY of? POSSESSIVE SOME_HEADS", lambda _, count, __, heads: heads.times(count))
rules.add("COUNTED", "POSSESSIVE HOW_MANY SOME_HEADS", lambda _, __, count, heads: heads.times(count))
rules.add("COUNTED", "SOME_HEADS x|:|= WHOLE", lambda _, heads, count: heads.times(count), loose=True)
rules.add("COUNTED", "a? single A_HEAD", loose=True)
rules.add("COUNTED", "a|an A_HEAD; a|an A_HEAD of mine|ours")
rules.add("COUNTED", "POSSESSIVE A_HEAD NAME?", lambda _, __, heads, ___: heads)
rules.add("COUNTED", "the? SMALL couple|couples", lambda _, count: ADULT.times(2 * count))
rules.add("COUNTED", "no HEADS", lambda *_: Heads())
rules.add("MEMBER", "COUNTED")
rules.add("MEMBER", "SMALL WORD", lambda _, count, __: PERSON.times(count), cost=8)

rules.add("AGE", "SMALL year|years|yr|yrs|y old|olds; SMALL yo|yos; SMALL y / o")
rules.add("AGE", "SMALL month|months|week|weeks old|olds", lambda *_: 0)
rules.add("AGES", "SMALL month|months|weeks|mths old?", lambda *_: (0,))
rules.add("AGES", "SMALL years|yrs? old?; AGE", lambda _, age: (age,))
rules.add("AGES", "SMALL and? AGES", lambda _, age, ages: (age, *ages) if len(ages) < 6 else None)


def _aged(age: int) -> Heads:
    return ADULT if age >= _ADULT_AGE else CHILD


rules.add(
    "MEMBER", "a|an|my|our|one AGE ONE_HEAD?", lambda _, age, heads: _aged(age).times(heads.total if heads else 1)
)
rules.add("MEMBER", "SMALL AGE HEADS?", lambda _, count, age, heads: _aged(age).times(count * (heads or PERSON).total))
rules.add("MEMBER", "my|our AGE twins", lambda _, age: _aged(age).times(2))
rules.add("MEMBER", "SMALL WORD WORD HEADS", lambda _, count, __, ___, heads: heads.times(count), cost=14, loose=True)
rules.add("MEMBER", "COUNTED under|over SMALL")
rules.add("MEMBER", "SMALL under SMALL s", lambda _, count, age: _aged(age - 1).times(count))


@rules.on("MEMBER", "COUNTED aged|age|ages|of AGES")
@rules.on("MEMBER", "COUNTED AGES", cost=2, loose=True)
def _with_ages(_: Setting, heads: Heads, ages: tuple[int, ...]) -> Heads | None:
    if len(ages) != heads.total or heads.adults:
        return None
    children = sum(age < _ADULT_AGE for age in ages)
    return Heads(adults=len(ages) - children, children=children)


@rules.on("MEMBER", "POSSESSIVE? HEADS aged|ages AGES; POSSESSIVE? HEADS who are AGES", cost=1)
def _by_their_ages(setting: Setting, _: object, heads: Heads, ages: tuple[int, ...]) -> Heads | None:
    """ "Our kids aged 7 and 11" are two, but those "aged 7" may be any number."""
    return _with_ages(setting, heads.times(len(ages)), ages) if len(ages) > 1 else None


rules.add("MEMBER", "POSSESSIVE? twins aged|age SMALL", lambda _, __, age: _aged(age).times(2))
rules.add("TOTAL", "x|a|the|all? WHOLE EVERYONE; the|all? WHOLE EVERYONE EVERYONE", lambda _, n, *__: PERSON.times(n))
rules.add("TOTAL", "POSSESSIVE? WHOLE KIND_OF? EVERYONE", lambda _, __, count, *___: PERSON.times(count), cost=1)
rules.add("TOTAL", "a|our|my|the? BAND of WHOLE EVERYONE?", lambda _, __, count, ___: PERSON.times(count))
rules.add("TOTAL", "a|our|my|the? BAND of WHOLE HEADS", lambda _, __, count, heads: heads.times(count), cost=1)
rules.add("TOTAL", "a|our|my|the? BAND of WHOLE WORD", lambda _, __, count, ___: PERSON.times(count), cost=8)
rules.add("TOTAL", "EVERYONE x|:|= WHOLE; BAND size is|of? WHOLE", lambda _, __, count: PERSON.times(count), loose=True)
rules.add("TOTAL", "SMALL BAND of SMALL", lambda _, groups, __, count: PERSON.times(groups * count))
rules.add("TOTAL", "we are|r WHOLE; were WHOLE", lambda _, count: PERSON.times(count), loose=True)
rules.means("TOTAL", {"a? single person; a person; a? solo|lone ONE_HEAD; single|sole occupancy": PERSON})
rules.means("TOTAL", {"a? twosome|duo; double occupancy": PERSON.times(2)})
rules.means("TOTAL", {"a? trio|threesome": PERSON.times(3), "a? foursome|fourball|quartet": PERSON.times(4)})

rules.add("LISTED", "MEMBER; A_HEAD")
rules.means("LISTED", {"parents|grandparents; in laws": ADULT.times(2)}, cost=1, loose=True)
rules.add("LISTED", "AGE", lambda _, age: _aged(age), cost=1)
rules.add("LISTED", "our? NAME", lambda _, name: None if name.endswith("s") else PERSON, cost=4, loose=True)
rules.add("NAMED", "WORD", lambda _, name: None if name.endswith("s") else PERSON, cost=4)
rules.add("NAMES", "NAMED")
rules.add("NAMES", "NAMED , NAMES; NAMED and NAMED", lambda _, first, rest: first.plus(rest))
# Beside the speaker, though not beside "two adults", a word that stands alone in small letters is a name.
rules.add("COMPANY", "SPEAKER and|, NAMES; NAMES and SPEAKER", lambda _, one, other: one.plus(other), cost=1)
rules.add("COMPANY", "NAMED , NAMED and NAMED", lambda *_: PERSON.times(3), loose=True)
rules.add("AND", "and|plus|+|with; and also; along|together with; as well as")


def _joined(_: Setting, first: Heads, *rest: Heads) -> Heads | None:
    heads = first.plus(rest[-1])
    return heads if heads.speakers < 2 else None


rules.add("COMPANY", "LISTED AND REST; TOTAL AND REST", _joined)
rules.add("COMPANY", "LISTED , REST; SPEAKER REST; COUNTED NEXT", _joined)
rules.add("COMPANY", "ONE_HEAD COMPANY", _joined, cost=4, loose=True)
rules.add("REST", "LISTED; COMPANY")
rules.means("REST", {"another|a person; my + 1": PERSON}, cost=1)
rules.add("REST", "TOTAL; TOTAL AND REST", lambda s, total, *rest: _joined(s, total, *rest) if rest else total, cost=2)
rules.add("NEXT", "MEMBER")
rules.add("NEXT", "MEMBER AND REST; MEMBER , REST; COUNTED NEXT", _joined)
rules.add("ADDED", "WHOLE more?", lambda _, count: PERSON.times(count))
rules.add("ADDED", "the WHOLE; WHOLE from work", lambda _, count: PERSON.times(count), loose=True)
rules.add("COMPANY", "SPEAKER and|with ADDED; LISTED plus|+ ADDED; COMPANY plus|+ ADDED", _joined, cost=1)
rules.add("COMPANY", "ADDED plus|+ ADDED; ADDED plus|+ REST", _joined, cost=1)
rules.add("COMPANY", "ADDED and REST", _joined, cost=3, loose=True)
rules.add("COMPANY", "SPEAKER AND WHOLE more HEADS", lambda _, me, __, count, heads: me.plus(heads.times(count)))

rules.add("WITH_ME", "im? bringing; i am bringing; ill bring; im? coming|going|travelling|traveling with")
rules.add("WITH_ME", "with", loose=True)


@rules.on("GATHERING", "WITH_ME REST")
def _accompanied(_: Setting, __: object, heads: Heads) -> Heads:
    return heads if heads.speakers else heads.plus(_SPEAKER)


rules.add("GATHERING", "COMPANY; TOTAL; COUNTED")
rules.add("GATHERING", "MEMBER", lambda _, heads: None if heads == _SPEAKER else heads)
rules.means("GATHERING", {"just|only for? me|myself; on my own; by myself; me only|alone; solo|alone": _SPEAKER})
rules.add("GATHERING", "SPEAKER", loose=True)
rules.means(
    "GATHERING",
    {
        "single; i am? alone; i|im? travel|travelling|traveling|coming|dining|eating alone|solo": _SPEAKER,
        "with? nobody|noone else; with? no one else; little old me; on? my tod": _SPEAKER,
        "on his|her own; by himself|herself": ADULT,
        "couple; a? pair": ADULT.times(2),
    },
    cost=2,
    loose=True,
)
rules.add("SIZE", "TOTAL")
rules.add("SIZE", "WHOLE", lambda _, count: PERSON.times(count))


@rules.on("GATHERING", "SIZE including|incl|inc|counting REST; COUNTED including|incl|inc|counting REST")
def _including(_: Setting, whole: Heads, part: Heads) -> Heads | None:
    if part.total > whole.total:
        return None
    return Heads(whole.total - part.children, part.children) if part.children else whole


rules.add(
    "GATHERING",
    "TOTAL SMALL of them|whom|us|which are|is? a? SOME_HEADS",
    lambda s, whole, count, heads: _including(s, whole, heads.times(count)),
    loose=True,
)
rules.add("GATHERING", "SIZE not including|counting SPEAKER", lambda _, heads, me: heads.plus(me))


@rules.on("GATHERING", "SIZE COMPANY; TOTAL COUNTED")
def _spelt_out(_: Setting, whole: Heads, parts: Heads) -> Heads | None:
    """ "Four of us, two adults and two children"."""
    return parts if parts.total == whole.total else None


rules.add("GATHERING", "COMPANY so? TOTAL; COMPANY so|= SIZE", lambda s, parts, whole: _spelt_out(s, whole, parts))


@rules.on("A_PARTY", "COUNTED COMPANY", cost=-3)
def _twice_told(_: Setting, whole: Heads, parts: Heads) -> object:
    """ "Six children, three boys and three girls" may be six or twelve."""
    is_other_age = (parts.children and not whole.children) or (parts.adults and whole.children)
    return UNCLEAR if whole.total == parts.total and not is_other_age and not parts.speakers else None


@rules.on("PARTY", "GATHERING")
def _party(_: Setting, heads: Heads) -> Party | None:
    if not heads.total:
        return None
    return Party(heads.total, None if heads.others else heads.adults or None, heads.children or None)


rules.add("A_PARTY", "PARTY")
rules.add("A_PARTY", "x|the|a? WHOLE; WHOLE x", lambda _, count: Party(count), loose=True)
rules.add("A_PARTY", "SPREAD EVERYONE; SPREAD HEADS")
rules.add("A_PARTY", "SPREAD; a? BAND of SPREAD", lambda _, *parts: parts[-1], loose=True)

rules.add("SOMEONE", "EVERYONE", lambda *_: 1)
rules.add("SOMEONE", "SOME_HEADS", lambda _, heads: heads.total or None)
rules.add("HEAD_SHIFT", "MANY MORE SOMEONE", lambda _, count, sign, __: Shift(count * sign))
rules.add("HEAD_SHIFT", "MANY SOMEONE MORE", lambda _, count, __, sign: Shift(count * sign))
rules.add("HEAD_SHIFT", "ADD MANY? SOMEONE", lambda _, sign, count, __: Shift((count or 1) * sign))
rules.add("A_PARTY", "HEAD_SHIFT")
rules.add("A_PARTY", "BARE_SHIFT", loose=True)
