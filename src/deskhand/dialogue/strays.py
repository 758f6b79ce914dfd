"""Makes the best of commands that a tracker got nearly right. It adds no value, and never makes a yes a consent."""

import re
from dataclasses import replace
from difflib import get_close_matches

from deskhand.bookings.reasons import limit_fault
from deskhand.definition.domains import Domain
from deskhand.definition.slots import Slot
from deskhand.dialogue.exchange import Exchange
from deskhand.dialogue.steps.items import parts_of
from deskhand.dialogue.steps.wishes import labels_described
from deskhand.language.grammar.values import Party
from deskhand.language.text import fold, key, singular, spaced, words
from deskhand.understanding import commands as c

_CLAUSE = re.compile(r"(?:[^.,;!?，。；！？]|(?<=\d)[.,](?=\d))+")


def sift(exchange: Exchange) -> None:
    read = exchange.commands
    for step in (
        _no_such_booking, _one_name, _whole_notes, _trade_noun, _own_domain, _no_preference, _price_aside, _item_first
    ):  # fmt: skip
        exchange.commands = step(exchange)
    exchange.answered |= exchange.commands != read and bool(exchange.last.orders)


def is_empty(exchange: Exchange, text: str) -> bool:
    """Whether words ask nothing of anybody, as "she" and "my son" do not."""
    language = exchange.definition.language
    return not language.content(text) or isinstance(language.grammar.read(text, "party", exchange.now), Party)


def _clause_of(exchange: Exchange, text: str) -> str | None:
    whole = re.compile(re.escape(text) if not text.isascii() else rf"(?<!\w){re.escape(text)}(?!\w)")
    return next((clause.strip() for clause in _CLAUSE.findall(exchange.message) if whole.search(clause)), None)


def _no_such_booking(exchange: Exchange) -> list[c.Command]:
    """With no booking to be meant, "make it 6:45" corrects the request in hand, or else begins one."""
    commands, state = exchange.commands, exchange.state
    names = [one for one in commands if isinstance(one, c.NameBooking)]
    if exchange.has(c.StartOver) and not exchange.bookings and not any(name.reference for name in names):
        return [one for one in commands if not isinstance(one, c.NameBooking | c.Change | c.Cancel | c.No)]
    if not exchange.has(c.Change, c.FindBooking) or exchange.has(c.Cancel) or exchange.bookings or state.lookup:
        return commands
    if any(name.reference for name in names):
        return commands
    task = state.tasks.get(state.domain or "")
    is_in_hand = task is not None and bool(task.values or task.row or task.windows)
    rest = [one for one in commands if not isinstance(one, c.NameBooking | c.FindBooking | c.Change)]
    if exchange.definition.contact:  # One from another conversation may be meant, unless it is just like this one.
        is_own = is_in_hand and bool(names) and exchange.has(c.Change) and all(_fits(exchange, n) for n in names)
        return [*rest, c.Change()] if is_own else commands
    if not exchange.has(c.Change):
        rest += [c.SetDetail(n.domain, *value) for n in names if n.domain for value in n.values.items()]
    if not any(isinstance(one, c.SetDetail | c.SetEnd | c.Filter | c.Pick) for one in rest):
        return commands
    if not is_in_hand:
        exchange.say("taken_as_new")
        rest = [*(c.Pick(n.domain, n.row) for n in names if n.domain and n.row and n.row.labels), *rest]
    return rest


def _fits(exchange: Exchange, name: c.NameBooking) -> bool:
    domain, task = exchange.about(exchange.state.domain or "")
    held = {domain.label_of(item.row) for item in exchange.state.items(domain.name)}
    is_its_row = not name.row or not held.isdisjoint(name.row.labels)
    return name.domain in (None, domain.name) and is_its_row and name.values.items() <= task.values.items()


