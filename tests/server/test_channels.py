"""Other programs' protocols."""

import hmac
import json
import re
import time

import openai
import pytest
from conftest import REQUEST
from served import eventually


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


def test_chatwoot(start, serve):
    posts, statuses = [], iter([500])

    def respond(request):
        if (status := next(statuses, 200)) == 200:
            posts.append((request.path, request.headers["api_access_token"], request.json))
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
