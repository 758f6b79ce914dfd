"""From a proposal to a reading: sorts the phrases by what they are for, and gives the commands in their order."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from deskhand.catalog.cells import Value
from deskhand.definition.domains import Definition, Domain
from deskhand.understanding import commands as c
from deskhand.understanding.consent import SUMMARIES, is_consent
from deskhand.understanding.proposal import Phrase, Proposal
from deskhand.understanding.reading import Context, Reading
from deskhand.understanding.validation import changes, details, names, times, values
from deskhand.understanding.validation.alternatives import together
from deskhand.understanding.validation.answers import in_context
from deskhand.understanding.validation.days import day_asked_about, days_slot
from deskhand.understanding.validation.evidence import Evidence, overlap
from deskhand.understanding.validation.items import alone, divided, drop_total, each_of_two, one_each, share_details
from deskhand.understanding.validation.mending import mended
from deskhand.understanding.validation.occasions import occasions, other_part_of_day

# The moves that are commands as they stand.
TALK: dict[str, type[c.Command]] = {
    "restart": c.StartOver, "resume": c.Resume, "greet": c.Greet, "chat": c.Chat, "thank": c.Thank, "no": c.No,
    "wait": c.Wait, "repeat": c.Repeat, "drop": c.Drop, "identity": c.AskIdentity, "person": c.GetPerson,
    "find": c.FindBooking, "change": c.Change, "cancel": c.Cancel, "bye": c.Leave,
}  # fmt: skip
TASK: dict[str, type[c.TaskCommand]] = {
    "list": c.ListRows, "more": c.More, "choose": c.Pick, "free": c.AskFree, "total": c.AskTotal, "book": c.Book,
}  # fmt: skip
_NEW_REQUESTS = frozenset({"want", "book", "list", "free", "total", "hours"})
_AGAINST = (c.No, c.Wait, c.Drop, c.Repeat, c.AskQuestion, c.AskColumn, c.AskTotal)
_WITH_CONSENT = (c.Greet, c.Chat, c.Thank, c.Leave)


def validate(definition: Definition, message: str, context: Context, proposal: Proposal) -> Reading:
    proposal = in_context(definition, message, context, proposal)
    if "restart" in proposal.moves:  # The new wishes lean on nothing that was said before.
        context = replace(context, values={}, rows={}, windows={}, times=())
    evidence = Evidence(definition, message, context, mended(definition, message, context, proposal))
    commands = _unless_answered(evidence, list(_Sorted(evidence).commands()))
    if evidence.is_change and not context.references:  # "My booking from last week" wishes for no day.
        commands = [one for one in commands if not (isinstance(one, c.Clarify) and one.doubt == "past")]
    if context.awaiting in SUMMARIES and not context.recorded and _consents(evidence, commands):
        return Reading((c.Yes(unmixed=True), *(command for command in commands if isinstance(command, _WITH_CONSENT))))
    return Reading(tuple(commands), tuple(evidence.refused))


def _unless_answered(evidence: Evidence, commands: list[c.Command]) -> list[c.Command]:
    """Before the customer is told that there is no such thing, the business's answers may say that there is."""
    only_asks = evidence.proposal.questions == ((0, len(evidence.message)),) and evidence.proposal.moves == {"list"}
    has_filter = any(isinstance(one, c.Filter) for one in commands)
    if only_asks and not has_filter and evidence.definition.answers.find(evidence.message):
        commands = [one for one in commands if not isinstance(one, c.ListRows)]
    unknown = [command for command in commands if names.is_unknown(evidence, command)]
    if unknown and evidence.proposal.moves == {"chat"}:  # A name in a story is no request.
        return [command for command in commands if command not in unknown]
    is_order = any(isinstance(command, c.SetDetail) for command in commands)
    if not unknown or is_order or not evidence.definition.answers.find(evidence.message):
        return commands
    rest = [one for one in commands if one not in unknown and not isinstance(one, c.ListRows | c.Begin | c.AskQuestion)]
    return [*rest, c.AskQuestion(evidence.message)]


