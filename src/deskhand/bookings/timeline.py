"""The units of a resource that are in use, moment by moment."""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable
from itertools import accumulate

from deskhand.store.occupancy import Taken

Use = tuple[int, int, int]  # from, until, units

# From resources' keys and a window, to what takes them.
Reader = Callable[[Collection[str], int, int], Iterable[Taken]]


class Timeline:
    def __init__(self, uses: Iterable[Use]) -> None:
        steps: dict[int, int] = defaultdict(int)
        for starts, ends, units in uses:
            steps[starts] += units
            steps[ends] -= units
        self._moments = sorted(steps)
        self._levels = [0, *accumulate(map(steps.__getitem__, self._moments))]

    def peak(self, starts: int, ends: int) -> int:
        """The most at any one moment. Two bookings that follow each other can share a unit."""
        return max(self._levels[bisect_right(self._moments, starts) : bisect_left(self._moments, ends) + 1])


class Occupancy:
    """Remembers what it has read, so it is good for one turn or one transaction.

    `ignores` is asked about each hold, with its key and its conversation.
    """

    def __init__(self, read: Reader, ignores: Callable[[str, int | None], bool] = lambda *_: False) -> None:
        self._read, self._ignores = read, ignores
        self._known: dict[str, tuple[int, int, list[Taken]]] = {}

    def load(self, resources: Iterable[str], starts: int, ends: int) -> None:
        found: dict[str, list[Taken]] = {key: [] for key in resources if not self._has(key, starts, ends)}
        if not found:
            return
        for taken in self._read(found.keys(), starts, ends):
            resource, key = taken[0], taken[5]
            if key and self._ignores(key, taken[6]):
                continue
            if resource is None:
                for everyone in found.values():
                    everyone.append(taken)
            elif resource in found:
                found[resource].append(taken)
        self._known |= {key: (starts, ends, taken) for key, taken in found.items()}

    def uses(self, resource: str, starts: int, ends: int, without: Collection[int] = ()) -> list[Use]:
        """`without` are the ids of bookings that are being moved."""
        self.load([resource], starts, ends)
        return [taken[1:4] for taken in self._known[resource][2] if taken[4] not in without]

    def _has(self, resource: str, starts: int, ends: int) -> bool:
        known = self._known.get(resource)
        return known is not None and known[0] <= starts and ends <= known[1]
