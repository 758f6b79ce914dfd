"""The three formats in which a model may write a turn's values."""

import pytest
from conftest import DATA
from hypothesis import given
from hypothesis import strategies as st

from deskhand.definition.loading import load_definition
from deskhand.understanding.llm.format_tracker import format_of

ARTS = load_definition(DATA / "arts")
DOMAINS, STUDIO = list(ARTS.domains.values()), ARTS.domains["studio"]
every_format = pytest.mark.parametrize(
    "format", list(map(format_of, ("function", "sql", "pairs"))), ids=lambda f: type(f).__name__
)
values = st.from_regex(r"[a-zé陶0-9]([a-z0-9陶 :;=()\"'-]{0,20}[a-z0-9])?", fullmatch=True)
WORDS = "SELECT ", " FROM ", " WHERE ", " AND ", "NOT ", "studio", "area", "find_or_book_", '"name"'
scraps = st.sampled_from([*"'\"(){}[]:;=,-*\n\\ ", *WORDS])


@every_format
@given(slots=st.dictionaries(st.sampled_from(list(STUDIO.slots)), values.filter(lambda v: v not in ("none", "null"))))
def test_what_is_written_is_read_back(format, slots):
    claims = format.parse(format.write(STUDIO, slots), DOMAINS)
    assert (claims.domain, claims.slots) == ("studio", {name: " ".join(v.split()) for name, v in slots.items()})


@every_format
@given(parts=st.lists(scraps | st.text(max_size=4), max_size=30), cut=st.integers(0, 80))
def test_any_text_gives_known_slots_or_nothing(format, parts, cut):
    whole = format.write(STUDIO, {"area": "north", "time": "19:30"})
    for domains in (DOMAINS, [STUDIO]):
        claims = format.parse(whole[:cut] + "".join(parts), domains)
        assert claims is None or claims.slots.keys() <= ARTS.domains[claims.domain].slots.keys()


@pytest.mark.parametrize(
    ("name", "answer"),
    [
        ("function", "Sure!\n```python\nfind_or_book_studio(name='Noël's place', time=19:30, area=None, size=2)\n```"),
        ("function", '{"name": "find_or_book_studio", "arguments": {"name": "Noël\'s place", "time": "19:30"}}'),
        (
            "sql",
            "```sql\nselect * from Studio where NAME like '%Noël''s place%' and time >= 19:30 and not area = 'x'\n```",
        ),
        (
            "sql",
            "SELECT * FROM studio WHERE name = \"Noël''s place\" AND time = '19:30'; DROP TABLE studio;".replace(
                '"', "'"
            ),
        ),
        ("pairs", "studio-name:Noël's place-area:-time:19:30\nAnything else?"),
    ],
)
def test_answers_as_models_write_them_without_a_grammar(name, answer):
    assert format_of(name).parse(answer, DOMAINS).slots == {"name": "Noël's place", "time": "19:30"}


def test_selected_columns_are_questions_unless_private():
    assert format_of("sql").parse('SELECT phone, "alarm code" FROM studio;', DOMAINS).questions == ("phone",)


@every_format
def test_a_description_has_every_slot_and_nothing_private(format):
    text = format.describe(STUDIO, ARTS.language)
    assert all(name in text for name in STUDIO.slots) and "ZX81" not in text and "alarm" not in text
