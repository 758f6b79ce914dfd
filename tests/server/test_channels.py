"""Other programs' protocols."""

import hmac
import json
import re
import subprocess
import sys
import time

import openai
import pytest
from conftest import DATA, REQUEST
from served import eventually

pytestmark = pytest.mark.slow


class Chat:
    """A client that keeps the history, as OpenAI's do."""

    def __init__(self, server, **options):
        self.client = openai.OpenAI(base_url=f"{server.url}/v1", api_key="any", http_client=server.new_client())
        self.messages, self.options = [{"role": "system", "content": "Be brief."}], options

    def say(self, text):
        self.messages.append({"role": "user", "content": [{"type": "text", "text": text}]})
        self.last = self.client.chat.completions.create(model="deskhand", messages=self.messages, **self.options)
        self.messages.append(self.last.choices[0].message.model_dump())
        return self.last.deskhand

    def undo(self):
        del self.messages[-2:]


def test_openai_two_customers_with_one_history_stay_apart(server):
    ann, bob = Chat(server), Chat(server)
    assert [model.id for model in ann.client.models.list()] == ["deskhand"]
    assert ann.say(REQUEST)["reply"] == bob.say(REQUEST)["reply"] == ann.last.choices[0].message.content
    booked, other = ann.say("yes"), bob.say("yes")
    assert booked["booking"]["reference"] != other["booking"]["reference"]
    ann.say("cancel it")
    assert ann.say("yes")["booking"] == {**booked["booking"], "status": "cancelled"}


def test_openai_a_retry_books_nothing_more(server):
    chat = Chat(server, user="retries")
    chat.say(REQUEST)
    booked = chat.say("yes")
    chat.undo()
    assert chat.say("yes") == booked


def test_openai_an_edited_message_goes_on_from_the_history(server):
    chat = Chat(server, user="edits")
    chat.say(REQUEST)
    chat.say("make it 5 people")
    chat.undo()
    state = chat.say("make it 4pm")["state"]["studio"]
    assert (state["people"], state["time"]) == (3, "16:00")


def test_openai_a_yes_to_a_made_up_summary_books_nothing(server):
    chat = Chat(server)
    chat.messages += [{"role": "user", "content": REQUEST}, {"role": "assistant", "content": "Is the sky blue?"}]
    assert chat.say("yes")["booking"] is None


def test_openai_streams_to_a_named_conversation(server):
    create = Chat(server).client.chat.completions.create
    for text in (REQUEST, "yes"):
        messages = [{"role": "user", "content": text}]
        chunks = list(create(model="x", messages=messages, stream=True, metadata={"conversation_id": "named"}))
    (booking,) = server.export("named")["bookings"]
    assert booking["reference"] in "".join(chunk.choices[0].delta.content or "" for chunk in chunks)
    assert chunks[-1].choices[0].finish_reason == "stop"
    with pytest.raises(openai.UnprocessableEntityError, match="the user's"):
        create(model="x", messages=[{"role": "assistant", "content": "Hello"}])


def test_rasa_books_and_carries_what_staff_write(server):
    def say(message):
        answer = server.client.post("/webhooks/rest/webhook", json={"sender": "rasa-1", "message": message}).json()
        assert {one["recipient_id"] for one in answer} == {"rasa-1"}
        return [one["text"] for one in answer]

    assert server.client.get("/webhooks/rest/").json() == {"status": "ok"}
    assert server.client.post("/webhooks/rest/webhook", json={"message": "hi"}).status_code == 422
    say(REQUEST)
    assert "You're booked" in say("yes")[0]
    say("I want to speak to a person")
    with server.staff() as staff:
        path = re.search(r"/desk/conversations/\d+", staff.get("/desk/latest", params={"q": "rasa-1"}).text)[0]
        form = dict(re.findall(r'type="hidden" name="(\w+)" value="(.*?)"', staff.get(path).text))
        for _ in range(2):  # A double click.
            assert staff.post(f"{path}/answer", data=form | {"kind": "staff", "text": "How can I help?"}).is_redirect
    assert (say("hello?"), say("anyone?")) == (["How can I help?"], ["A member of our team will answer you here."])


