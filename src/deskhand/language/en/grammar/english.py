"""The English grammar as a whole, with what the words round a value say of it."""

import re
from datetime import datetime
from typing import Literal

from deskhand.language.en.grammar.tokens import Tokeniser
from deskhand.language.en.inflection import is_plural
from deskhand.language.grammar.base import Setting
from deskhand.language.grammar.composition import ComposedGrammar
from deskhand.language.grammar.rules import Rules
from deskhand.language.grammar.values import DayPart, Kind, Moment, Quantity
from deskhand.language.text import fold, singular, words

_REACH = 40
_STRICT = r"(?:after|aftr|past|beyond|before|befor|b4|prior to|ahead of|(?:later|earlier|sooner) than)\b"
_STRICT_START = re.compile(rf"(?:(?:not|no|any|some|time|day|sometime|anytime|just|only|on|or) ){{0,3}}{_STRICT}")
_STRICT_END = re.compile(rf"\b{_STRICT}(?: the)?\W*$")
# "On or after" and "can't do anything before" allow the day itself. "Not until after" does not.
_RELAXED = re.compile(
    rf"\b(?:or|(?:not?|nothing|never|can'?t|cannot|\w+n't)(?: (?!until|till?\b)\w+){{0,3}}) {_STRICT}\W*$"
)
_BOUND = re.compile(r"\b(?:(?P<low>not? (?:earlier|less|fewer) than|at least)|not? (?:later|more) than|at most) +$")
_LIMIT = re.compile(
    r"\b(?:(?P<low>over|above|more than|upwards of|minimum(?: of)?)|under|below|(?:less|fewer) than|up to) +$"
)
# With one of these in its sentence, "over £50" may be what is ruled out.
_TURNING = re.compile(r"\b(?:not?|none|nothing|never|cannot|cant|dont|wont|anything|too|avoid|without|if)\b|n't\b")
_DENIED = re.compile(r"\b(?:without|with no|no need (?:for|of))(?: (?:an?|any|the))? +$")
_SENTENCE_END = re.compile(r"[.!?](?!\d)")
_CHOICE = re.compile(r"/|\b(?:or|either|otherwise|else|failing that)\b")
_EVENING_TRADE = re.compile(
    r"\b(?:restaurant|table(?! tennis| football)|dinner|dining|supper|bistro|brasserie|pizzeria|steakhouse|curry"
    r"|(?<!nail )(?<!brow )(?<!lash )(?<!juice )(?<!coffee )(?<!dry )bar|pub|nightclub|(?:night|comedy|jazz) club"
    r"|cocktail|karaoke|theatre|theater|cinema|movie|comedy|concert|gig|(?:a|the) show|bowling)s?\b"
)
_ANY_BOUND = re.compile(
    r"\b(?:aft|bef|b4|by|from|frm|since|past|beyond|prior|ahead|within|until|til|up ?to|through|thru|onward"
    r"|earli|late|soon|start|begin|least|most|max|min|deadline|due|once|any|between|in time|ready|back)|[<>+]"
)
_END = re.compile(
    r"\b(?:(?P<first>arr|arriv\w*|check(?:ing)?[ -]?in|reach\w*|get(?:s|ting)? (?:in|there|here|to you)|land\w*"
    r"|from|start\w*|begin\w*|commenc\w*)|(?P<last>check(?:ing)?[ -]?out)"
    r"|to|until|till?|through|thru|leav\w*|dep\w*|out|home|back|return\w*|end\w*|finish\w*|off|go\w*|by|stay\w*|for)\b"
    r"|[.!?;,]|\d"
)
_CLAUSE_END = re.compile(r"[.!?;,]|\b(?:but|so)\b")
_UNTIL = re.compile(r"\b(?:until+|'?till?|through|thru)\b(?: (?:to|the|this|next))* *$")
_UNTIL_START = re.compile(r"(?:up )?(?:until+|'?till?|through|thru) ")
# "Put it off until Friday" and "we can't come until Friday" tell when it begins.
_PUT_OFF = re.compile(
    r"\b(?:postpon|delay|defer|push|mov|shift|wait|reschedul|rearrang)\w*|\b(?:put|off|leave it|away|busy)\b"
    r"|\b(?:not|cannot|cant|dont|wont|nothing)\b|n't\b"
)
_KEEPING = re.compile(r"\b(?:keep\w*|extend\w*|(?<!my )(?<!our )(?<!the )stay(?:ing)?|(?:hang|hold)\w* on ?to)\b")
_GIVING_BACK = re.compile(
    r"\b(?:extend\w*(?: \w+){0,4} to|(?:bring|drop|giv|hand|tak)\w*(?: \w+){0,3} back"
    r"|return(?:ing)?(?: it| them| the \w+)"
    r"|(?<!we )leav(?:e|ing)(?! it)|we leave|go(?:ing)? home)(?: (?:on|by|the|this|next|until|till?))* *$"
)
_CHANGE = re.compile(
    r"\b(?:(?P<earlier>(?:bring|brought|pull)\w*(?: \w+){0,3} forward(?: by)?|earlier by)"
    r"|(?P<later>(?:put|push|mov|shift|knock|set)\w*(?: \w+){0,3} (?:back|off|on)(?: by)?|later by"
    r"|(?:postpon|delay|defer)\w*(?: \w+){0,3} by)"
    r"|(?P<longer>(?:extend|lengthen)\w*(?: \w+){0,3} by|extend(?: it)?(?: for)?)"
    r"|(?P<shorter>(?:shorten|reduc|cut)\w*(?: \w+){0,4} by)) *$"
)
_WAYS: tuple[Literal["later", "earlier", "longer", "shorter"], ...] = ("later", "earlier", "longer", "shorter")
_ADDED_BEFORE = re.compile(
    r"\b(?:add(?:ing)?(?: on| in)?|include|tag on|also(?: stay| have| keep it)?"
    r"|(?:extra|another|additional) (?:night|day),?)(?: (?:on|for|the))* *$"
)
_ADDED_AFTER = re.compile(r"(?: (?:night|nite))?,? (?:as ?well|too|also)\b(?! \w)")
_SOONEST = re.compile(
    r"\b(?:earliest|soonest|asap|how soon|as soon as|(?:first|next) (?:available|free|slot|appointment|opening))\b"
)
_COMING_OR_GOING = re.compile(
    r"\b(?:arr|arriv\w*|check\w*[ -]?(?:in|out)|reach\w*|gets? (?:in|there|here)|getting|land\w*|from|start\w*|begin\w*"
    r"|until|till?|through|thru|leav\w*|dep|depart\w*|onwards?|first|late|nights|days|weeks?|weekend|fortnight)\b"
)
_NUMBER = r"(?:\d+|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|\w+teen|twenty)"
# A count of these has the speaker in it already.
_HEAD_COUNT = rf"{_NUMBER} ?(?:people|persons?|ppl|pax|adults?|seats?|tickets?|places?|of us)\b"
_EACH = re.compile(rf"\b{_NUMBER}(?: (?:people|adults|guests|of us))? (?:(?:in|for|to) each|per (?!night|day)|apiece)")
_COUNTED = re.compile(rf"\b{_HEAD_COUNT}|^\W*{_NUMBER}\W*$|\b(?:party|group|family) of {_NUMBER}\b", re.IGNORECASE)
_NEW_CLAUSE = re.compile(
    r"(?:,? (?:and|plus|&)|,) +(?:(?:i|we)(?=['’]| +[a-z])|(?:my|our|one)(?: \w+){1,2}"
    r"(?= (?:is|has|was|needs|wants|likes|loves|uses|prefers|would|can|does)\w*\b(?! (?:also )?(?:com|join|stay))))",
    re.IGNORECASE,
)
_OBJECT = re.compile(rf"(?<=\w )me,? +(?={_HEAD_COUNT})", re.IGNORECASE)
_WITH = re.compile(r"\bwith +$", re.IGNORECASE)
_OWN = re.compile(r"(?:my|our) ", re.IGNORECASE)
_AFTERTHOUGHT = re.compile(r"\W*(?:(?:yes|yeah|yep|oh|ah|ok|okay|sure)\W+)*(?:and|plus)(?: also)? +", re.IGNORECASE)
_TOTAL = re.compile(rf"\b{_NUMBER}(?: \w+)? (?:of (?:us|them)|(?:in )?total|in all|altogether)\b")
_EXACT: dict[Kind, re.Pattern[str]] = {
    "date": re.compile(r"\d(?:st|nd|rd|th|[-/]\d| ?(?:jan|feb|ma[ry]|apr|ju[nl]|aug|sep|oct|nov|dec))"),
    "time": re.compile(r"^ *(?:like|say|about|around) "),
    "party": _TOTAL,
}
_LED_TOTAL = re.compile(
    rf"\b(?:for|of|are|be|is|so|\w+['’](?:s|re))(?: (?:just|only|about))? (?:{_HEAD_COUNT}|{_NUMBER})$"
)
_NOUNS_OF_OTHERS: dict[Kind, re.Pattern[str]] = {
    "party": re.compile(r"(?:(?:one|1) (?:room|night)|\w+[ -](?:rooms|tables|nights|days|course|star))\b"),
    "length": re.compile(rf"{_HEAD_COUNT}|(?:one|1) room\b|\w+ (?:rooms|guests|kids|children)\b"),
}
_ADDITION = re.compile(r"\b(?:and|plus|also|with|bring\w*|but|actually|sorry|mean|no|now|make)\b|[&+]")
_PAST = re.compile(r"\b(?:was|were|came|went|had|did|last|since|stayed|visited|booked|loved|enjoyed)\b[^.!?,]*$")
_LINK = re.compile(r"\W*(?:and|n|plus|with|of|after|before|[&+])(?: (?:a|an|the|my|our|his|her|their))?\W*")
# "Three nights" and "good evening" say nothing of the hour.
_NO_PART = re.compile(rf"\b(?:{_NUMBER}|good|a|per|many|of|last)[ -](?:morning|afternoon|evening|night)s?\b")
_PART_SYMBOLS = frozenset({"PLAIN_PART", "PARTS", "MEAL", "tonight|tonights"})
_CORRECTION = re.compile(r"\W*(?:(?:oh|oops|no|sorry|wait|actually|i meant?|make (?:it|that)|scratch that)\b\W*)+")
# A length that tells how far off a day is. The bar stands at its end.
_DISTANCE = re.compile(
    r"^(?:\W?in \w+ (?:week|month)s?\||(?!for ).*(?:weeks?|fortnight)\|['’]? (?:today|tomorrow|time))"
)


