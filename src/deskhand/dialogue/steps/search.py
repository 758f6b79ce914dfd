"""The next step of a task that has no row: what to ask, what to offer, and what to relax."""

from dataclasses import replace

from deskhand.bookings.limits import limits
from deskhand.catalog.table import Condition, Query, Row, Table
from deskhand.definition.domains import Domain
from deskhand.definition.slots import HEAD_COUNTS, Slot
from deskhand.dialogue import acts as a
from deskhand.dialogue.exchange import Exchange
from deskhand.dialogue.slot_roles import is_head_count, is_single, party_slot, twin_of
from deskhand.dialogue.steps.allotment import ask_what_settles, is_allotted
from deskhand.dialogue.steps.free_times import days_asked
from deskhand.dialogue.steps.matches import Matches, matches_of
from deskhand.dialogue.steps.obstacles import explain_rows
from deskhand.dialogue.steps.questions import ask_row, ask_slot
from deskhand.dialogue.steps.requests import query_of
from deskhand.dialogue.steps.wishes import LISTED, labels_described, unsuited
from deskhand.dialogue.task import Task
from deskhand.understanding import commands as c

_PAGE = 5  # of more rows than can all be named
_OPTIONS = 4
_TIMES_ASKED = 2


def search(exchange: Exchange, domain: Domain, table: Table, task: Task) -> None:
    query = query_of(exchange, domain, task)
    if not table.count(query):
        return nothing_fits(exchange, domain, table, task)
    if slot := task.missing(domain, "search"):
        return ask_slot(exchange, domain, task, slot)
    matches = matches_of(exchange, domain, task)
    exchange.matches = matches.count
    if not matches.rows:
        return explain_rows(exchange, domain, task, matches.ruled_out)
    if task.mentioned and exchange.answered:
        return ask_row(exchange, domain, task)
    if is_allotted(exchange, domain, task) and ask_what_settles(exchange, domain, task, matches.rows[:LISTED]):
        return None
    if matches.count > LISTED and not task.offered and not exchange.has(c.ListRows, c.More):
        wondered = {column for one in exchange.commands if isinstance(one, c.AskColumn) for column in one.columns}
        slots = (s for s in domain.having("search") if s.column in wondered and s.name not in task.values)
        if slot := next(slots, None) or _narrowing_slot(domain, table, task, query):
            task.unanswered.append(slot.name)
            return ask_slot(exchange, domain, task, slot, matches.count if task.values else None)
    return offer(exchange, domain, task, matches)


def page_of(task: Task, matches: Matches) -> list[Row]:
    return matches.rows if matches.count <= LISTED else matches.rows[task.skipped :][:_PAGE] or matches.rows[:_PAGE]


def offer(exchange: Exchange, domain: Domain, task: Task, matches: Matches) -> None:
    heard, task.offered, task.mentioned = task.offered, page_of(task, matches), []
    is_known = exchange.last.phase == "pick" and exchange.last.domain == domain.name and heard == task.offered
    if is_known and not exchange.has(c.ListRows, c.AskFree, c.Yes):
        if not exchange.statements:
            exchange.say("noted")
    else:
        is_rough = matches.free and domain.date_slot and domain.date_slot.name in task.windows
        within = days_asked(exchange, domain, task) if is_rough else None
        exchange.say(a.Offer(domain.name, tuple(task.offered), matches.count, free=matches.free, within=within))
        if matches.free:
            _tell_least(exchange, domain, task)
    task.mentioned = task.offered if len(task.offered) == 1 else []
    ask_row(exchange, domain, task)


def _tell_least(exchange: Exchange, domain: Domain, task: Task) -> None:
    """A row that is free may still not be had for as short a time as the customer has in mind."""
    slot = domain.length_slot
    if slot and slot.min_column and slot.role in ("nights", "days") and slot.name not in task.values:
        least = ((row, limits(domain, row, slot)[0]) for row in task.offered)
        if rows := tuple((row, low) for row, low in least if isinstance(low, int | float) and low > 1):
            exchange.say(a.LeastLengths(domain.name, slot.name, rows))


def _narrowing_slot(domain: Domain, table: Table, task: Task, query: Query) -> Slot | None:
    """The open slot whose answer is expected to leave the fewest rows. A bound is asked for only as a last resort."""
    bounded = {slot.type for slot in domain.having("search") if slot.is_bound and slot.name in task.values}
    settled = {*task.values, *(condition.target for condition in task.conditions)}
    ranked = []
    for slot in domain.having("search"):
        times_asked = task.unanswered.count(slot.name)
        if slot.name in settled or times_asked >= _TIMES_ASKED or (slot.is_bound and slot.type in bounded):
            continue
        _, distinct, left = table.tally(query, slot.name, 0)
        if distinct > 1:
            ranked.append(((times_asked, slot.is_bound, 0 if slot.is_bound else left), slot))
    return min(ranked, key=lambda option: option[0])[1] if ranked else None