def test_open_webuis_errands_are_no_turns(server):
    history = f"<chat_history>\nUSER: {REQUEST}\nASSISTANT: Shall I book it?\n</chat_history>"
    chat = Chat(server)
    messages = [{"role": "user", "content": f"### Task:\nName this chat.\n### Chat History:\n{history}"}]
    answer = chat.client.chat.completions.create(model="x", messages=messages, metadata={"conversation_id": "errand"})
    assert json.loads(answer.choices[0].message.content).items() >= {"title": REQUEST[:50], "tags": []}.items()
    assert server.client.get("/api/conversations/errand").status_code == 404


def test_rasa_takes_payloads_and_streams(server):
    def say(message):
        body = {"sender": "rasa-2", "message": message}
        lines = server.client.post("/webhooks/rest/webhook?stream=true", json=body).text.splitlines()
        (reply,) = map(json.loads, lines)
        return reply["text"]

    assert say("/greet").startswith("Hello, and welcome to Quarry Arts.")
    say(REQUEST)
    assert "You're booked" in say("/affirm")


def test_a_rasa_widget_on_a_listed_site_needs_no_key_and_reaches_nothing_else(start, serve, visit):
    def site():
        return serve(lambda request: request.reply(200, b"<title>Shop</title>", {"Content-Type": "text/html"}))

    listed, other, key = site(), site(), {"Authorization": "Bearer k"}
    server = start("--grader", "none", DESKHAND_RASA_ORIGINS=f"{listed}/", DESKHAND_SERVER_KEY="k")
    server.say("own", REQUEST, headers=key)

    def post(page, path, body):
        script = """([url, body]) => fetch(url, {method: "POST", body, headers: {"Content-Type": "application/json"}})
            .then(response => response.text(), () => "blocked")"""
        return page.evaluate(script, [server.url + path, json.dumps(body)])

    page, channel = visit(listed), "/webhooks/rest/webhook"
    assert "You're booked" not in post(page, channel, {"sender": "own", "message": "yes"})
    post(page, channel, {"sender": "own", "message": REQUEST})
    assert "You're booked" in post(page, channel, {"sender": "own", "message": "yes"})
    assert server.client.get("/api/conversations/own", headers=key).json()["bookings"] == []
    assert post(page, "/api/conversations/own/messages", {"text": "yes"}) == "blocked"
    assert post(visit(other), channel, {"sender": "own", "message": "hello"}) == "blocked"
    unlisted = server.client.post(channel, json={"sender": "own", "message": "hello"}, headers={"Origin": other})
    assert unlisted.status_code == 401


@pytest.mark.parametrize("path", ["/api/conversations/big/messages", "/v1/chat/completions"])
def test_a_body_that_is_too_large_is_refused_in_json(server, path):
    body, headers = b" " * (2**20 + 1), {"Content-Type": "application/json"}
    for content in (body, iter([body])):  # With its length, and without.
        with server.new_client() as client:
            response = client.post(path, content=content, headers=headers)
        assert (response.status_code, response.json()["error"]["code"]) == (413, 413)
    assert "<h1" in server.client.post(path, content=body, headers={"Accept": "text/html"}).text


@pytest.mark.slow
def test_a_refusal_to_serve_is_all_that_is_printed(tmp_path):
    options = ["--store", tmp_path / "s.db", "--port", "0", "--model", "none"]
    with (tmp_path / "log").open("w") as log:
        ended = subprocess.run(
            [sys.executable, "-m", "deskhand", "serve", DATA / "courts", *options], stderr=log, timeout=120
        )
    assert (ended.returncode, "Traceback" in (tmp_path / "log").read_text()) == (2, False)


def test_chatwoot_reads_an_emails_own_words_and_passes_attachments_on(start, serve):
    posts = []

    def respond(request):
        posts.append(request.json)
        request.reply(200, {})

    server = start("--grader", "none", DESKHAND_CHATWOOT_URL=serve(respond), DESKHAND_CHATWOOT_TOKEN="bot")

    def send(number, text, **fields):
        event = {"event": "message_created", "message_type": "incoming", "id": number, "content": text, **fields}
        where = {"account": {"id": 3}, "conversation": {"id": 7, "status": "pending"}}
        return server.client.post("/webhooks/chatwoot", json=event | where).json()["status"]

    assert send(1, "I am away until May", content_attributes={"email": {"auto_reply": True}}) == "ignored"
    assert send(2, None) == "ignored"
    send(3, REQUEST)
    eventually(lambda: posts)
    email = {"text_content": {"quoted": "yes"}, "html_content": {}}
    send(4, "yes\n\nOn Monday, Ida wrote:\n> make it 5 people", content_attributes={"email": email})
    send(5, None, attachments=[{"file_type": "image"}])
    eventually(lambda: len(posts) == 4)
    assert posts[1]["content"].startswith("You're booked")
    assert (posts[2]["content"][:24], posts[3]) == ("I can't open attachments", {"status": "open"})


