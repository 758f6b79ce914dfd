"""The search's side of the policy: what to ask, what to offer, and what to relax."""

from deskhand.catalog.table import Query, Row, Table
from deskhand.definition.domains import Domain
from deskhand.definition.slots import DONTCARE, Slot
from deskhand.dialogue.acts import Act, Ask, NothingFits, Relax, Say, UnknownName
from deskhand.dialogue.state import Task
from deskhand.language.quantities import WEEKDAYS

LISTED = 3
_OPTIONS = 4
_TIMES_ASKED = 2


def question(domain: Domain, slot: Slot, query: Query, matches: int | None = None) -> Ask:
    """Asks for a slot, with the answers that would find something."""
    if slot.values and slot.purpose == "book":
        return Ask(domain.name, slot.name, slot.values[: 2 * _OPTIONS], len(slot.values) > 2 * _OPTIONS)
    if domain.table and slot.column and not slot.is_bound and slot.type != "boolean":
        most = len(WEEKDAYS) if slot.type == "weekday" else _OPTIONS + 1
        options, count, _ = domain.table.tally(query, slot.name, most)
        if slot.type == "weekday" and count == most:
            return Ask(domain.name, slot.name, matches=matches)
        shown = options if count <= most else options[:_OPTIONS]
        return Ask(domain.name, slot.name, tuple(shown), count > len(shown), matches)
    return Ask(domain.name, slot.name, matches=matches)


def are_few(domain: Domain, task: Task) -> bool:
    return domain.table is not None and domain.table.count(task.query) <= LISTED


def narrowing_slot(domain: Domain, table: Table, task: Task) -> Slot | None:
    """The open slot whose answer is expected to leave the fewest rows. A bound is asked for only as a last resort."""
    bounded = {slot.type for slot in domain.having("search") if slot.is_bound and slot.name in task.values}
    ranked = []
    for slot in domain.having("search"):
        if (
            slot.name in task.values
            or task.unanswered.count(slot.name) >= _TIMES_ASKED
            or (slot.is_bound and slot.type in bounded)
        ):
            continue
        _, distinct, left = table.tally(task.query, slot.name, 0)
        if distinct > 1:
            ranked.append(((task.unanswered.count(slot.name), slot.is_bound, 0 if slot.is_bound else left), slot))
    return min(ranked, key=lambda option: option[0])[1] if ranked else None


def shortlist(domain: Domain, table: Table, task: Task) -> list[Row]:
    """The next few matches: those nearest to a time or date bound, or else in the table's order."""
    for slot in domain.having("search"):
        if (
            slot.is_bound
            and slot.column
            and slot.type in ("time", "date")
            and task.values.get(slot.name, DONTCARE) != DONTCARE
        ):
            latest_first = slot.match == "at_most"
            rows = table.rows(task.query, LISTED, task.skipped, (slot.column, latest_first))
            return rows[::-1] if latest_first else rows
    return table.rows(task.query, LISTED, task.skipped)


def nothing_fits(domain: Domain, table: Table, task: Task) -> tuple[list[Act], Slot | None]:
    """Says so, and finds the filter to relax: one that is not required, and that keeps the search narrowest."""
    label = domain.label
    if label and label.name in task.values and not table.count(Query({label.name: task.values[label.name]})):
        return [UnknownName(str(task.values[label.name]))], None
    filters = [
        s
        for s in domain.slots.values()
        if s.column and (task.values.get(s.name, DONTCARE) != DONTCARE or s.name in task.excluded)
    ]
    freed = [(count, slot) for slot in filters if (count := table.count(task.query.without(slot.name)))]
    acts: list[Act] = [NothingFits(domain.name, task.query)]
    if not freed:
        # Several filters are at fault; name one that no row at all passes.
        alone = [s for s in filters if not table.count(task.query.without(*(o.name for o in filters if o is not s)))]
        return [*acts, question(domain, alone[0], Query()) if alone else Say("try_again")], None
    # Who wants a sander is not helped by a drill.
    count, slot = min(freed, key=lambda o: (o[1].required or o[1] is label, o[1].role == "kind", o[0]))
    if slot.required:
        return [*acts, question(domain, slot, task.query.without(slot.name))], None
    options, distinct, _ = table.tally(task.query.without(slot.name), slot.name, _OPTIONS)
    shown = options if distinct <= _OPTIONS and slot.type != "boolean" else []
    return [*acts, Relax(domain.name, slot.name, count, tuple(shown))], slot
