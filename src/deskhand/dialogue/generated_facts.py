"""Makes the state follow a reply that the templates did not word, so that the customer's answer to it is understood."""

from deskhand.catalog.cells import clock_text
from deskhand.catalog.table import Query, Row
from deskhand.definition.domains import Definition, Domain
from deskhand.definition.slots import ENDS, Slot
from deskhand.dialogue.state import State
from deskhand.dialogue.steps.wishes import LISTED
from deskhand.dialogue.task import Task
from deskhand.language.quantities import Clock
from deskhand.understanding.patterns.utterance import Span, Utterance

_LONG_NAME = 14  # A shorter one that is misspelled may as well be ordinary words.


def note_facts(definition: Definition, state: State, reply: Utterance) -> None:
    """Notes the rows that the reply names and what it asks. It never leaves a summary open, so a yes books nothing."""
    state.expect()
    state.recorded = True
    if not state.domain:
        return
    domain, task = definition.domains[state.domain], state.tasks[state.domain]
    task.mentioned = []
    if rows := _rows_named(domain, task, reply) or _row_timed(domain, task, reply):
        if task.row not in rows:
            task.release(domain)
            task.row = rows[0] if len(rows) == 1 else None
        task.offered = rows
    else:
        task.offered = [row for row in task.offered if row == task.row]
    questions = [span for span in reply.sentences if reply[span].rstrip().endswith("?")]
    asked = _slot_asked(domain, task, reply, questions)
    offers = domain.bookable and not task.reference and any(reply.says("book", span) for span in questions)
    if asked and not (len(rows) == 1 and asked.purpose == "search"):  # There, a value describes the row.
        # "Would you like tickets?" names a slot, and is an offer too.
        state.expect("offer" if offers and asked.purpose == "book" else None, asked.name)
    elif len(rows) > 1 and not task.row:
        state.expect("pick")
    elif offers:
        state.expect("offer")


def _rows_named(domain: Domain, task: Task, reply: Utterance) -> list[Row]:
    table, label = domain.table, domain.label
    if not table or not label:
        return []
    names = dict.fromkeys(
        mention.value
        for mention in reply.mentions(domain)
        if mention.slot is label and (mention.exact or len(mention.value) >= _LONG_NAME)
    )
    # Labels may repeat, so a row that fits the search comes first.
    found = (
        table.rows(Query({**task.values, label.name: name}), 1) or table.rows(Query({label.name: name}), 1)
        for name in names
    )
    return [row for rows in found for row in rows][:LISTED]


def _row_timed(domain: Domain, task: Task, reply: Utterance) -> list[Row]:
    """The row that a statement gives the time of, as "the 12:40" does in a timetable."""
    table = domain.table
    times = [m.quantity for m in reply.mentions(domain) if isinstance(m.quantity, Clock) and m.quantity.readings]
    if not table or not times or any(map(task.lacks, domain.having("search"))):
        return []
    time = clock_text(times[0].readings[0])
    for slot in domain.having("search"):
        if slot.type == "time" and slot.column and time != task.values.get(slot.name):
            query = Query({**task.values, slot.name: time})
            nearest = table.rows(query, 1, order=(slot.column, slot.match == "at_most"))
            if nearest and table.value(nearest[0], slot.name) == time and table.fits(nearest[0], task.query(domain)):
                return nearest
    return []


def _slot_asked(domain: Domain, task: Task, reply: Utterance, questions: list[Span]) -> Slot | None:
    """The first open slot that a question names, or offers values of."""
    options = [
        (start, number, slot)
        for number, slot in enumerate(domain.slots.values())
        if slot.purpose != "label" and slot.name not in task.values
        for start, _ in (
            *reply.naming_slot(slot, described=False),
            *(mention.span for mention in reply.mentions(domain) if mention.slot is slot),
        )
        if any(begin <= start < end for begin, end in questions)
        # "To" names a destination only in a question about a place.
        and (slot.role not in ENDS or reply.says("asks_place", reply.sentence_at(start)))
    ]
    return min(options)[2] if options else None
