"""What a column shows of itself, before any definition names it."""

from dataclasses import dataclass
from itertools import islice

from deskhand.catalog.cells import Conventions
from deskhand.catalog.columns import Texts
from deskhand.catalog.formats import ColumnType, infer
from deskhand.catalog.roles import column_role

_CELLS_KEPT = 2000


@dataclass(frozen=True, eq=False)
class Profile:
    name: str
    type: ColumnType
    role: str | None
    unit: str | None
    per: str | None
    cells: list[str]  # Distinct, the commonest first, and not all of them.
    distinct: int
    filled: int
    is_whole: bool  # Whether its numbers have no fractions.
    is_exact: bool  # Whether no cell is a bound or a range.
    has_odd_cells: bool
    lists_several: bool  # Whether a cell has several times or dates.

    @property
    def repeats(self) -> bool:
        return self.distinct <= 0.8 * self.filled


def profile(name: str, texts: Texts) -> Profile:
    counts = texts.counts
    # A spelling that could mean two things is still of its type. Loading the draft asks which is meant.
    settings = (Conventions(), Conventions("dmy", "."))
    forms = [infer(name, counts, conventions) for conventions in settings]
    form = next((form for form in forms if form.read), forms[0])
    cells = list(islice(counts, _CELLS_KEPT))
    typed = list(map(form.read, cells)) if form.read else []
    return Profile(
        name=name,
        type=form.type,
        role=column_role(name, form.type, cells[:50]),
        unit=form.unit,
        per=form.per,
        cells=cells,
        distinct=len(counts),
        filled=sum(counts.values()),
        is_whole=not any(isinstance(cell.value, float) for cell in typed),
        is_exact=all(cell.kind in ("exact", "unknown") for cell in typed),
        has_odd_cells=any(cell.kind == "unknown" for cell in typed),
        lists_several=any(cell.kind == "range" and cell.values for cell in typed),
    )