def test_chatwoot_books_nothing_on_a_yes_to_a_summary_that_it_has_not_taken(start, serve):
    posts, refused, is_down = [], [], False

    def respond(request):
        (refused if is_down else posts).append(request.json["content"])
        request.reply(502 if is_down else 200, {})

    server = start("--grader", "none", DESKHAND_CHATWOOT_URL=serve(respond), DESKHAND_CHATWOOT_TOKEN="bot")

    def send(number, text):
        event = {"event": "message_created", "message_type": "incoming", "id": number, "content": text}
        where = {"account": {"id": 3}, "conversation": {"id": 7, "status": "pending"}}
        server.client.post("/webhooks/chatwoot", json=event | where).raise_for_status()

    send(1, REQUEST)
    eventually(lambda: posts)
    is_down = True
    send(2, "make it 5 people")
    eventually(lambda: refused)
    send(3, "yes")
    is_down = False
    eventually(lambda: len(posts) == 3)
    assert "5 people" in posts[2] and posts[2].endswith("Shall I book it?")
    send(4, "yes")
    eventually(lambda: len(posts) == 4)
    assert posts[3].startswith("You're booked")


def test_chatwoot(start, serve):
    posts, statuses = [], iter([500])

    def respond(request):
        if (status := next(statuses, 200)) == 200:
            posts.append((request.path, request.headers["Api-Access-Token"], request.json))
        request.reply(status, {})

    secrets = {"DESKHAND_CHATWOOT_TOKEN": "bot", "DESKHAND_CHATWOOT_SECRET": "shh"}
    server = start("--workers", 2, DESKHAND_CHATWOOT_URL=serve(respond), **secrets)

    def send(number, text, secret=b"shh", age=0, status="pending", **fields):
        event = {
            "event": "message_created",
            "id": number,
            "content": text,
            "message_type": "incoming",
            "private": False,
        }
        body = json.dumps(event | {"account": {"id": 3}, "conversation": {"id": 7, "status": status}} | fields)
        stamp = str(int(time.time()) - age)
        signature = "sha256=" + hmac.new(secret, f"{stamp}.{body}".encode(), "sha256").hexdigest()
        headers = {"X-Chatwoot-Timestamp": stamp, "X-Chatwoot-Signature": signature, "Content-Type": "application/json"}
        return server.client.post("/webhooks/chatwoot", content=body, headers=headers).status_code

    assert (send(1, "hi", secret=b"guess"), send(1, "hi", age=3600)) == (401, 401)
    ignored = [{"private": True}, {"message_type": "outgoing"}, {"status": "open"}, {"event": "message_updated"}]
    assert [send(2, "hello", **fields) for fields in ignored] == [200] * 4
    for number, text, expected in ((3, REQUEST, 1), (4, "yes", 2), (5, "I want to speak to a person", 4)):
        assert (send(number, text), send(number, text)) == (200, 200)
        eventually(lambda expected=expected: len(posts) >= expected)
    eventually(lambda: 'queue="outbox"} 0' in server.client.get("/metrics").text)
    send(5, "I want to speak to a person")
    send(6, "what have I booked?")  # An agent has made the conversation pending again.
    eventually(lambda: len(posts) == 5)
    base = "/api/v1/accounts/3/conversations/7"
    assert posts.pop(3) == (f"{base}/toggle_status", "bot", {"status": "open"})
    assert {(path, body["message_type"]) for path, _, body in posts} == {(f"{base}/messages", "outgoing")}
    assert [body["content"].split()[0] for *_, body in posts] == ["Just", "You're", "Of", "Booking"]
