"""The nouns for those who may be in a party, and for what may come along with them."""

from typing import NamedTuple

from deskhand.language.grammar.rules import Rules

rules = Rules()


class Heads(NamedTuple):
    adults: int = 0
    children: int = 0
    others: int = 0  # Of no stated age.
    speakers: int = 0

    @property
    def total(self) -> int:
        return self.adults + self.children + self.others

    def plus(self, other: "Heads") -> "Heads":
        return Heads(*(mine + theirs for mine, theirs in zip(self, other, strict=True)))

    def times(self, count: int) -> "Heads":
        return Heads(self.adults * count, self.children * count, self.others * count)


ADULT, CHILD, PERSON, NOBODY = Heads(adults=1), Heads(children=1), Heads(others=1), Heads()

_ANYONE = "guest visitor player passenger rider diner member traveller traveler attendee participant"


def _nouns(heads: Heads, regular: str, singular: str = "", plural: str = "") -> None:
    rules.words("ONE_HEAD", f"{regular} {singular}", heads)
    rules.words("HEADS", " ".join(f"{noun}s" for noun in regular.split()) + f" {plural}", heads)


_nouns(
    ADULT,
    "adult grownup senior pensioner oap student friend mate pal colleague coworker client partner girlfriend "
    "boyfriend husband fiance fiancee spouse mum mom dad mother father parent grandparent aunt auntie uncle gran nan "
    "nana grandma grandad granddad grandpa grandmother grandfather neighbour neighbor guy lad bloke gent teacher "
    "driver carer flatmate roommate housemate teammate date manager assistant fella bestie chum mam mama papa grampa "
    "stepmum stepmom stepdad stepmother stepfather godmother godfather bride groom bridesmaid employee associate "
    "worker contractor engineer cyclist walker hiker golfer",
    "wife wifey missus mrs hubby gf bf boss man woman lady gentleman buddy granny nanny mummy mommy daddy",
    "wives men women ladies gentlemen buddies",
)
_nouns(
    CHILD,
    "kid toddler infant teen teenager junior youngster newborn grandkid pupil minor kiddie kiddo tot tween godchild",
    "child baby grandchild",
    "children childs childrens babies grandchildren",
)
_nouns(
    PERSON,
    "son daughter boy girl sis bro sister brother sibling cousin niece nephew grandson granddaughter stepson "
    "stepdaughter godson goddaughter classmate relative companion other",
    _ANYONE,
)
rules.means("ONE_HEAD", {"grown up; co worker; other|better half; significant other": ADULT, "little one": CHILD})
rules.means("HEADS", {"grown ups; co workers": ADULT, "little|young|small ones": CHILD})
rules.add("ONE_HEAD", "ONE_HEAD in law", lambda *_: ADULT)
rules.means("HEADS", {"a|ad|adt|big": ADULT, "c|ch|chd|small": CHILD}, cost=3, loose=True)
_nouns(
    NOBODY,
    "dog cat pet pup kitten doggo pooch hound labrador lab spaniel terrier collie retriever poodle cockapoo whippet "
    "greyhound lurcher beagle pug dachshund bulldog pram buggy pushchair stroller wheelchair highchair",
    "puppy doggy",
    "puppies doggies",
)
rules.means("ONE_HEAD", {"high chair; booster seat": NOBODY, "plus one": ADULT}, cost=2)
rules.means("HEADS", {"high chairs; booster seats": NOBODY})

# These count the whole party, and so nothing that follows them is added without an "and".
rules.words("EVERYONE", "people person persons peoples seat seats head heads cover covers place places folks crew")
rules.words("EVERYONE", " ".join(f"{noun}s" for noun in _ANYONE.split()))
rules.add("EVERYONE", "of us|them|you; in total|all; in? the|our|my party|group; in person; total|altogether")
rules.add("EVERYONE", "p|pp|top|tops; top table", loose=True)

rules.words(
    "KIND_OF",
    "old older elder eldest oldest elderly young younger youngest little small big teenage best good close school work "
    "lady gentleman baby adult grown female male twin other new dear lovely disabled step guide great ex "
    "retired married",
)
rules.words("POSSESSIVE", "my our his her their the your")
rules.words("BAND", "family fam families party parties group groups team teams table class")
rules.add("BAND", "whole|entire BAND; KIND_OF BAND", cost=1)
# No number of these is a number of people.
rules.words("THING", "room rooms bed beds bedroom bedrooms table tables car cars van vans star stars bag bags set sets")
rules.words("THING", "co company everyone everybody gang staff rest crowd club bike luggage gear kit cot entourage")
