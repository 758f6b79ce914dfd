import pytest

from deskhand.language.markup import without_quotes


@pytest.mark.parametrize(
    ("mail", "own"),
    [
        ("Yes\r\n\r\nOn Mon, 1 Mar 2027, Jo <jo@example.com>\r\nwrote:\r\n> Shall I cancel?", "Yes"),
        ("Yes\n\nFrom: Jo\nSent: Monday\nTo: Ida\n\nShall I cancel?", "Yes"),
        ("Yes\n-----Original Message-----\nShall I cancel?", "Yes"),
        ("好的\n在 2027年3月1日，小王 写道：\n要取消吗？", "好的"),
        ("On Monday, Jo wrote:\n> Which day?\nFriday\n> What time?\nTen", "Friday\nTen"),
        ("On Friday please\nOn Monday, Jo wrote:\n> Which day?", "On Friday please"),
        ("From: 10am\nTo: noon", "From: 10am\nTo: noon"),
        ("> 4 people", "> 4 people"),
    ],
)
def test_an_email_without_what_it_quotes(mail, own):
    assert without_quotes(mail) == own
