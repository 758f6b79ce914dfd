"""One question put to all that the business has written."""

from collections.abc import Sequence

from deskhand.catalog.answers.entries import Answer
from deskhand.catalog.answers.rows import Excerpt, excerpts
from deskhand.catalog.table import Row
from deskhand.definition.domains import Definition, Domain

# A row's own word is nearer to the matter than the general rule, where the customer asks about that row.
_ROW_IN_QUESTION = 0.1


def look_up(
    definition: Definition,
    question: str,
    domain: Domain | None = None,
    rows: Sequence[Row] = (),
    embedder: str | None = None,
) -> Answer | tuple[Excerpt, ...] | None:
    """An entry of the file of answers, or what cells say, whichever is nearer. `rows` are those of `domain` in hand."""
    domains = [domain] if domain else definition.domains.values()
    found = (excerpts(each, question, rows if domain else (), embedder) for each in domains)
    cells = max(filter(None, found), key=lambda some: some[0].score, default=None)
    match = definition.answers.nearest(question, embedder)
    if not (match and match.is_sure):
        return cells
    if cells and _is_tick(definition, cells[0]):
        return match.answer
    lead = _ROW_IN_QUESTION if rows else -_ROW_IN_QUESTION
    return cells if cells and cells[0].score + lead > match.nearness else match.answer


def _is_tick(definition: Definition, excerpt: Excerpt) -> bool:
    """A yes under Dogs does not say what they cost, or where they may go."""
    table = definition.domains[excerpt.domain].table
    return table is not None and table.columns[excerpt.column].type == "boolean"
