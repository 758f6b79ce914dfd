"""Every source gives the same conversation, and a broken record costs no other."""

import json
from dataclasses import replace
from datetime import UTC, datetime

import pytest
import xlsxwriter
from conftest import DATA

from deskhand import SetupError
from deskhand.grading.grades import Grade
from deskhand.grading.readers import Columns, read_conversations
from deskhand.grading.readers.columns import find_columns
from deskhand.grading.records import Broken, Record
from deskhand.grading.results import Result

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
            chatwoot(5, 1, FIX),
            chatwoot(7, 3, "Please rate us"),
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
    "sharegpt": {
        "id": 7,
        "conversations": [
            {"from": who, "value": text}
            for who, text in (("system", "Be kind"), ("human", ASK), ("gpt", SORRY), ("gpt", FIX), ("human", THANKS))
        ],
    },
    "freshdesk": {
        "id": 7,
        "requester_id": 11,
        "responder_id": 12,
        "description": "<div>Lid &amp; base are cracked</div>",
        "conversations": [
            {"body": "Check the batch", "private": True, "incoming": False},
            {"body": f"<div>{SORRY}<br>{FIX}</div>", "incoming": False, "user_id": 12},
            {"body": f"<div>{THANKS}</div><div>On Monday, Jo wrote:</div><div>{SORRY}</div>", "incoming": True},
        ],
    },
    "freshdesk's account export": [
        {
            "helpdesk_ticket": {
                "id": 90001,
                "display_id": 7,
                "requester_id": 11,
                "responder_id": None,
                "description": ASK,
                "notes": [{"note": {"body": text, "user_id": by}} for by, text in ((2, SORRY), (2, FIX), (11, THANKS))],
            }
        }
    ],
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
    def unsigned(records):
        return [replace(one, transcript=replace(one.transcript, stamps=())) for one in records]

    assert unsigned(read(saved)) == unsigned(read(SAMPLE))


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
    assert [stamp.author for stamp in record.transcript.stamps] == [None, "Quarry Arts"] * 2
    assert all(stamp.time.tzinfo for stamp in record.transcript.stamps)


def test_each_message_keeps_its_time_and_author(read):
    (record,) = read(
        "chat,role,author,text,time\n"
        f"7,customer,Ida,{ASK},2027-03-01 09:00\n7,agent,Jo,{SORRY},2027-03-01 09:05\n"
        f"7,agent,Kit,{FIX},2027-03-01 11:00\n7,customer,Ida,{THANKS},2027-03-01 11:01\n"
    )
    stamps = [(turn, f"{time:%H:%M}", author) for turn, time, author in record.transcript.stamps]
    assert stamps == [(0, "09:00", "Ida"), (1, "09:05", "Jo"), (1, "11:00", "Kit"), (2, "11:01", "Ida")]
    assert (
        Result.from_json(Result(record.transcript, Grade("7")).to_json()).transcript.stamps == record.transcript.stamps
    )


def test_every_sheet_is_read_or_named(tmp_path, caplog):
    with xlsxwriter.Workbook(tmp_path / "t.xlsx") as book:
        for name, header in (("May", "chat"), ("Totals", "month"), ("June", "chat"), ("Old", "chat")):
            sheet = book.add_worksheet(name)
            sheet.write_row(0, 0, [header, "sender", "text"])
            sheet.write_row(1, 0, [1, "customer", name])
        sheet.hide()
    may, june = read_conversations([tmp_path / "t.xlsx"])
    assert (may.transcript.turns, june.transcript.turns) == ([("customer", "May")], [("customer", "June")])
    assert "'Totals' is left out" in caplog.text
    assert "'Old' is left out" in caplog.text


@pytest.mark.parametrize(
    "wrap",
    [
        lambda rows: rows,
        lambda rows: {"data": rows, "errors": []},
        lambda rows: {"messages": rows},
        lambda rows: {"count": 6, "data": {"items": rows}},
        lambda rows: "\n".join(json.dumps({"results": [row]}) for row in rows),
    ],
    ids=["bare", "data", "messages", "nested", "pages"],
)
def test_a_list_of_messages_is_split_by_their_conversations(read, wrap):
    rows = [{"session_id": name, "role": role, "content": text} for name in "xy" for role, text in TURNS]
    found = [(one.transcript.id, one.transcript.turns) for one in read(wrap(rows), suffix=".json")]
    assert found == [("x", TURNS), ("y", TURNS)]


@pytest.mark.parametrize(
    ("rows", "kept", "broken"),
    [
        ('1,user,a\n2,user,b\n3,user,"Hel', ["1", "2"], ("3", 4)),
        ('1,user,a\n2,user,b\n2,agent,"Hel\nlo, I', ["1"], ("2", 4)),
        ('1,user,"Hel\n2,user,"b,\nc"\n3,user,d\n', ["2", "3"], ("1", 2)),
        ('1,user,a\n2,user,"a 5" pot"\n3,user,d\n', ["1", "3"], ("2", 3)),
    ],
    ids=["at the end", "within a conversation", "in the first row", "not doubled"],
)
def test_a_cut_off_quote_costs_only_its_conversation(read, rows, kept, broken):
    items = read("chat,role,text\n" + rows)
    assert [item.transcript.id for item in items if isinstance(item, Record)] == kept
    (lost,) = (item for item in items if isinstance(item, Broken))
    assert (lost.id, lost.reason.split(" is ")[0]) == (broken[0], f"line {broken[1]}: a quoted cell")


