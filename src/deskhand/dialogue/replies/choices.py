"""Quick replies: answers to a reply's last question that a customer can send at a touch."""

from collections.abc import Sequence

from deskhand.dialogue import acts as a
from deskhand.dialogue.replies.voice import Voice
from deskhand.language.text import one_line, upper_first

_MOST_TIMES = 8


def choices(voice: Voice, acts: Sequence[a.Act], offered: Sequence[str]) -> tuple[str, ...]:
    free = next((act for act in reversed(acts) if isinstance(act, a.Free)), None)
    starts = tuple(map(voice.moment, free.starts[:_MOST_TIMES])) if free else ()
    match acts[-1:]:
        case [a.Ask(domain, name, options)]:
            slot = voice.definition.domains[domain].slots[name]
            if slot.type in ("date", "time") and starts:
                return starts
            if slot.type != "boolean":
                return tuple(voice.words(domain).value(slot, option) for option in options)
        case [a.Say("which_one")]:
            return tuple(map(one_line, offered)) if len(set(offered)) == len(offered) else ()
        case [a.Say("which_time" | "another_time") | a.Free()]:
            return starts
        case [a.WhichRow(domain, (_, _, *_) as rows)]:
            return tuple(one_line(voice.definition.domains[domain].label_of(row)) for row in rows)
        case [a.WhichBooking(bookings)]:
            return tuple(booking.reference for booking in bookings)
        case [a.WhichDomain(domains)]:
            return tuple(map(upper_first, voice.services(domains)))
        case [a.Doubted(doubt)] if doubt.doubt == "ambiguous" and doubt.domain:
            doubted = voice.definition.domains[doubt.domain].slots.get(doubt.slot)
            return tuple(voice.words(doubt.domain).value(doubted, option) for option in doubt.options)
        case [
            a.Confirm()
            | a.AskLimit()
            | a.Relax()
            | a.WhichRow()
            | a.Suggestion()
            | a.Say("shall_i_book" | "offer_person")
        ]:
            pass
        case _:
            return (voice.say("choice_resume"),) if a.Say("nobody_yet") in acts else ()
    return voice.say("choice_yes"), voice.say("choice_no")