def _trade_noun(exchange: Exchange) -> list[c.Command]:
    """To want "a physio" of a physio describes no row."""
    commands: list[c.Command] = []
    for one in exchange.commands:
        if isinstance(one, c.Describe):
            domain, language = exchange.definition.domains[one.domain], exchange.definition.language
            own = _nouns(domain) | set(map(singular, words(f"{exchange.definition.name} {domain.description}")))
            if set(map(singular, language.content(one.text))) <= own and not labels_described(
                exchange, domain, one.text
            ):
                one = c.Begin(one.domain)
        elif isinstance(one, c.Pick) and one.row and len(one.row.labels) > 1:  # Nor is "a tabel" a part of a name.
            nouns = _nouns(exchange.definition.domains[one.domain])
            one = c.Begin(one.domain) if get_close_matches(fold(one.row.said), nouns, 1, 0.8) else one
        elif isinstance(one, c.Filter) and _names_trade(exchange.definition.domains[one.domain], one):
            one = c.Begin(one.domain)
        commands.append(one)
    return commands


def _names_trade(domain: Domain, wish: c.Filter) -> bool:
    """Whether it wants a kind that no row has, and with which the domain's description ends: "a study room"."""
    slot = domain.slots.get(wish.target)
    kinds = domain.vocabulary(slot) if slot and slot.role == "kind" and wish.operator == "is" else None
    said = key(str(wish.values[0])) if wish.values else ""
    return bool(kinds and len(said) > 1 and not kinds.exact(said) and key(domain.description).endswith(said))


def _one_name(exchange: Exchange) -> list[c.Command]:
    """The customer has one name. Another, such as a child's, is kept for the staff as a note."""
    names = [one.value for one in exchange.commands if isinstance(one, c.GiveContact) and one.field == "name"]
    if not names or exchange.state.lookup or exchange.has(c.NameBooking, c.FindBooking, c.Cancel):
        return exchange.commands
    own, held = max(names, key=lambda name: " " in name), exchange.state.customer.get("name")
    meant = _name_meant(exchange, held, own) if held else own
    commands: list[c.Command] = []
    for one in exchange.commands:
        if not isinstance(one, c.GiveContact | c.SetDetail) or one.value not in names:
            commands.append(one)
        elif one.value == own and meant:
            commands.append(replace(one, value=meant))
        elif isinstance(one, c.GiveContact) and fold(one.value) not in words(meant or ""):
            clause = _clause_of(exchange, one.value)
            if not clause or len(words(clause)) > 1:  # A word that stands alone, such as "Right", tells them nothing.
                commands.append(c.Note(clause or one.value))
    return commands


def _name_meant(exchange: Exchange, held: str, given: str) -> str | None:
    """The customer's name from now on, or None if `given` is somebody else's."""
    parts, is_one_word = held.split(), " " not in given
    if is_one_word and (near := get_close_matches(fold(given), list(map(fold, parts)), 1, 0.7)):
        return " ".join(given if fold(part) == near[0] != fold(given) else part for part in parts)
    has_other_details = any(isinstance(one, c.GiveContact) and one.field != "name" for one in exchange.commands)
    if exchange.has(c.No, c.Change) or fold(given) == fold(held) or (has_other_details and not is_one_word):
        return given
    return None if exchange.has(c.AddItem) or (is_one_word and len(parts) > 1) else given


def _whole_notes(exchange: Exchange) -> list[c.Command]:
    """The pieces of one clause are one note, and a note that is nearly a clause is all of it."""
    pieces: dict[str, list[str]] = {}
    for note in (one for one in exchange.commands if isinstance(one, c.Note)):
        pieces.setdefault(_clause_of(exchange, note.text) or note.text, []).append(note.text)
    notes = []
    for clause, texts in pieces.items():
        start, end = min(map(clause.index, texts)), max(clause.index(text) + len(text) for text in texts)
        is_all = not exchange.definition.language.content(f"{clause[:start]} {clause[end:]}")
        if not is_empty(exchange, clause[start:end]):
            notes.append(c.Note(clause if is_all else clause[start:end]))
    return [*(one for one in exchange.commands if not isinstance(one, c.Note)), *notes]


