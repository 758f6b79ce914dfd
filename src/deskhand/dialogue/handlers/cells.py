"""Questions about rows. They choose nothing, and "it" then means the row that was asked about."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from deskhand.catalog.cells import Value, is_blank
from deskhand.catalog.table import Condition, Query, Row, Table
from deskhand.definition.domains import Domain
from deskhand.dialogue import acts as a
from deskhand.dialogue.exchange import Exchange
from deskhand.dialogue.handlers.registry import Stage, handles
from deskhand.dialogue.steps.answers import admit_ignorance, answer, mention, subjects, tell_details, told
from deskhand.dialogue.steps.matches import matches_of
from deskhand.dialogue.steps.rates import with_rates
from deskhand.dialogue.steps.search import page_of
from deskhand.dialogue.steps.wishes import LISTED
from deskhand.dialogue.task import Task
from deskhand.understanding import commands as c


@handles(c.AskColumn, Stage.QUESTIONS)
def ask_column(exchange: Exchange, command: c.AskColumn) -> None:
    domain, task = exchange.about(command.domain)
    exchange.answered = True
    if not (table := domain.table):
        if not (tell_details(exchange, domain) or answer(exchange, command.text) or exchange.changed):
            admit_ignorance(exchange, command.text)
        return
    rows = subjects(exchange, domain, task, command.rows)
    if not rows and (command.rows or task.missing(domain, "search") or not table.count(task.query(domain))):
        exchange.answered = bool(command.rows)
        exchange.move(domain.name)
        return
    about = {column: value for column, value in command.about.items() if column in domain.public}
    columns = tuple(column for column in domain.public if column in command.columns and column not in about)
    if columns and about and not command.rows and (meant := _rows_having(domain, table, task, rows, about)):
        rows, about = meant, {}
    for column, value in about.items():
        _tell_whether(exchange, domain, table, rows, column, value, command.text)
    if not command.columns and not command.about:
        columns = domain.tell or domain.public
    columns = with_rates(exchange, domain, task, columns)
    if columns and rows:
        _tell(exchange, domain, task, rows, columns, command.text)
    elif columns:
        _tell_of_many(exchange, domain, table, task, columns)
    elif not about and domain.label and domain.label.column in command.columns:
        exchange.answered = False
        exchange.move(domain.name)
    elif not about and not answer(exchange, command.text, domain, rows):
        admit_ignorance(exchange, command.text)
    return


def _rows_having(
    domain: Domain, table: Table, task: Task, rows: Sequence[Row], about: Mapping[str, Value]
) -> list[Row]:
    """In "is there a deposit on the tandem?" the value says which rows are meant, unless one row is in hand."""
    wanted = tuple(Condition(column, _comparison(domain, column, value), (value,)) for column, value in about.items())
    if task.subject and any(domain.role_of(column) != "kind" for column in about):
        return []
    return [row for row in rows if all(table.meets(row, one) for one in wanted)] or table.rows(
        Query(conditions=wanted), LISTED
    )


def _tell(
    exchange: Exchange, domain: Domain, task: Task, rows: Sequence[Row], columns: Sequence[str], text: str
) -> None:
    is_blank_throughout = all(is_blank(row.get(column) or "") for row in rows for column in columns)
    if is_blank_throughout and answer(exchange, text, domain, rows):
        return
    if c.Pick(domain.name) in exchange.commands and list(rows) == [task.row] and task.row not in task.offered:
        exchange.say(a.Offer(domain.name, (rows[0],), 1))
    # A tick says whether dogs may come, and its bare yes would be a wrong answer to "is there a charge for the dog?".
    is_tick = domain.table is not None and [domain.table.columns[column].type for column in columns] == ["boolean"]
    if is_tick and text and (entry := exchange.definition.answers.find(text, exchange.embedder)):
        exchange.say(a.TellEach(domain.name, tuple(rows), tuple(columns)), told(exchange, entry, text))
    elif len(rows) == 1:
        exchange.say(a.Tell(domain.name, rows[0], tuple(columns)))
    else:
        exchange.say(a.TellEach(domain.name, tuple(rows), tuple(columns)))
    mention(task, rows)
    if is_blank_throughout:
        admit_ignorance(exchange, text, is_said=True)


def _tell_of_many(exchange: Exchange, domain: Domain, table: Table, task: Task, columns: Sequence[str]) -> None:
    """Of more rows than can be named: what they all say, or the cells of a few, or else the search goes on."""
    query, matches = task.query(domain), matches_of(exchange, domain, task)
    agreed = [column for column in columns if table.tally(query, column, 0)[1:] == (1, table.count(query))]
    if matches.rows and len(agreed) == len(columns):
        exchange.say(*(a.Quote(domain.name, (), column, matches.rows[0][column] or "") for column in columns))
    elif (
        matches.rows
        and not all(map(domain.slot_of, columns))
        and (task.has_wish(domain) or not any(domain.having("search")))
    ):
        _tell(exchange, domain, task, page_of(task, matches), columns, "")
    else:
        exchange.move(domain.name)


def _tell_whether(
    exchange: Exchange, domain: Domain, table: Table, rows: Sequence[Row], column: str, value: Value, text: str
) -> None:
    task = exchange.state.task(domain.name)
    wanted = Condition(column, _comparison(domain, column, value), (value,))
    search = task.query(domain)
    among = replace(search, conditions=(*search.conditions, wanted))
    having = [row for row in rows if table.meets(row, wanted)] if rows else table.rows(among, LISTED)
    lacking = [row for row in rows if table.meets(row, wanted) is False]
    anywhere = Query(conditions=(wanted,))
    if not table.count(anywhere) and answer(exchange, text):  # The rooms have no parking, and the street has.
        return None
    if rows and not having and not lacking:
        return admit_ignorance(exchange, text)
    lacking = [row for row in rows if row not in having] if having else lacking
    if not rows:
        lacking = [row for row in table.rows(search, LISTED + len(having)) if row not in having][:LISTED]
        lacking = (
            [] if table.count(among) == table.count(search) else [r for r in lacking if not table.meets(r, wanted)]
        )
    count = None if rows or table.count(among) <= LISTED else table.count(among)
    exchange.say(a.Whether(domain.name, column, value, tuple(having), tuple(lacking), count))
    if len(rows) == 1 or (having and lacking and (exchange.last.is_open or len(having) <= len(lacking))):
        mention(task, having or lacking)
    if not having and not task.wants_booking and not any(slot.required for slot in domain.having("search")):
        others = matches_of(exchange, domain, task, anywhere)
        if 0 < others.count <= LISTED:
            exchange.say(a.Offer(domain.name, tuple(others.rows), others.count, instead=True))
            mention(task, others.rows)
    return None


def _comparison(domain: Domain, column: str, value: Value) -> c.Operator:
    """A room that sleeps six does sleep four."""
    slot = domain.slot_of(column)
    if isinstance(value, int | float) and not isinstance(value, bool):
        if slot and slot.match == "at_most":
            return "at_most"
        if domain.role_of(column) in ("capacity", "stock") or (slot and slot.match == "at_least"):
            return "at_least"
    return "is"


@handles(c.Compare, Stage.QUESTIONS)
def compare(exchange: Exchange, command: c.Compare) -> None:
    domain, task = exchange.about(command.domain)
    exchange.answered = True
    rows = subjects(exchange, domain, task, command.rows) if domain.table else []
    if len(rows) == 1:  # "How does it compare with the Heron?"
        known = [task.subject] if command.rows and task.subject not in (None, rows[0]) else task.offered
        rows += [row for row in known if row and row != rows[0]]
    if not rows:
        exchange.move(domain.name)
        return
    asked = tuple(column for column in domain.public if column in command.columns)
    differing = tuple(column for column in domain.public if len({row.get(column) for row in rows}) > 1)
    columns = asked or differing or domain.public
    exchange.say(
        a.TellEach(domain.name, tuple(rows), columns) if len(rows) > 1 else a.Tell(domain.name, rows[0], columns)
    )
    mention(task, rows)
