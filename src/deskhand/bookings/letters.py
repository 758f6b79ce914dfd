"""The words of each e-mail: the language's own, with an assistant's `mail.yaml` laid over them."""

from dataclasses import replace
from pathlib import Path

from pydantic import RootModel

from deskhand import language
from deskhand.bookings.prices import total
from deskhand.definition.domains import Definition
from deskhand.errors import SetupError, suggest
from deskhand.language.text import one_line, spaced
from deskhand.store.records import Record
from deskhand.system.yaml_files import read_yaml

_VARIABLES = {
    *("business", "conversation", "reference", "item", "resource"),
    *("day", "time", "last_day", "values", "total", "is_from"),
}


class Letters:
    def __init__(self, definition: Definition) -> None:
        self._definition, self._language = definition, definition.language
        built_in, own = Path(language.__file__).parent, definition.folder / "mail.yaml"
        self._templates = _read(built_in / "en" / "mail.yaml") | _read(built_in / self._language.code / "mail.yaml")
        for name, source in _read(own).items():
            if name not in self._templates:
                raise SetupError(f"{own}: {name}: unknown key. {suggest(name, self._templates)}")
            self._language.check_template(source, _VARIABLES, f"{own}: {name}")
            self._templates[name] = source

    def write(self, kind: str, to_staff: bool, record: Record | None, conversation: str = "") -> tuple[str, str]:
        """The subject and the body."""
        facts: dict[str, object] = dict.fromkeys(_VARIABLES, "")
        facts |= {"business": self._definition.name, "conversation": conversation} | (
            self._facts(record) if record else {}
        )
        template = self._templates[f"staff_{kind}" if to_staff else kind]
        subject, _, opening = self._language.render(template, **facts).partition("\n")
        about = self.describe(record, to_staff, conversation) if record else ""
        return one_line(subject), "\n\n".join(filter(None, (opening, about))) + "\n"

    def describe(self, record: Record, to_staff: bool, conversation: str = "") -> str:
        """What is booked, a fact to a line. Staff also get the customer's details and note."""
        facts = {"business": self._definition.name, "conversation": conversation} | self._facts(record)
        lines = self._language.render(self._templates["booking"], **facts).splitlines()
        lines += [*record.booking.customer.values(), record.booking.note] if to_staff else []
        return "\n".join(filter(str.strip, lines))

    def _facts(self, record: Record) -> dict[str, object]:
        booking, domain = record.booking, self._definition.domains.get(record.booking.domain)
        start, end, values = booking.start, booking.end, {**booking.values, **booking.options}
        told = [slot.name for slot in (domain.date_slot, domain.time_slot) if slot] if domain and start else []
        price = domain and total(domain, dict(booking.row or {}), values)
        return {
            "reference": booking.reference,
            "item": booking.label or spaced(booking.domain).capitalize(),
            "resource": booking.resource if domain and domain.diary and domain.diary.resource else None,
            "day": start and self._language.date(start.date(), "full"),
            "time": None if record.whole_days or not start else f"{start:%H:%M}",
            "last_day": self._language.date(end.date(), "full")
            if start and end and end.date() > start.date()
            else None,
            "values": {
                spaced(name): value for name, value in {**values, **booking.details}.items() if name not in told
            },
            # The amount is the booking's own, and the row gives its currency.
            "total": booking.total is not None
            and (replace(price, amount=booking.total).text if price else booking.total),
            "is_from": bool(price and price.is_from),
        }


def _read(path: Path) -> dict[str, str]:
    return read_yaml(path, RootModel[dict[str, str]]).root if path.is_file() else {}