def _own_domain(exchange: Exchange) -> list[c.Command]:
    """Values that answer the open question are for its booking, unless the message speaks of something else."""
    last, domains = exchange.last, exchange.definition.domains
    tasks = [one for one in exchange.commands if isinstance(one, c.TaskCommand)]
    names = {one.domain for one in tasks}
    if not last.domain or not last.asked or len(names) != 1 or last.domain in names:
        return exchange.commands
    own, other = domains[last.domain], domains[names.pop()]
    if not all(isinstance(one, c.SetDetail | c.Begin | c.Book) for one in tasks) or _is_named(exchange, other):
        return exchange.commands
    details = [one for one in tasks if isinstance(one, c.SetDetail)]
    slots = [_like(own, other.slots[one.slot], one) for one in details]
    if None in slots or own.slots.get(last.asked) not in slots:
        return exchange.commands
    moved = (c.SetDetail(own.name, slot.name, one.value) for one, slot in zip(details, slots, strict=True) if slot)
    return [*(one for one in exchange.commands if one not in tasks), *moved]


def _is_named(exchange: Exchange, domain: Domain) -> bool:
    return not _nouns(domain).isdisjoint(map(singular, words(exchange.message)))


def _nouns(domain: Domain) -> set[str]:
    return set(map(singular, words(" ".join([spaced(domain.name), *domain.synonyms]))))


def _like(domain: Domain, slot: Slot, detail: c.SetDetail) -> Slot | None:
    """The booking slot that holds the same kind of thing."""
    if slot.type in ("date", "time"):
        return domain.date_slot if slot.type == "date" else domain.time_slot
    alike = (own for own in domain.having("book") if own.name == slot.name or (own.role and own.role == slot.role))
    return next((own for own in alike if own.suits(detail.value) and not limit_fault(own, detail.value)), None)


def _no_preference(exchange: Exchange) -> list[c.Command]:
    """At a list, "I don't mind" leaves the choice to us, whichever slot it was taken to be about."""
    last = exchange.last
    match [one for one in exchange.commands if isinstance(one, c.TaskCommand) and not isinstance(one, c.Book)]:
        case [c.Filter(domain=name, target=target, operator="any") as shrug] if name == last.domain:
            domain, task = exchange.about(name)
            is_wish = target in task.values or any(one.target == target for one in task.filters.all_conditions)
            is_wish |= last.phase == "pick" and not set(words(spaced(target))).isdisjoint(words(exchange.message))
            is_start = target in (slot.name for slot in (domain.date_slot, domain.time_slot) if slot)
            if last.phase in ("pick", "times") and not is_wish and (last.phase == "times" or not is_start):
                return [c.Pick(name) if one is shrug else one for one in exchange.commands]
    return exchange.commands


def _price_aside(exchange: Exchange) -> list[c.Command]:
    """To ask what another row would cost, once a booking is settled, changes nothing of that booking."""
    commands, last = exchange.commands, exchange.last
    if last.phase not in ("book", "change", "contact") or not last.domain:
        return commands
    domain, own = exchange.definition.domains[last.domain], parts_of(commands, last.domain)[0]
    held = {domain.label_of(item.row) for item in exchange.state.items(domain.name)}
    named = [one.row for one in own if isinstance(one, c.Pick) and one.row and one.row.labels]
    named += [row for one in own if isinstance(one, c.AskColumn) and exchange.has(c.AskTotal) for row in one.rows]
    asks = exchange.has(c.AskTotal) or any(
        isinstance(one, c.AskColumn) and not one.rows and set(map(domain.role_of, one.columns)) == {"price"}
        for one in own
    )
    others = tuple(row for row in named if held.isdisjoint(row.labels))
    if not asks or not others or exchange.has(c.Book, c.Change, c.No, c.AddItem):
        return commands
    values = {one.slot: one.value for one in own if isinstance(one, c.SetDetail)}
    return [*(one for one in commands if one not in own), c.AskTotal(domain.name, others, values)]


def _item_first(exchange: Exchange) -> list[c.Command]:
    """In "two in the Heron", the value is for the item that is named after it."""
    commands = exchange.commands
    picks = [one for one in commands if isinstance(one, c.Pick) and one.row]
    if len(picks) != 1 or exchange.has(c.AddItem) or not _names_item(exchange, picks[0]):
        return commands
    return [*picks, *(one for one in commands if one not in picks)]


def _names_item(exchange: Exchange, pick: c.Pick) -> bool:
    domain, labels = exchange.definition.domains[pick.domain], pick.row.labels if pick.row else ()
    items = exchange.state.items(pick.domain) if exchange.state.others.get(pick.domain) else []
    return any(domain.label_of(item.row) in labels for item in items)
