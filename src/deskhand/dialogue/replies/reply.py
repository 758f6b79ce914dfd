"""A turn's acts as one reply."""

from collections.abc import Iterable, Sequence
from datetime import date
from typing import assert_never

from deskhand.bookings.booking import Booking
from deskhand.definition.domains import Definition
from deskhand.dialogue import acts as a
from deskhand.dialogue.replies import diary, questions, rows, summaries
from deskhand.dialogue.replies.choices import choices
from deskhand.dialogue.replies.redundancy import lean
from deskhand.dialogue.replies.voice import Voice
from deskhand.dialogue.state import Order
from deskhand.language.text import one_line

MAX_MESSAGE = 2000  # characters
_ANSWERS = (a.Answer, a.Quote, a.Tell, a.TellEach, a.Whether, a.Hours, a.Total)


class Replies:
    def __init__(self, definition: Definition, today: date, asked: bool = False) -> None:
        """`asked` is whether the message was a question."""
        self._asked = asked
        self._voice = Voice(definition, today)

    def render(self, acts: Iterable[a.Act]) -> str:
        said = lean(list(acts))
        return self._voice.join(dict.fromkeys(self._render(act, said) for act in said)).strip()

    def choices(self, acts: Sequence[a.Act], offered: Sequence[str]) -> tuple[str, ...]:
        """Answers to the reply's last question that a customer can send at a touch."""
        return choices(self._voice, acts, offered)

    def fixed(self, template: str, **variables: str) -> str:
        """A text that no act leads to, such as a button's."""
        return self._voice.say(template, **variables)

    def booking(self, booking: Booking | Order) -> str:
        """What is booked, when and for how much, as a phrase."""
        return summaries.summary(self._voice, [booking])

    def _render(self, act: a.Act, acts: Sequence[a.Act]) -> str:
        """`acts` are the whole reply, so that it says nothing twice."""
        voice = self._voice
        match act:
            case a.Say("which_time") if [len(one.starts) for one in acts if isinstance(one, a.Free)] == [1]:
                return voice.say("that_time")
            case a.Say("nobody_yet") if a.Say("left_for_staff") in acts:
                return voice.say("still_nobody")
            case a.Say("shall_i_book") if len(acts) > 1 and isinstance(acts[-2], a.Unsuited):
                return voice.say("shall_i_book_anyway")
            case a.Say("shall_i_book") if (other := _second_way(acts)) is not None:
                return rows.which(voice, a.WhichRow(other.domain, other.rows))
            case a.Say(remark):
                services = voice.services(voice.definition.domains)
                return voice.say(remark, services=services, limit=f"{MAX_MESSAGE:,}", asked=self._asked, columns=[])
            case a.Ask():
                return questions.ask(voice, act)
            case a.AskLimit(domain, slot, value):
                words = voice.words(domain)
                return voice.say("ask_limit", amount=words.form("amount", words.term(slot, value)) or str(value))
            case a.AskContact(fields):
                return voice.say("ask_contact", fields=[voice.say(f"contact_{field}") for field in fields])
            case a.AskProof(reference, fields):
                named = [voice.say(f"contact_{field}") for field in fields]
                return voice.say("ask_proof", reference=reference, fields=named)
            case a.WhichDomain(domains):
                return voice.say("which_domain", services=voice.services(domains))
            case a.WhichRow():
                return rows.which(voice, act)
            case a.WhichBooking(bookings):
                return summaries.which(voice, bookings)
            case a.Relax():
                return questions.relax(voice, act)
            case a.Confirm():
                return summaries.confirm(voice, act)
            case a.Offer():
                return rows.offer(voice, act, also=any(isinstance(other, a.Free) for other in acts))
            case a.LeastLengths():
                return diary.least_lengths(voice, act)
            case a.Chosen():
                return rows.chosen(voice, act)
            case a.Best():
                return rows.best(voice, act)
            case a.Tell():
                return rows.answer(voice, act)
            case a.TellEach():
                return rows.tell_each(voice, act)
            case a.Whether():
                return rows.whether(voice, act)
            case a.Quote():
                return rows.quote(voice, act, alone=sum(isinstance(other, a.Quote) for other in acts) == 1)
            case a.CannotTell(domain):
                return rows.cannot_tell(voice, domain)
            case a.UnknownName(label):
                return voice.say("unknown_name", label=one_line(label))
            case a.NotOffered(_, said):
                return voice.say("not_offered", said=one_line(said))
            case a.NotDescribed(said, further):
                return voice.say("not_described", said=one_line(said), further=list(map(voice.quoted, further)))
            case a.Unanswered(text) if any(isinstance(other, _ANSWERS) for other in acts):
                return voice.say("unanswered", question=voice.quoted(text.rstrip("?？")), columns=[])
            case a.Unanswered():
                return voice.say("dont_know", columns=[])
            case a.Suggestion(heading, text, is_aside):
                is_one_of_several = any(isinstance(other, (*_ANSWERS, a.Unanswered)) for other in acts)
                question = voice.quoted(text.rstrip("?？")) if is_one_of_several else ""
                return voice.say("suggestion_aside" if is_aside else "suggestion", heading=heading, question=question)
            case a.Unsuited():
                return rows.unsuited(voice, act)
            case a.NothingFits(domain, query):
                return voice.say("nothing_fits", filters=voice.words(domain).filters(query))
            case a.Doubted():
                return questions.doubted(voice, act)
            case a.NotUnderstood(parts):
                quoted = list(map(voice.quoted, parts))
                return voice.say("not_understood_parts" if parts else "not_understood", parts=quoted)
            case a.Unavailable():
                return diary.unavailable(voice, act)
            case a.Free():
                return diary.free(voice, act)
            case a.NothingFree():
                return diary.nothing_free(voice, act)
            case a.Hours():
                return diary.hours(voice, act)
            case a.Total():
                shown = [order.row for other in acts if isinstance(other, a.Confirm) for order in other.orders]
                return summaries.total(voice, act, itemised=any(order.row not in shown for order in act.orders))
            case a.Report(news):
                alike = [other for other in acts if isinstance(other, a.Report) and other.news == news]
                return summaries.report(voice, news, [other.booking for other in alike]) if act is alike[0] else ""
            case a.Refuse(reason):
                return voice.say("refused", reason=reason.rstrip(".。"))
            case a.Restarted(references):
                return voice.say("restarted", references=references[-5:])
            case a.Answer(text, heading):
                text = voice.say("answer_under", heading=heading, text=text.strip()) if heading else text
                # After an answer of several lines, the next sentence would seem a part of its last.
                return f"{text.strip()}\n\n" if "\n" in text.strip() else voice.ended(text.strip())
            case _:
                assert_never(act)


def _second_way(acts: Sequence[a.Act]) -> a.Offer | None:
    """The row that is offered after other times were, so that "it" would not say which is meant."""
    is_after_times = any(isinstance(act, a.Free) and act.nearest for act in acts)
    return next((act for act in acts if is_after_times and isinstance(act, a.Offer) and act.instead), None)