def _consents(evidence: Evidence, commands: Sequence[c.Command]) -> bool:
    context, summary, message = evidence.context, evidence.context.awaiting or "", evidence.message
    repeated = {"book": c.Book, "change": c.Change, "cancel": c.Cancel}[summary]
    news = [
        one
        for one in commands
        if not isinstance(one, (c.Yes, repeated, *_WITH_CONSENT)) and not _is_held(evidence, one)
    ]
    backed = not news and not evidence.refused and any(isinstance(one, (c.Yes, repeated)) for one in commands)
    if len(message.split()) > 1 and any(isinstance(one, _AGAINST) for one in commands):
        return False
    for phrase in reversed(evidence.proposal.phrases) if backed and context.domain else ():
        message = message[: phrase.span[0]] + message[phrase.span[1] :]
    return is_consent(evidence.definition.language, message, summary, backed, context.repeated)


def _is_held(evidence: Evidence, command: c.Command) -> bool:
    context = evidence.context
    match command:
        case (
            c.SetDetail(domain=domain, slot=slot, value=value)
            | c.Filter(domain=domain, target=slot, operator="is", values=(value,))
        ):
            return domain == context.domain and context.values.get(domain, {}).get(slot) == value
        case c.Pick(domain=domain, row=c.RowName(labels=(label,))):
            return (
                domain == context.domain
                and evidence.definition.domains[domain].label_of(context.rows.get(domain)) == label
            )
    return False