def test_chatwoot_keeps_only_what_people_said(read):
    def having(number, kind, content, **attributes):
        return chatwoot(number, kind, content) | {"content_attributes": attributes}

    payload = [
        having(1, 0, f"{ASK}\n\nAm Montag schrieb Jo:\nHallo", email={"text_content": {"quoted": ASK}}),
        having(2, 1, "We aim to answer in a day", automation_rule_id=4),
        having(3, 1, "This message was deleted", deleted=True),
        having(4, 0, "I am away until May", email={"auto_reply": True}),
        having(5, 1, f"{SORRY}\n{FIX}", submitted_values=[{"title": THANKS, "value": "t"}]),
        having(6, 3, "Rate us", submitted_values={"csat_survey_response": {"rating": 4}}),
    ]
    (record,) = read({"payload": payload}, suffix=".json")
    assert (record.transcript.turns, record.ratings("rating")) == (TURNS, [4])


@pytest.mark.parametrize("customers", [[], ["Contact"]])
def test_chatwoots_table(read, customers):
    (record,) = read(
        "id,content,conversation_id,message_type,private,sender_type,content_attributes\n"
        f"1,{ASK},7,0,f,Contact,\n2,Assigned to Jo,7,2,f,,\n3,Check the batch,7,1,t,User,\n4,{SORRY},7,1,f,User,{{}}\n"
        f'5,{FIX},7,1,f,User,"{{""submitted_values"": [{{""title"": ""{THANKS}""}}]}}"\n',
        customers=customers,
    )
    assert record.transcript.turns == TURNS


@pytest.mark.parametrize(
    ("column", "usual", "note"),
    [
        ("Entry Type", "Email", "Internal note"),
        ("kind", "reply", "NOTE"),
        ("Visibility", "Everyone", "Private comment"),
    ],
)
def test_a_note_is_left_out_wherever_the_table_says_so(read, caplog, column, usual, note):
    (record,) = read(f"chat,role,text,{column}\n1,user,a,{usual}\n1,agent,secret,{note}\n1,agent,b,{usual}\n")
    assert ([text for _, text in record.transcript.turns], caplog.text) == (["a", "b"], "")


def test_a_private_customer_is_no_note(read):
    (record,) = read("chat,role,text,Customer Type\n1,user,a,Private\n1,agent,b,Private\n")
    assert len(record.transcript.turns) == 2


@pytest.mark.parametrize(
    ("column", "cell", "advice"),
    [("Visibility", "Team only", "'Team only'"), ("Logged", "17/04/2025 10:37", "--column time=")],
)
def test_a_column_that_could_not_be_used_is_named(read, caplog, column, cell, advice):
    read(f"chat,role,text,Order,{column}\n1,user,a,45120,{cell}\n1,agent,b,45120,{cell}\n")
    (warning,) = caplog.messages
    assert f"'{column}'" in warning and advice in warning


def test_the_named_customer_is_the_only_one(read):
    (record,) = read("chat,role,text\n1,Contact,a\n1,User,b\n", customers=["contact"])
    assert record.transcript.senders == ["customer", "helpdesk"]


def test_a_zendesk_chat_is_split_into_its_lines(read):
    lines = [
        "(11:58:00 PM) *** Ida Voss joined the chat ***",
        "(11:58:30 PM) Kettle Bot: Hello",
        f"(11:59:00 PM) Ida Voss: {ASK}",
        "(11:59:30 PM) Ida Voss uploaded: lid.png",
        f"(12:01:00 AM) Jo: {SORRY}\n{FIX}",
        f"(12:02:00 AM) Ida Voss: {THANKS}",
    ]
    chat = {"author_id": -1, "body": "\n".join(lines), "created_at": "2027-03-02T05:02:00Z", "via": {"channel": "chat"}}
    (record,) = read({"id": 7, "requester_id": 1, "subject": "Chat with Ida Voss", "comments": [chat]}, suffix=".json")
    assert record.transcript.turns == [("helpdesk", "Hello"), *TURNS]
    assert record.transcript.stamps[1] == (1, datetime(2027, 3, 2, 4, 59, tzinfo=UTC), "Ida Voss")


def test_people_copied_in_are_customers_unless_they_are_agents(read):
    comments = [{"author_id": author, "body": str(author)} for author in (1, 2, 3, 4)]
    ticket = {"id": 7, "requester_id": 1, "collaborator_ids": [2, 3, 4], "follower_ids": [3]}
    (record,) = read({"ticket": ticket, "comments": comments, "users": [{"id": 4, "role": "agent"}]}, suffix=".json")
    assert record.transcript.turns == [("customer", "1\n2"), ("helpdesk", "3\n4")]