class EnglishGrammar(ComposedGrammar):
    def __init__(self, rules: Rules) -> None:
        super().__init__(rules, Tokeniser(rules))

    def _read(self, phrase: str, kind: Kind, setting: Setting) -> Quantity | None:
        return super()._read(phrase, kind, setting) or self._spelt_out(phrase, kind, setting)

    def _spelt_out(self, phrase: str, kind: Kind, setting: Setting) -> Quantity | None:
        """Words that we cannot read may be settled by the next: "me and the kids, 3 in all", "payday, the 25th"."""
        vague, _, exact = phrase.rpartition(",")
        if not vague or any(map(str.isdigit, vague)) or super()._read(vague, kind, setting):
            return None
        found = super()._read(exact, kind, setting)
        return found if kind in _EXACT and _EXACT[kind].search(fold(exact)) else None

    def is_strict(self, text: str, start: int) -> bool:
        lead = fold(text[max(0, start - _REACH) : start])
        if own := _STRICT_START.match(fold(text[start : start + _REACH])):
            lead += own[0]
        bound = _STRICT_END.search(lead)
        return bound is not None and not _RELAXED.search(lead[: bound.end()].rstrip().removesuffix(" the"))

    def bound_after(self, before: str) -> Literal["at_least", "at_most"] | None:
        bound = _BOUND.search(fold(before[-_REACH:]))
        return None if not bound else "at_least" if bound["low"] else "at_most"

    def limit_at(self, text: str, start: int) -> Literal["at_least", "at_most"] | None:
        before, after = fold(text[max(0, start - 2 * _REACH) : start]), fold(text[start : start + 2 * _REACH])
        if not (limit := _LIMIT.search(before)):
            return None
        sentence = _SENTENCE_END.split(before)[-1] + _SENTENCE_END.split(after)[0]
        return None if _TURNING.search(sentence) else "at_least" if limit["low"] else "at_most"

    def does_without(self, before: str) -> bool:
        clause = _CLAUSE_END.split(fold(before[-2 * _REACH :]))[-1]
        return (denied := _DENIED.search(clause)) is not None and not _TURNING.search(clause[: denied.start()])

    def has_bound(self, text: str, span: tuple[int, int]) -> bool:
        return _ANY_BOUND.search(fold(text[max(0, span[0] - _REACH) : span[1] + _REACH // 2])) is not None

    def end_named(self, text: str, span: tuple[int, int]) -> Literal["first", "last"] | None:
        said, lead = fold(text[slice(*span)]), fold(text[max(0, span[0] - 2 * _REACH) : span[0]])
        clause = _CLAUSE_END.split(lead)[-1] + (until[0] if (until := _UNTIL_START.match(said)) else "")
        is_until = _UNTIL.search(clause) and (_KEEPING.search(clause) or not _PUT_OFF.search(clause))
        if is_until or _GIVING_BACK.search(clause):
            return "last"
        own = _END.match(said)
        before = list(_END.finditer(fold(text[max(0, span[0] - _REACH) : span[0]])))
        nearest = own if own and own.lastgroup else before[-1] if before else None
        return None if not nearest else "first" if nearest["first"] else "last" if nearest["last"] else None

    def change_named(self, before: str) -> Literal["later", "earlier", "longer", "shorter"] | None:
        change = _CHANGE.search(fold(before[-2 * _REACH :]))
        return next((way for way in _WAYS if change and change[way]), None)

    def adds_day(self, text: str, span: tuple[int, int]) -> bool:
        before, after = fold(text[max(0, span[0] - _REACH) : span[0]]), fold(text[span[1] : span[1] + _REACH])
        return bool(_ADDED_BEFORE.search(before) or _ADDED_AFTER.match(after))

    def asks_soonest(self, text: str) -> bool:
        return _SOONEST.search(fold(text)) is not None

    def number_of(self, noun: str, text: str) -> Literal["one", "several"] | None:
        forms = {word for word in words(text) if singular(word) == singular(noun)}
        return None if not forms else "several" if any(map(is_plural, forms)) else "one"

    def counts_each(self, text: str) -> bool:
        return _EACH.search(fold(text)) is not None

    def counts_all(self, count: str) -> bool:
        return "both" in words(count)

    def is_whole_stay(self, text: str, span: tuple[int, int]) -> bool:
        around = f"{text[max(0, span[0] - 2 * _REACH) : span[0]]} {text[span[1] : span[1] + 2 * _REACH]}"
        return not (_COMING_OR_GOING.search(fold(around)) or _COMING_OR_GOING.match(fold(text[slice(*span)])))

    def party_span(self, text: str, span: tuple[int, int]) -> tuple[int, int]:
        start, end = span
        if me := _OBJECT.match(text, start, end):  # "That works for me, 2 seats."
            start = me.end()
        for clause in _NEW_CLAUSE.finditer(text, start, end + _REACH):
            if clause.end() == end and _COUNTED.search(text[start : clause.start()]):
                end = clause.start()
        if _OWN.match(text, start) and (lead := _WITH.search(text, max(0, start - _REACH), start)):
            start = lead.start()
        return start, end

    def states_total(self, text: str, span: tuple[int, int]) -> bool:
        led = _LED_TOTAL.search(fold(text[max(0, span[0] - _REACH) : span[1]]))
        said = text[slice(*span)]
        return bool(_TOTAL.search(fold(said)) or (led and _COUNTED.match(said)))

    def adds_to_party(self, text: str, span: tuple[int, int]) -> bool:
        return bool(span[0] < _REACH and _AFTERTHOUGHT.fullmatch(text, 0, span[0]) and _OWN.match(text, span[0]))

    def counts_other(self, text: str, span: tuple[int, int], kind: Kind) -> bool:
        if kind == "length" and _DISTANCE.search(
            f"{fold(text[max(0, span[0] - 4) : span[1]])}|{fold(text[span[1] : span[1] + 9])}"
        ):
            return True
        nouns, said = _NOUNS_OF_OTHERS.get(kind), fold(text[slice(*span)])
        return bool(nouns and re.fullmatch(_NUMBER, said) and nouns.match(fold(text[span[0] : span[1] + _REACH])))

    def is_past(self, before: str) -> bool:
        return _PAST.search(fold(before[-_REACH:])) is not None

    def links(self, between: str) -> bool:
        return _LINK.fullmatch(fold(between)) is not None

    def adds(self, between: str) -> bool:
        return _ADDITION.search(fold(between)) is not None

    def joins(self, text: str) -> bool:
        return any(mark in text for mark in "&+") or not {"and", "plus"}.isdisjoint(words(text))

    def corrects(self, between: str) -> bool:
        return _CORRECTION.fullmatch(fold(between)) is not None

    def knows(self, word: str) -> bool:
        symbols = {symbol for token in self._tokenise(word, False) for symbol, _, _ in token.readings}
        return any(map(str.isdigit, word)) or bool(symbols - {"NAME"})

    def parts_of_day(self, text: str, now: datetime) -> list[DayPart]:
        text = _NO_PART.sub("", fold(text))
        parts = {
            text[token.start : token.end]
            for token in self._tokenise(text, False)
            if any(symbol in _PART_SYMBOLS for symbol, _, _ in token.readings)
        }
        meanings = (self.read(word, "time", now) for word in parts)
        times = (meaning.time if isinstance(meaning, Moment) else meaning for meaning in meanings)
        return [time for time in times if isinstance(time, DayPart)]

    def leads_to_one(self, before: str) -> bool:
        return fold(before[-_REACH:]).split()[-1:] in (["a"], ["an"])

    def leads_to_clock(self, before: str) -> bool:
        return fold(before[-_REACH:]).split()[-1:] in (["at"], ["@"])

    def offers_choice(self, between: str) -> bool:
        return _CHOICE.search(fold(between)) is not None

    def is_evening_trade(self, description: str) -> bool:
        return _EVENING_TRADE.search(fold(description)) is not None
