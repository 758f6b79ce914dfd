"""Every source gives the same conversation, and a broken record costs no other."""

import json
from datetime import UTC, datetime

import pytest
import xlsxwriter
from conftest import DATA

from deskhand import SetupError
from deskhand.grading.readers import Columns, read_conversations
from deskhand.grading.records import Broken, Record

TURNS = [("customer", "Lid & base are cracked"), ("helpdesk", "Sorry!\nA new one is coming"), ("customer", "Thanks")]
ASK, SORRY, FIX, THANKS = "Lid & base are cracked", "Sorry!", "A new one is coming", "Thanks"
SAMPLE = (DATA / "exports" / "messages.csv").read_text("utf-8")


def chatwoot(number, kind, content, private=False):
    fields = {"id": number, "conversation_id": 7, "message_type": kind, "content": content, "private": private}
    return fields | {"created_at": 1_800_000_000 + number}


def part(kind, author, body):
    return {"part_type": kind, "author": {"type": author}, "body": body}


EXPORTS = {
    "openai": {
        "id": 7,
        "messages": [
            {"role": "system", "content": "Be kind"},
            {"role": "user", "content": [{"type": "text", "text": ASK}, {"type": "image_url", "image_url": {}}]},
            {"role": "assistant", "content": SORRY},
            {"role": "assistant", "content": None, "tool_calls": [{"id": "1"}]},
            {"role": "tool", "content": "shipped"},
            {"role": "assistant", "content": FIX},
            {"role": "user", "content": THANKS},
        ],
    },
    "chatwoot": {
        "meta": {},
        "payload": [
            chatwoot(6, 0, THANKS),
            chatwoot(1, 0, ASK),
            chatwoot(2, 2, "Assigned"),
            chatwoot(3, 1, "Check the batch", private=True),
            chatwoot(4, 1, SORRY),
            chatwoot(5, 3, FIX),
        ],
    },
    "zendesk": {
        "tickets": [
            {
                "id": 7,
                "requester_id": 11,
                "satisfaction_rating": {"score": "good"},
                "comments": [
                    {"author_id": author, "body": body, "public": body != "note"}
                    for author, body in ((11, ASK), (12, "note"), (12, SORRY), (13, FIX), (11, THANKS))
                ],
            }
        ]
    },
    "intercom": {
        "id": "7",
        "source": part(None, "lead", "<p>Lid &amp; base are cracked</p>"),
        "conversation_rating": {"rating": 1},
        "conversation_parts": {
            "conversation_parts": [
                part("assignment", "admin", None),
                part("note", "admin", "<p>Check the batch</p>"),
                part("comment", "bot", f"<p>{SORRY}</p><p>A <b>new</b> one is coming</p>"),
                part("comment", "user", THANKS),
            ]
        },
    },
    "rasa": {
        "sender_id": "7",
        "events": [
            {"event": "action", "name": "action_listen"},
            *({"event": e, "text": t} for e, t in (("user", ASK), ("bot", SORRY), ("bot", FIX), ("user", THANKS))),
        ],
    },
    "dialeval": [{"id": "7", "turns": [{"sender": sender, "utterances": [text, ""]} for sender, text in TURNS]}],
    "rows": [{"chat": 7, "from": sender, "text": text} for sender, text in TURNS],
}


@pytest.fixture
def read(tmp_path):
    def reading(*contents, suffix=".csv", **options):
        paths = [tmp_path / f"{number}{suffix}" for number in range(len(contents))]
        for path, content in zip(paths, contents, strict=True):
            path.write_text(content if isinstance(content, str) else json.dumps(content, indent=1), "utf-8")
        return list(read_conversations(paths, Columns(**options)))

    return reading


@pytest.mark.parametrize("name", EXPORTS)
@pytest.mark.parametrize("form", [{"indent": 2}, {}], ids=["indented", "one line"])
def test_each_export(read, name, form):
    (record,) = read("\ufeff" + json.dumps(EXPORTS[name], **form), suffix=".json")
    assert (record.transcript.id, record.transcript.turns) == ("7", TURNS)
    assert record.ratings("rating") == ([1] if name in ("zendesk", "intercom") else [])


def test_overlapping_pages_are_one_conversation(read):
    messages = EXPORTS["chatwoot"]["payload"]
    (record,) = read({"payload": messages[3:]}, {"payload": messages[:5]}, suffix=".json")
    assert record.transcript.turns == TURNS


def test_tweets_are_threaded_by_their_replies(read):
    first, second = read(
        "tweet_id,author_id,inbound,created_at,text,response_tweet_id,in_response_to_tweet_id\n"
        f"4,55,True,Mon Mar 01 09:04:00 +0000 2027,{THANKS},,3\n"
        f"3,KettleCo,False,Mon Mar 01 09:03:00 +0000 2027,{FIX},4,2.0\n"
        "9,56,True,Mon Mar 01 09:03:00 +0000 2027,Still waiting,,404\n"
        f"2,KettleCo,False,Mon Mar 01 09:02:00 +0000 2027,{SORRY},3,1\n"
        f"1,55,True,Mon Mar 01 09:01:00 +0000 2027,{ASK},2,\n"
    )
    assert (first.transcript.id, first.transcript.turns, first.transcript.agent) == ("1", TURNS, "KettleCo")
    assert second.transcript.turns == [("customer", "Still waiting")]