def test_rows_that_are_not_public_are_left_out(read):
    (record,) = read("ticket,role,body,public\n1,end-user,a,true\n1,agent,secret,FALSE\n1,agent,c,0.0\n1,agent,b,\n")
    assert record.transcript.turns == [("customer", "a"), ("helpdesk", "b")]


def test_rasas_sessions_and_payloads(read):
    events = [
        {"event": "session_started"},
        {"event": "user", "text": "/session_start"},
        {"event": "bot", "text": "Which?", "data": {"buttons": [{"title": "The kettle", "payload": "/pick_1"}]}},
        {"event": "user", "text": "/pick_1"},
        {"event": "user", "text": "EXTERNAL: remind", "metadata": {"is_external": True}},
        {"event": "session_started"},
        {"event": "user", "text": '/track_order{"number": 41}'},
    ]
    first, second = read({"sender_id": "7", "events": events}, suffix=".json")
    assert first.transcript.turns == [("helpdesk", "Which?"), ("customer", "The kettle")]
    assert (second.transcript.id, second.transcript.turns) == ("7#2", [("customer", "track order, 41")])


def test_entities_are_read_and_addresses_left_alone(read):
    (record,) = read("chat,role,text\n1,user,Lid&nbsp;&amp; base &#x3c;3 see /p?a=1&copy=2\n")
    assert record.transcript.turns == [("customer", "Lid & base <3 see /p?a=1&copy=2")]


def test_agents_and_tags_have_one_spelling(read):
    rows = [
        ("jo", "Lids"),
        ("Jo", "lids spare_parts"),
        ("Jo", '"[""lids"", ""late delivery""]"'),
        ("Jo", "late delivery"),
    ]
    text = "".join(f"{number},agent,a,{agent},{tags}\n" for number, (agent, tags) in enumerate(rows))
    found = [record.transcript for record in read("chat,role,text,assignee,tags\n" + text)]
    assert {one.agent for one in found} == {"Jo"}
    assert [one.tags for one in found] == [
        ["lids"],
        ["lids", "spare_parts"],
        ["lids", "late delivery"],
        ["late delivery"],
    ]


@pytest.mark.parametrize(
    ("cells", "tags"),
    [
        (["lids vip", "lids spare_parts"], ["lids", "vip"]),
        (["lids vip", "lids bases", "lids", "bases"], ["lids", "vip"]),
        (["lids bases", "lids, bases"], ["lids", "bases"]),
        (["late delivery", "delivery", "lids"], ["late delivery"]),
        (["late delivery", "lids spare_parts", "lids, bases"], ["late delivery"]),
        (["Late Delivery", "late", "delivery"], ["Late Delivery"]),
        ([json.dumps(["退款", "lids, large"])], ["退款", "lids, large"]),
        ([json.dumps([{"id": 1, "name": "lids"}])], ["lids"]),
        (["['lids', 'late delivery']"], ["lids", "late delivery"]),
        (['{lids,"late delivery"}'], ["lids", "late delivery"]),
        (["[]"], []),
        (["-"], []),
    ],
)
def test_the_whole_column_tells_how_its_tags_are_parted(read, cells, tags):
    quoted = (cell.replace('"', '""') for cell in cells)
    first, *_ = read("chat,role,text,tags\n" + "".join(f'{n},agent,a,"{cell}"\n' for n, cell in enumerate(quoted)))
    assert first.transcript.tags == tags


def test_a_placeholder_is_no_assignee(read):
    names = "-", "Unassigned", "NULL", "(none)", "Na"
    found = read("chat,role,text,assignee\n" + "".join(f"{n},agent,a,{name}\n" for n, name in enumerate(names)))
    assert [record.transcript.agent for record in found] == [None, None, None, None, "Na"]


@pytest.mark.parametrize(
    ("product", "listed"),
    [
        ("Zendesk", {"tickets": [{"id": 1, "requester_id": 2, "description": ASK}]}),
        ("Freshdesk", [{"id": 1, "requester_id": 2, "responder_id": 3}]),
        ("Intercom", {"conversations": [{"type": "conversation", "id": 1, "source": {}}]}),
        ("Chatwoot", {"data": {"payload": [{"id": 1, "messages": [], "last_non_activity_message": None}]}}),
    ],
)
def test_a_list_of_tickets_is_told_which_export_to_fetch(read, product, listed):
    (item,) = read(listed, suffix=".json")
    assert f"From {product}, fetch" in item.reason
    with pytest.raises(SetupError, match=f"without their messages.*From {product}, fetch"):
        read("Ticket ID,Subject,Status\n1,Lid,open\n")


def test_all_the_missing_columns_are_named_at_once():
    with pytest.raises(SetupError, match="--column conversation=NAME --column sender=NAME"):
        find_columns(["Folio", "Origin", "Message"], Columns())