def nothing_fits(exchange: Exchange, domain: Domain, table: Table, task: Task) -> None:
    query = query_of(exchange, domain, task)
    conditions = [one for one in query.all_conditions if _column_of(domain, one.target)]
    unknown = [
        one
        for one in conditions
        if one.operator in ("is", "one_of") and _is_text(domain, table, one.target)
        if not table.count(Query(conditions=(one,)))
    ]
    if unknown:
        return _not_offered(exchange, domain, table, task, unknown)
    label = domain.label
    assert label
    meant = table.rows(Query(conditions=tuple(one for one in conditions if one.target == label.name)), 2)
    exchange.statements = [act for act in exchange.statements if not isinstance(act, a.Unsuited)]
    if size := next((one for one in conditions if _is_too_many(domain, table, one)), None):
        exchange.say(a.NothingFits(domain.name, Query(conditions=(size,))))
        return _offer_biggest(exchange, domain, table, _column_of(domain, size.target) or "")
    is_about_one = len(meant) == 1 and (task.is_named(domain) or bool(task.described))
    exchange.say(
        unsuited(domain, meant[0], table.failed(meant[0], query)) if is_about_one else a.NothingFits(domain.name, query)
    )
    return relax(exchange, domain, table, task)


def _is_too_many(domain: Domain, table: Table, wish: Condition) -> bool:
    slot = domain.slots.get(wish.target)
    is_size = slot is not None and slot.match == "at_least" and is_head_count(slot)
    is_size |= not slot and wish.operator == "at_least" and domain.role_of(wish.target) in HEAD_COUNTS
    return is_size and not table.count(Query(conditions=(wish,)))


def _offer_biggest(exchange: Exchange, domain: Domain, table: Table, column: str) -> None:
    """A party cannot be made smaller, so there is nothing to relax."""
    rows = table.rows(Query(), _OPTIONS, order=(column, True))
    exchange.say(a.Best(domain.name, tuple(row for row in rows if row[column] == rows[0][column]), column, True))
    if is_single(domain):
        exchange.say("several_rows")
    exchange.ask("try_again")


def _not_offered(exchange: Exchange, domain: Domain, table: Table, task: Task, unknown: list[Condition]) -> None:
    """Says so, and shows what is most like it, or else what there is."""
    task.unoffered = [one.target for one in unknown]
    rest = query_of(exchange, domain, task).without(*task.unoffered)
    rest = rest if table.count(rest) else Query()
    if domain.label and (alike := tuple(labels_described(exchange, domain, str(unknown[0].values[0])))):
        nearest = replace(rest, conditions=(*rest.conditions, Condition(domain.label.name, "one_of", alike)))
        rest = nearest if table.count(nearest) else rest
    matches, slot = matches_of(exchange, domain, task, rest), domain.slots.get(unknown[0].target)
    can_show = 0 < matches.count <= LISTED and not task.missing(domain, "search")
    if slot is domain.label and not can_show:
        return exchange.ask(a.UnknownName(str(unknown[0].values[0])))
    exchange.say(*(a.NotOffered(domain.name, str(value)) for one in unknown for value in one.values))
    if can_show and not (slot and slot.required):
        return offer(exchange, domain, task, matches)
    return ask_slot(exchange, domain, task, slot) if slot else exchange.ask("try_again")


def relax(exchange: Exchange, domain: Domain, table: Table, task: Task) -> None:
    """Finds the filter to give up: one that is not required, and that keeps the search narrowest."""
    query = query_of(exchange, domain, task)
    targets = [t for t in dict.fromkeys(one.target for one in query.all_conditions) if _column_of(domain, t)]
    party = party_slot(domain)
    size = twin_of(domain, party) if party and party.name in task.values else None
    freed = [
        (count, target)
        for target in targets
        if target not in task.firm
        and not (size and target == size.name)
        and (count := table.count(query.without(target)))
    ]
    if not freed:
        if size and is_single(domain) and table.count(query.without(size.name)):
            exchange.say("several_rows")
        return exchange.ask("try_again")

    def cost(option: tuple[int, str]) -> tuple[bool, bool, int]:
        slot = domain.slots.get(option[1])
        # Who wants a sander is not helped by a drill, and a party cannot be made smaller.
        is_fixed = slot is not None and (slot.required or slot is domain.label or is_head_count(slot))
        return is_fixed, slot is not None and slot.role == "kind", option[0]

    count, target = min(freed, key=cost)
    if (slot := domain.slots.get(target)) and slot.required:
        return ask_slot(exchange, domain, task, slot)
    options, distinct, _ = table.tally(query.without(target), target, _OPTIONS)
    shown = options if distinct <= _OPTIONS and not any(isinstance(option, bool) for option in options) else []
    rows = table.rows(query.without(target), _OPTIONS) if count <= _OPTIONS and not task.is_named(domain) else []
    is_option = task.is_named(domain) and slot is not None and slot.match == "contains"
    return exchange.ask(
        a.Relax(domain.name, target, count, tuple(shown), tuple(rows), is_option), phase="relax", slot=target
    )


def _column_of(domain: Domain, target: str) -> str | None:
    return domain.slots[target].column if target in domain.slots else target


def _is_text(domain: Domain, table: Table, target: str) -> bool:
    if target in domain.slots:
        return domain.slots[target].type == "text"
    return table.columns[target].type in ("text", "list", "prose")
