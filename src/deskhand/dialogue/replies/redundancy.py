"""Takes out of a reply what another part of it says already, or makes needless."""

from collections.abc import Sequence
from dataclasses import replace

from deskhand.catalog.table import Row
from deskhand.dialogue import acts as a


def lean(acts: Sequence[a.Act]) -> list[a.Act]:
    kept = (_beside(act, acts[:at], acts) for at, act in enumerate(acts))
    return [act for act in kept if act]


def _beside(act: a.Act, earlier: Sequence[a.Act], acts: Sequence[a.Act]) -> a.Act | None:
    match act:
        case a.Say("can_fetch_person") if a.Say("offer_person") in acts or _has(acts, a.Offer):
            return None
        case a.Suggestion(heading) if any(
            isinstance(one, a.Suggestion) and one.heading == heading for one in acts[len(earlier) + 1 :]
        ):
            return None
        case a.Say("can_fetch_person") if isinstance(acts[-1], a.Suggestion) and not acts[-1].is_aside:
            return None
        case a.Say("details_noted") if _has(acts, a.Confirm, a.AskContact):
            return None
        case a.Say("note_kept") if any(isinstance(one, a.Confirm) and one.order.notes for one in acts):
            return None
        case a.Unavailable(obstacle="taken") if a.Say("just_taken") in earlier:
            return None
        case a.NotDescribed():
            needs = [one.said for one in acts if isinstance(one, a.NotDescribed)]
            return None if _has(earlier, a.NotDescribed) else replace(act, further=tuple(needs[1:]))
        case a.Tell(_, row, columns):  # A sentence of a cell that answers the question is enough of that cell.
            quoted = {one.column for one in acts if isinstance(one, a.Quote) and one.rows in ((), (row,))}
            rest = tuple(column for column in columns if column not in quoted)
            return replace(act, columns=rest) if rest else None
        case a.Free(row=row, further=()) if row and earlier and _is_about(earlier[-1], row):
            return replace(act, again=True)
    return act


def _has(acts: Sequence[a.Act], *kinds: type) -> bool:
    return any(isinstance(act, kinds) for act in acts)


def _is_about(act: a.Act, row: Row) -> bool:
    if isinstance(act, a.Offer) and act.named:
        return row in act.rows
    return act.rows == (row,) if isinstance(act, a.Offer | a.Best) else isinstance(act, a.Tell) and act.row == row
