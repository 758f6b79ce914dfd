"""Puts acts into words through the language's templates. A template never sees a private column."""

from collections.abc import Iterable, Sequence
from datetime import date
from typing import assert_never

from deskhand.bookings.booking import Booking
from deskhand.definition.domains import Definition
from deskhand.dialogue import acts as a
from deskhand.dialogue.phrases import Phrasing
from deskhand.language.text import one_line

MAX_MESSAGE = 2000  # characters


class Replies:
    def __init__(self, definition: Definition, today: date, asked: bool = False) -> None:
        """`asked` is whether the message was a question."""
        self._asked = asked
        self._definition = definition
        self._language = definition.language
        self._today = today

    def render(self, acts: Iterable[a.Act]) -> str:
        return self._language.separator.join(filter(None, map(self._render, acts)))

    def choices(self, acts: Sequence[a.Act], offered: Sequence[str]) -> tuple[str, ...]:
        """Answers to the reply's last question that a customer can send at a touch."""
        match acts[-1:]:
            case [a.Ask(domain, name, options)]:
                slot = self._definition.domains[domain].slots[name]
                if slot.type != "boolean":
                    return tuple(self._in(domain).value(slot, option) for option in options)
            case [a.Say("which_one")]:
                return tuple(map(one_line, offered)) if len(set(offered)) == len(offered) else ()
            case [a.WhichBooking(bookings)]:
                return tuple(booking.reference for booking in bookings)
            case [a.Confirm() | a.Relax() | a.Say("shall_i_book")]:
                pass
            case _:
                return ()
        return self._say("choice_yes"), self._say("choice_no")

    def fixed(self, template: str) -> str:
        """A text that no act leads to, such as a button's."""
        return self._say(template)

    def _say(self, template: str, /, **variables: object) -> str:
        return self._language.render(self._language.replies[template], name=self._definition.name, **variables)

    def _in(self, domain: str) -> Phrasing:
        return Phrasing(self._language, self._definition.domains[domain], self._today)

    def _booking(self, booking: Booking) -> str:
        return self._in(booking.domain).booking(booking.row, booking.values)

    def _render(self, act: a.Act) -> str:
        domains = self._definition.domains
        match act:
            case a.Say(remark):
                services = [d.description[:1].lower() + d.description[1:].rstrip(".。") for d in domains.values()]
                return self._say(remark, services=services, limit=f"{MAX_MESSAGE:,}", asked=self._asked)
            case a.Ask(domain, name, options, more, matches):
                words, slot = self._in(domain), domains[domain].slots[name]
                shown = [words.value(slot, option) for option in options]
                parts = [
                    self._say("matches", count=f"{matches:,}") if matches else "",
                    words.question(slot),
                    self._say("options", options=shown, more=more) if shown and not slot.ask else "",
                ]
                return self._language.separator.join(filter(None, parts))
            case a.Offer(domain, (row,), _, named):
                return self._say("offer_one", row=self._in(domain).row(row), named=named)
            case a.Offer(domain, rows, count):
                return self._say("offer_several", rows=self._in(domain).rows(rows), count=count)
            case a.Tell(domain, row, columns):
                facts = [self._in(domain).fact(row, column) for column in columns]
                return self._say("tell", label=one_line(domains[domain].label_of(row)), facts=facts)
            case a.CannotTell(domain):
                return self._say("cannot_tell", columns=list(map(self._in(domain).noun, domains[domain].tell)))
            case a.UnknownName(label):
                return self._say("unknown_name", label=label)
            case a.Unsuited(label):
                return self._say("unsuited", label=one_line(label))
            case a.NothingFits(domain, query):
                return self._say("nothing_fits", filters=self._in(domain).filters(query))
            case a.Relax(domain, name, count, options):
                words, slot = self._in(domain), domains[domain].slots[name]
                noun = (
                    self._language.nouns.get("time", "time") if slot.type == "time" else words.noun(slot.column or name)
                )
                return self._say("relax", slot=noun, count=count, options=[words.value(slot, o) for o in options])
            case a.Explain(domain, problem):
                words, slot = self._in(domain), domains[domain].slots[problem.slot]
                shown = [words.value(slot, option) for option in problem.options[:12]]
                return self._say(
                    problem.kind, slot=words.noun(slot.name), said=problem.said, options=shown, limit="".join(shown)
                )
            case a.Confirm(order, besides):
                booking = self._in(order.domain).booking(order.row, order.values)
                return self._say(
                    f"confirm_{order.kind}", booking=booking, reference=order.reference, references=besides
                )
            case a.Report(news, booked):
                told = () if news == "cancelled" else booked.details.items()
                facts = [self._say("fact", column=self._in(booked.domain).noun(name), value=v) for name, v in told]
                parts = [self._say(news, booking=self._booking(booked), reference=booked.reference)]
                return self._language.separator.join(parts + ([self._say("details", facts=facts)] if facts else []))
            case a.Refuse(reason):
                return self._say("refused", reason=reason)
            case a.WhichBooking(bookings):
                return self._say("which_booking", bookings=[f"{b.reference}: {self._booking(b)}" for b in bookings])
            case a.Restarted(references):
                return self._say("restarted", references=references[-5:])
            case _:
                assert_never(act)