def test_a_table_of_messages(read):
    first, second = read(SAMPLE)
    assert second.transcript.turns[-1] == ("customer", "That is not what I asked.\nUseless.")
    known = first.transcript.started, first.transcript.agent, first.transcript.tags, first.ratings("csat")
    assert known == (datetime(2027, 3, 1, 9, tzinfo=UTC), "Desk A", ["returns"], [5])


@pytest.mark.parametrize(
    "saved",
    [
        "Support export\n\n" + SAMPLE.replace("\nT2", "\n,,,\nT2"),
        SAMPLE.replace("Customer", "USER").replace("Ticket ID", "conversation_id"),
        SAMPLE.replace("2027-03-01", "01/03/2027").replace("2027-03-15", "15/03/2027"),
        SAMPLE.replace("2027-03-01", "3/1/27").replace("2027-03-15", "3/15/27"),
        SAMPLE.replace(",Agent,Desk", ",Someone,Desk"),
        SAMPLE + SAMPLE.splitlines()[0],
    ],
    ids=["title and gaps", "other words", "day first", "month first", "agents by name", "header again"],
)
def test_a_table_as_people_save_it(read, saved):
    assert read(saved) == read(SAMPLE)


def test_a_sheet_with_the_newest_first(read, tmp_path):
    with xlsxwriter.Workbook(tmp_path / "t.xlsx", {"default_date_format": "yyyy-mm-dd hh:mm"}) as book:
        sheet = book.add_worksheet()
        rows = [(7, "user", THANKS, 2), (None, "bot", FIX, 1), (None, "bot", SORRY, 1), (None, "user", ASK, 0)]
        sheet.write_row(0, 0, ["chat", "speaker", "text", "time"])
        for number, (*cells, minute) in enumerate(rows, 1):
            sheet.write_row(number, 0, [*cells, datetime(2027, 3, 1, 9, minute)])
    (record,) = read_conversations([tmp_path / "t.xlsx"])
    assert (record.transcript.id, record.transcript.turns) == ("7", TURNS)


def test_an_ambiguous_date_is_named_and_not_guessed(read, caplog):
    text = "id,role,text,date\n1,user,hi,03/04/2027\n"
    assert read(text)[0].transcript.started is None
    assert "--date-order" in caplog.text
    assert read(text, date_order="mdy")[0].transcript.started.month == 3


def test_columns_and_senders_can_be_named(read):
    text = "a,b,c\n1,K,hello\n1,M,hi\n"
    with pytest.raises(SetupError, match="--column conversation=NAME"):
        read(text)
    named = {"conversation": "A", "sender": "b", "text": "c"}
    with pytest.raises(SetupError, match=r"'K', 'M'.*--customer"):
        read(text, named=named)
    assert read(text, named=named, customers=["m"])[0].transcript.senders == ["helpdesk", "customer"]


def test_a_broken_row_spoils_only_its_conversation(read):
    first, second = read(SAMPLE.replace('"Great, thank you!"', "Great, thank you!"))
    assert first == Broken("T1", "line 5: 8 cells under 7 columns. Quote any cell that holds ','")
    assert isinstance(second, Record)


def test_broken_lines_are_counted_and_the_rest_kept(read):
    good = json.dumps(EXPORTS["openai"])
    lines = ['{"messages": [', good, '{"messages": [{"content": "x"}]}', "[" * 100_000, '{"messages": 3}', good]
    items = read("\n".join(lines), suffix=".jsonl")
    assert [isinstance(item, Record) for item in items] == [False, True, False, False, False, False]
    assert (items[2].reason, items[5].reason) == ("it lacks 'role'", "an earlier conversation of the file has this id")


def test_a_file_that_was_cut_off_keeps_its_beginning(read):
    first, rest = read(json.dumps(EXPORTS["dialeval"] * 2)[:-40], suffix=".json")
    assert first.transcript.turns == TURNS
    assert "the rest of the file" in rest.reason


def test_two_files_may_use_the_same_ids(read):
    assert len({record.transcript.id for record in read(SAMPLE, SAMPLE)}) == 4


def test_our_own_store(open_desk, tmp_path):
    desk = open_desk(DATA / "arts", tmp_path / "s.db")
    reply = desk.book().reply
    (record,) = read_conversations([tmp_path / "s.db"])
    assert record.transcript.turns[2:] == [("customer", "yes"), ("helpdesk", reply)]
    assert (record.transcript.agent, record.transcript.tags) == ("Quarry Arts", ["studio"])
