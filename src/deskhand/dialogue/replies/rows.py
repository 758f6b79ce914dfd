"""Offers rows, and answers questions from their cells."""

from collections.abc import Sequence

from deskhand.catalog.table import Query, Row
from deskhand.dialogue import acts as a
from deskhand.dialogue.phrases import Term
from deskhand.dialogue.replies.descriptions import Descriptions
from deskhand.dialogue.replies.voice import Voice
from deskhand.language.text import key, one_line, upper_first

_IN_A_SENTENCE = 2  # More rows than this get a line each.
_CLAUSES = 4  # in one sentence


def offer(voice: Voice, act: a.Offer, also: bool) -> str:
    """`also`: the reply has offered other times too."""
    rows, table = Descriptions(voice, act.domain, act.rates), voice.definition.domains[act.domain].table
    manner = "instead" if act.instead else "free" if act.free else None
    if len(act.rows) == 1:
        # "Certainly: Puffin: sea view" has a colon too many.
        row = rows.one(act.rows[0], "row" if manner or act.named else "row_alone", kind=not act.named)
        return voice.say(f"offer_one_{manner}" if manner else "offer_one", row=row, named=act.named, also=also)
    if act.named:
        return voice.say("offer_named", rows=[rows.one(row, kind=False) for row in act.rows], count=act.count)
    if not manner and len(act.rows) <= _IN_A_SENTENCE:
        return voice.say("offer_several", rows=rows.several(act.rows), count=act.count)
    template = f"offer_{manner or ('all' if table and table.count(Query()) == act.count else 'list')}"
    shown = rows.several(act.rows, "row" if voice.language.is_rewritten("offer_several") else "row_listed")
    first, last = map(voice.day, act.within) if act.within else ("", "")
    template = "offer_within" if act.within else template
    return voice.say(template, rows=shown, count=act.count, list=voice.lines(shown), also=also, first=first, last=last)


def which(voice: Voice, act: a.WhichRow) -> str:
    labels = _labels(voice, act.domain, act.rows)
    return voice.say("which_row", labels=labels) if labels[1:] else voice.say("shall_i_book_row", label=labels[0])


def chosen(voice: Voice, act: a.Chosen) -> str:
    return voice.say("chosen", labels=_labels(voice, act.domain, act.rows))


def best(voice: Voice, act: a.Best) -> str:
    words, labels = voice.words(act.domain), _labels(voice, act.domain, act.rows)
    if not (term := words.term_in(act.rows[0], act.column)):
        return tell(voice, act.domain, act.rows[0], [act.column])
    value = words.value(None, term.value)
    if quality := words.form("most" if act.descending else "least", term):
        phrase = words.phrase(term)
        return voice.say("best", quality=quality, labels=labels, value=value if phrase == words.entry(term) else phrase)
    return voice.say(
        "best_other",
        labels=labels,
        column=words.noun(act.column),
        is_noun=words.is_noun(act.column),
        value=value,
        descending=act.descending,
    )


def answer(voice: Voice, act: a.Tell) -> str:
    """A question about one yes-or-no column gets its yes or no first."""
    words = voice.words(act.domain)
    term = words.term_in(act.row, act.columns[0]) if len(act.columns) == 1 else None
    if term and isinstance(term.value, bool) and not voice.language.is_rewritten("tell", "fact_boolean"):
        return _verdict(voice, term.value, _claim(voice, act.domain, [act.row], term, holds=True))
    return tell(voice, act.domain, act.row, act.columns)


def tell(voice: Voice, domain: str, row: Row, columns: Sequence[str], label: str | None = None) -> str:
    """One sentence for the cells that can stand in one, and then the others as they are written."""
    is_one = label is None
    words, label = voice.words(domain), label or Descriptions(voice, domain).label(row)
    terms = {column: words.term_in(row, column) for column in columns}
    clauses, entries, prose = [], [], []
    for column, term in terms.items():
        if term is None:
            # Among many details, one that is not on file is not worth a mention.
            if len(columns) <= 2 or not any(terms.values()):
                clauses.append(voice.say("fact_missing", column=words.noun(column)))
        elif words.is_prose(term):
            prose.append(str(term.value))
        elif clause := words.clause(term):
            clauses.append(clause)
        else:
            entries.append(words.entry(term))
    if voice.language.is_rewritten("tell"):
        return voice.say(
            "tell", label=label, is_one=is_one, facts=[*clauses, *entries, *(text.rstrip(".。") for text in prose)]
        )
    runs = [clauses[start : start + _CLAUSES] for start in range(0, len(clauses), _CLAUSES)]
    if clauses or entries:
        first = voice.say(
            "tell", label=label, is_one=is_one, facts=runs.pop(0) if runs else [entries.pop(0).rstrip(".。")]
        )
    else:
        first = voice.sentence(voice.say("tell_words", label=label, text=prose.pop(0))) if prose else ""
    return voice.join(
        [first, *(voice.say("details", facts=run) for run in runs), *map(voice.sentence, entries + prose)]
    )


