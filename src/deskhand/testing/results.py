"""A benchmark's figures, as JSON and as text."""

from collections.abc import Iterator, Mapping
from dataclasses import asdict, dataclass, field
from typing import Any

from deskhand.testing.intervals import Figure

Figures = Mapping[str, Figure | None]


@dataclass(frozen=True)
class Results:
    """A name with a dot, such as jga.standard, is nested in JSON. `comparisons` hold differences, by their title."""

    about: Mapping[str, Any]
    figures: Figures
    comparisons: Mapping[str, Figures] = field(default_factory=dict)

    def to_dict(self) -> dict[str, Any]:
        values = _nested({name: figure and round(figure.value, 4) for name, figure in self.figures.items()})
        intervals = _nested({name: [round(f.low, 4), round(f.high, 4)] for name, f in self.figures.items() if f})
        compared = {
            title: _nested({name: asdict(figure) for name, figure in figures.items() if figure})
            for title, figures in self.comparisons.items()
        }
        return {**self.about, **values, "intervals": intervals, **compared}

    def lines(self) -> Iterator[str]:
        yield from (f"{_label(name)}: {value}" for name, value in self.about.items() if value not in (None, []))
        for title, figures in {"Figures": self.figures, **self.comparisons}.items():
            yield f"\n{_label(title).capitalize()}, with 95% intervals"
            for name, figure in figures.items():
                if figure:
                    test = "" if figure.p is None else f"  p = {figure.p:.3f}"
                    yield f"  {_label(name):<32}{figure.value:9.2f}  ({figure.low:.2f} to {figure.high:.2f}){test}"


def _label(name: str) -> str:
    return name.replace("_", " ").replace(".", ", ")


def _nested(flat: Mapping[str, object]) -> dict[str, Any]:
    nested: dict[str, Any] = {}
    for name, value in flat.items():
        group, _, last = name.rpartition(".")
        (nested.setdefault(group, {}) if group else nested)[last] = value
    return nested