class _Sorted:
    """A message's phrases, as wishes, as things asked about, and as what tells which booking is meant."""

    def __init__(self, evidence: Evidence) -> None:
        self._evidence, proposal, context = evidence, evidence.proposal, evidence.context
        self._moves = moves = proposal.moves
        domains = evidence.definition.domains
        name = proposal.domain or context.domain or (next(iter(domains)) if len(domains) == 1 else None)
        self._domain = domains.get(name or "")
        has_reference = any(phrase.target == (None, "ref") for phrase in proposal.phrases)
        self._answers_lookup = context.awaiting == "lookup" and (has_reference or not moves & _NEW_REQUESTS)
        looks_up = bool(moves & {"find", "cancel"} and not moves & {"book", "change", "add"}) or self._answers_lookup
        has_details = any(self._purpose(phrase) == "book" and phrase.sign == "is" for phrase in proposal.phrases)
        only_asks = bool(proposal.asked or moves & {"compare", "details"}) and "book" not in moves and not has_details
        self._wishes: list[Phrase] = []
        self._subjects: list[Phrase] = []
        self._hints: list[Phrase] = []
        for phrase in proposal.phrases:
            is_own = phrase.target.domain is None and phrase.target.name in (*details.FIELDS, "note")
            if phrase.target == (None, "ref") or (
                not is_own and (phrase.sign == "old" or (looks_up and "change" not in moves))
            ):
                self._hints.append(phrase)
            elif not is_own and self._is_subject(phrase, only_asks):
                self._subjects.append(phrase)
            else:
                self._wishes.append(replace(phrase, sign="is") if phrase.sign == "about" else phrase)
        evidence.proposal = replace(
            proposal, phrases=tuple(sorted([*self._wishes, *self._subjects, *self._hints], key=lambda p: p.span))
        )

    def _purpose(self, phrase: Phrase) -> str | None:
        if phrase.target.domain is None:
            return "label" if phrase.target.name == "pick" else None
        slot = self._evidence.definition.domains[phrase.target.domain].slots.get(phrase.target.name)
        return slot.purpose if slot else "search"

    def _is_subject(self, phrase: Phrase, only_asks: bool) -> bool:
        """What is asked about still narrows the search, where the question is about something else of it."""
        proposal, purpose = self._evidence.proposal, self._purpose(phrase)
        if phrase.sign != "about":
            return phrase.sign in ("is", "further") and (
                (purpose == "label" and only_asks) or (purpose == "book" and self._is_day_of_hours(phrase))
            )
        if self._moves & {"free", "total"} and not (purpose == "label" and only_asks):
            return False
        if purpose == "search" and not any(overlap(phrase.span, span) for span in proposal.questions):
            return not (
                self._moves & {"list", "compare", "details"}
                or proposal.extreme
                or (proposal.asked and phrase.target not in proposal.asked)
            )
        return True

    def _is_day_of_hours(self, phrase: Phrase) -> bool:
        """One that follows the question's end is a wish: "Are you open at Easter? We'd like the 27th"."""
        return self._moves == {"hours"} and "?" not in self._evidence.message[: phrase.span[0]]

    def commands(self) -> Iterator[c.Command]:
        moves, domain = self._moves, self._domain
        yield from (kind() for move, kind in TALK.items() if move in moves)
        if "yes" in moves:
            yield c.Yes()
        yield from self._named_booking()
        if domain and (
            "want" in moves or (self._evidence.context.domain not in (None, domain.name) and not self._hints)
        ):
            yield c.Begin(domain.name)
        yield from self._items()
        yield from self._questions()
        if domain:
            picks = any(self._purpose(phrase) == "label" and phrase.sign != "not" for phrase in self._wishes)
            for move, kind in TASK.items():
                if move == "free" and move in moves:
                    yield c.AskFree(domain.name, self._evidence.grammar.asks_soonest(self._evidence.message))
                elif move in moves and not (move == "choose" and picks):
                    yield kind(domain.name)
        elif moves & {"want", *TASK}:
            yield c.AskServices()

    def _check(self, evidence: Evidence, phrase: Phrase) -> list[c.Command]:
        domain = evidence.definition.domains.get(phrase.target.domain or "", self._domain)
        return [] if phrase in evidence.swallowed else values.on_phrase(evidence, domain, phrase)

    def _items(self) -> Iterator[c.Command]:
        evidence, domain, proposal = self._evidence, self._domain, self._evidence.proposal
        domains, marked = evidence.definition.domains, {phrase.target for phrase in proposal.phrases}
        items: list[list[c.Command]] = [
            [
                values.on_implied(
                    evidence, domains[target.domain or ""], domains[target.domain or ""].slots[target.name], value
                )
                for target, value in proposal.implied.items()
                if target not in marked
            ]
        ]
        adds = "add" in self._moves and all(phrase.sign != "further" for phrase in self._wishes)
        for number, phrases in enumerate(divided(evidence, self._wishes)):
            if number:
                adds |= not any(items)
                items += [[]] * any(items)
            own = alone(evidence, phrases, self._wishes)
            for phrase in phrases:
                items[-1] += self._check(own, phrase)
        if domain and len(items) == 1:
            adds &= not changes.only_lengthens(evidence, domain, self._wishes, items[0])
            items[0] += other_part_of_day(evidence, domain, items[0]) if adds else one_each(evidence, domain, items[0])
            items = each_of_two(evidence, domain, self._wishes, items[0])
            items[0] += self._replaced_rows(domain, items[0])
        share_details(items)
        if domain and len(items) == 1:
            items = occasions(evidence, domain, items[0])
        if domain:
            drop_total(domain, items)
        for number, item in enumerate(items):
            about = next(
                (command.domain for command in item if isinstance(command, c.TaskCommand)), domain and domain.name
            )
            # The first thing of another domain is no further item.
            before = {one.domain for some in items[:number] for one in some if isinstance(one, c.TaskCommand)}
            if about and ((number and about in before) or (adds and not number and about in evidence.context.values)):
                yield c.AddItem(about, "after" in self._moves)
            yield from self._in_time(together(evidence, item))

    def _replaced_rows(self, domain: Domain, item: Sequence[c.Command]) -> list[c.Command]:
        """The old row of "swap Acorn for Wren", which tells which of several items is meant."""
        evidence, label = self._evidence, domain.label
        if not label or domain.name not in evidence.context.rows or not any(isinstance(one, c.Pick) for one in item):
            return []
        old = (one for one in self._hints if one.sign == "old" and one.target == (domain.name, label.name))
        labels = tuple(name for one in old for name in names.row_name(evidence, domain, one).labels)
        new = {name for one in item if isinstance(one, c.Pick) and one.row for name in one.row.labels}
        return [c.Filter(domain.name, label.name, "not", labels)] if labels and new.isdisjoint(labels) else []

    def _in_time(self, commands: list[c.Command]) -> list[c.Command]:
        if not self._domain or not (doubt := times.impossible_start(self._evidence, self._domain)):
            return commands
        return [*(one for one in commands if not (isinstance(one, c.SetDetail) and one.slot == doubt.slot)), doubt]

    def _named_booking(self) -> Iterator[c.Command]:
        evidence, known = self._evidence, dict[str, Value]()
        reference = row = name = None
        for phrase in self._hints:
            domain = evidence.definition.domains.get(phrase.target.domain or "", self._domain)
            if phrase.target == (None, "ref"):
                reference = reference or details.reference_of(evidence, phrase)
            elif domain and self._purpose(phrase) == "label":
                row, name = names.row_name(evidence, domain, phrase), phrase.target.domain or name
            elif domain and phrase.target.domain:
                aside = replace(evidence, taken={}, refused=[], swallowed=set())
                found = values.on_phrase(aside, domain, phrase)
                known |= {one.slot: one.value for one in found if isinstance(one, c.SetDetail)}
                name = domain.name
        is_about_one = self._moves & {"find", "change", "cancel"} or self._answers_lookup
        name = name or (evidence.proposal.domain if len(evidence.definition.domains) > 1 else None)
        if reference or (is_about_one and (row or known or name)):
            yield c.NameBooking(reference, name, row, known)

    def _questions(self) -> Iterator[c.Command]:
        evidence, domain, proposal = self._evidence, self._domain, self._evidence.proposal
        if "hours" in self._moves:
            yield c.AskHours(evidence.message, day_asked_about(evidence))
        named = [phrase for phrase in self._subjects if domain and self._purpose(phrase) == "label"]
        rows = tuple(names.row_name(evidence, domain, phrase) for phrase in named if domain)
        for span in proposal.questions:
            inside = tuple(
                row for phrase, row in zip(named, rows, strict=True) if overlap(phrase.span, span) and row.labels
            )
            meant = inside or tuple(row for row in rows if row.labels)
            yield c.AskQuestion(evidence.message[slice(*span)], domain.name if domain else None, meant)
        if domain and domain.table:
            yield from self._of_rows(domain, named, rows)

    def _of_rows(self, domain: Domain, named: Sequence[Phrase], rows: tuple[c.RowName, ...]) -> Iterator[c.Command]:
        evidence, proposal = self._evidence, self._evidence.proposal
        outside = [p for p in self._subjects if not any(overlap(p.span, span) for span in proposal.questions)]
        # "A mountain bike" names no row, and narrows the search instead.
        for phrase, row in zip(named, rows, strict=True):
            if phrase in outside and phrase.target.domain and not row.labels:
                yield from names.on_row(evidence, domain, phrase)
        rows = tuple(row for row in rows if row.labels or row.position is not None)
        about: dict[str, Value] = {}
        for phrase in outside:
            if self._purpose(phrase) == "search" and phrase.target.domain == domain.name:
                aside = replace(evidence, taken={}, refused=[])
                found = (
                    one.values[0]
                    for one in values.on_phrase(aside, domain, phrase)
                    if isinstance(one, c.Filter) and one.values
                )
                about.setdefault(_column(domain, phrase.target.name), next(found, evidence.said(phrase)))
        asked = [_column(domain, target.name) for target in proposal.asked if target.domain == domain.name]
        columns = tuple(column for column in dict.fromkeys([*asked, *about]) if column in domain.public)
        if proposal.extreme and proposal.extreme[0].domain == domain.name and not rows[1:]:
            yield c.Sort(domain.name, _column(domain, proposal.extreme[0].name), proposal.extreme[1])
        elif "compare" in self._moves or proposal.extreme:
            extreme = (_column(domain, proposal.extreme[0].name),) if proposal.extreme else ()
            yield c.Compare(domain.name, rows, columns or extreme)
            return
        held = evidence.context.values.get(domain.name, {})
        total = domain.total if domain.name in evidence.context.rows and not rows else None
        if total and total.per and columns == (total.column,) and held.keys() >= set(total.per):
            yield c.AskTotal(domain.name)  # "How much will that be?", once there is a sum to work out.
        if columns or "details" in self._moves or (rows and not self._moves and any(p in outside for p in named)):
            yield c.AskColumn(domain.name, columns, rows, about, evidence.message)
        length = days_slot(domain) or domain.length_slot
        is_price = domain.total is not None and columns == (domain.total.column,)
        if is_price and length and (rows or not total) and (domain.name, length.name) in evidence.taken:
            yield c.AskTotal(domain.name)  # "How much is the chipper for 3 days?"


def _column(domain: Domain, name: str) -> str:
    return domain.slots[name].column or name if name in domain.slots else name