def tell_each(voice: Voice, act: a.TellEach) -> str:
    labels = _labels(voice, act.domain, act.rows)
    if len(act.rows) == 1 or voice.language.is_rewritten("tell"):
        return voice.join(tell(voice, act.domain, row, act.columns) for row in act.rows)
    cells = {column: [_detail(voice, act.domain, row, column) for row in act.rows] for column in act.columns}
    shared = [details[0] for details in cells.values() if len(set(details)) == 1]
    differing = [details for details in cells.values() if len(set(details)) > 1]
    listed = [
        voice.say("row_listed", label=label, details=[details[place] for details in differing])
        for place, label in enumerate(labels)
    ]
    parts = [
        voice.say("tell_each", list=voice.lines(listed)) if differing else "",
        voice.say("tell_shared", details=shared, count=len(act.rows)) if shared else "",
    ]
    return voice.join(parts) or voice.say("tell_same", labels=labels)


def _detail(voice: Voice, domain: str, row: Row, column: str) -> str:
    words = voice.words(domain)
    if not (term := words.term_in(row, column)):
        return voice.say("phrase_missing", column=words.noun(column))
    return voice.quoted(str(term.value).rstrip(".。")) if words.is_prose(term) else words.phrase(term)


def whether(voice: Voice, act: a.Whether) -> str:
    words, having, lacking = voice.words(act.domain), act.having, act.lacking
    term, count = words.term(act.column, act.value), act.count or len(having)
    if len(having) + len(lacking) == 1 and count <= 1:
        return _whether_one(voice, act.domain, (*having, *lacking)[0], term, bool(having))
    if not words.has_claim(term):
        labels = _labels(voice, act.domain, having) if lacking or count > len(having) else []
        said = voice.say("claim_that", labels=labels, count=count, more=count > len(having))
        return _verdict(voice, bool(having), said)
    claim = words.claim(term, holds=True, many=count > 1)
    if not having:
        return _verdict(voice, False, voice.say("claim_none", claim=claim, count=len(lacking)))
    if not lacking and count == len(having):
        return _verdict(voice, True, voice.say("claim_all", claim=claim, count=count))
    labels = _labels(voice, act.domain, having)
    template = "claim_some" if count > len(having) else "claim_rows"
    return _verdict(voice, True, voice.say(template, labels=labels, claim=claim, count=count))


def _whether_one(voice: Voice, domain: str, row: Row, asked: Term, holds: bool) -> str:
    words = voice.words(domain)
    if not (actual := words.term_in(row, asked.name)):
        return tell(voice, domain, row, [asked.name])
    if actual.kind == "boolean":
        if voice.language.is_rewritten("tell", "fact_boolean"):
            return tell(voice, domain, row, [asked.name])
        return _verdict(voice, holds, _claim(voice, domain, [row], actual, holds=True))
    if not words.has_claim(asked) or asked.kind == "number":
        return voice.join([voice.say("verdict", value=holds), tell(voice, domain, row, [asked.name])])
    said = _verdict(voice, holds, _claim(voice, domain, [row], asked, holds))
    return said if holds else voice.join([said, voice.sentence(words.clause(actual) or words.entry(actual))])


def quote(voice: Voice, act: a.Quote, alone: bool) -> str:
    """`alone`: no other rows answer differently, so a yes or a no holds for the whole question."""
    words, text = voice.words(act.domain), one_line(act.text)
    cells: Row = {act.column: text}
    term, labels = words.term_in(cells, act.column), _labels(voice, act.domain, act.rows)
    is_whole = all(key(row.get(act.column) or "") == key(text) for row in act.rows)
    if term and not words.is_prose(term):
        if term.kind == "boolean" or (words.has_claim(term) and words.is_list(act.column)):
            said = _claim(voice, act.domain, act.rows, term, holds=True)
            return _verdict(voice, term.value is not False, said) if alone else upper_first(said)
        if is_whole:
            if len(act.rows) == 1:
                return tell(voice, act.domain, act.rows[0], [act.column])
            label = voice.language.both(labels) or voice.say("all_rows")
            return tell(voice, act.domain, cells, [act.column], label)
    return voice.sentence(voice.say("tell_words", label=voice.language.both(labels), text=text) if labels else text)


def cannot_tell(voice: Voice, domain: str) -> str:
    """Names what can be told, where those headers can stand in a sentence."""
    words, told = voice.words(domain), voice.definition.domains[domain].tell
    return voice.say("cannot_tell", columns=[words.noun(column) for column in told if words.is_noun(column)])


def unsuited(voice: Voice, act: a.Unsuited) -> str:
    said = voice.say("unsuited", label=one_line(act.label))
    if not (act.domain and act.row):
        return said
    words = voice.words(act.domain)
    terms = filter(None, (words.term_in(act.row, column) for column in act.columns))
    facts = [words.clause(term) or words.entry(term) for term in terms]
    if not facts or voice.language.is_rewritten("unsuited"):
        return said
    return voice.say("unsuited_because", label=one_line(act.label), facts=facts)


def _labels(voice: Voice, domain: str, rows: Sequence[Row]) -> list[str]:
    return list(map(Descriptions(voice, domain).label, rows))


def _claim(voice: Voice, domain: str, rows: Sequence[Row], term: Term, holds: bool) -> str:
    """With no `rows`, it is said of them all."""
    words = voice.words(domain)
    if rows:
        claim = words.claim(term, holds, many=len(rows) > 1)
        return voice.say("claim_rows", labels=_labels(voice, domain, rows), claim=claim)
    if term.value is False:
        return voice.say("claim_none", claim=words.claim(words.term(term.name, True), True, many=False), count=0)
    return voice.say("claim_all", claim=words.claim(term, holds, many=True), count=0)


def _verdict(voice: Voice, is_yes: bool, sentence: str) -> str:
    return voice.say("answer_yes" if is_yes else "answer_no", sentence=sentence)
