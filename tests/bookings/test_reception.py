from datetime import date

import pytest
from diaries import ADA, NOW

from deskhand import Assistant, DeskhandError, Refused


def test_a_program_finds_a_time_and_books_moves_and_cancels_it(yard_folder):
    with Assistant(yard_folder, model="none", store=":memory:") as assistant:
        diary, friday = assistant.diary, date(2027, 3, 12)
        first = diary.availability("shave", friday, now=NOW)[0]
        booking = diary.book("Shave", first.values, customer=ADA, now=NOW)
        assert (booking.start, booking.resource, booking.total) == (first.start, "Al", 15)
        with pytest.raises(Refused, match="Al is not free"):
            diary.book("Shave", first.values, customer=ADA, now=NOW)
        with pytest.raises(DeskhandError, match="Did you mean 'time'"):
            diary.change(booking.reference, {"tme": "11:00"}, now=NOW)
        moved = diary.change(booking.reference, {"time": "11:00"}, now=NOW)
        assert diary.bookings(friday, friday, search="900123") == [moved]
        assert diary.cancel(booking.reference, now=NOW).status == "cancelled"
        assert diary.bookings() == []
