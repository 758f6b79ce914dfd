import pytest

from deskhand.bookings.customers import comparable, is_email, is_phone


@pytest.mark.parametrize("region", ["GB", None])
def test_a_phone_number_need_only_be_possible(region):
    spellings = ["07700 900123", "+44 7700 900123", "(07700) 900-123", "０７７００９００１２３"]
    assert all(is_phone(number, region) for number in spellings)
    assert len({comparable("phone", number, region) for number in spellings}) == 1
    assert not any(is_phone(text, region) for text in ("123", "tomorrow", "", "0" * 40))


def test_an_address_needs_no_mail_server():
    assert all(map(is_email, ("ada@example.org", "Ada.O+rooms@mail.example.co.uk", "zoë@example.test")))
    assert not any(map(is_email, ("ada@", "ada@example", "ada at example.org", "a@example.org\nBcc: b@example.org")))
