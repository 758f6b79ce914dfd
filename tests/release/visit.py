"""Asks a real server for each of its routes, as a customer, a channel, a member of staff and a participant would."""

import re
import socket
from contextlib import closing

from release.files import ASSISTANT, restored_store
from release.talks import REQUEST
from served import PASSWORD, Server

_PAGES = ("/", "/dev", "/embed.js", "/static/chat.js", "/health", "/metrics", "/docs", "/openapi.json", "/v1/models")
_DESK_PAGES = ("", "/latest", "/handoffs", "/bookings", "/training", "/training/grader", "/training/tracker", "/study")


def visit(folder):
    """For each request, the status, the kind of content and the fields of any JSON."""
    seen = {}
    with socket.create_server(("127.0.0.1", 0)) as chatwoot, closing(_server(folder, chatwoot)) as server:

        def ask(method, route, note="", at=None, **options):
            response = server.client.request(method, route.format_map(at or {}), **options)
            seen[f"{method} {route} {note}".strip()] = _summary(response, fields=route != "/openapi.json")
            return response

        for page in _PAGES:
            ask("GET", page)
        _customer(ask)
        _channels(ask)
        _participant(ask)
        desk_study = _staff(ask)
    return {"routes": seen, "study": [name for name in ("plain reader", "wary reader") if name in desk_study]}


def _server(folder, chatwoot):
    """The one Chatwoot event that is sent gets no reply, so a socket that never answers stands in for it."""
    variables = {
        "DESKHAND_CHATWOOT_URL": f"http://127.0.0.1:{chatwoot.getsockname()[1]}",
        "DESKHAND_CHATWOOT_TOKEN": "t",
    }
    return Server(ASSISTANT, restored_store(folder), "--grader", "none", **variables)


def _customer(ask):
    visitor, at = ask("POST", "/api/conversations").json(), {"id": "own"}
    ask("GET", "/api/conversations/{id}/messages", "without the token", at=visitor)
    token = {"Authorization": f"Bearer {visitor['token']}"}
    ask("GET", "/api/conversations/{id}/messages", "with the token", at=visitor, headers=token)
    ask("POST", "/api/conversations/{id}/messages/stream", at=at, json={"text": REQUEST})
    ask("GET", "/api/conversations/{id}/matches", at=at)
    ask("POST", "/api/conversations/{id}/messages", at=at, json={"text": "yes", "message_id": "1"})
    ask("POST", "/api/conversations/{id}/messages", "without text", at=at, json={})
    ask("GET", "/api/conversations/{id}/messages", at=at, params={"after": 1})
    ask("GET", "/api/conversations/{id}", at=at)
    ask("DELETE", "/api/conversations/{id}", at=at)
    ask("GET", "/api/conversations/{id}", "once erased", at=at)
    ask("GET", "/api/conversations/booking, changed")


def _channels(ask):
    chat = {"model": "deskhand", "messages": [{"role": "user", "content": REQUEST}]}
    ask("POST", "/v1/chat/completions", json=chat, headers={"X-Conversation-Id": "openai"})
    ask("POST", "/v1/chat/completions", "streamed", json=chat | {"stream": True})
    ask("GET", "/webhooks/rest/")
    ask("POST", "/webhooks/rest/webhook", json={"sender": "rasa", "message": REQUEST})
    ask("POST", "/webhooks/chatwoot", json={"event": "conversation_updated"})


def _participant(ask):
    ask("GET", "/study")
    at = {"task": ask("POST", "/study").headers["location"].rpartition("/")[2]}
    ask("GET", "/study/{task}", at=at)
    ask("POST", "/study/{task}/messages/stream", at=at, json={"text": REQUEST})
    ask("GET", "/study/{task}/messages", at=at)
    ask("GET", "/study/{task}/questions", at=at)
    ask("POST", "/study/{task}/questions", at=at, data={"quality": 4, "reached": True, "repeats": 0})


def _staff(ask):
    """Returns the page of the study's results."""
    ask("GET", "/desk", "signed out")
    ask("GET", "/desk/sign-in")
    ask("POST", "/desk/sign-in", data={"password": PASSWORD})
    pages = {page: ask("GET", f"/desk{page}").text for page in _DESK_PAGES}
    form = {"token": re.search(r'name="token" value="([^"]+)"', pages[""])[1], "name": "handoff"}
    place, at = "/desk/conversations/{number}", {"number": re.search(r"/conversations/(\d+)", pages["/handoffs"])[1]}
    for page in ("", "/turns/1", "/test", "/export"):
        ask("GET", place + page, at=at)
    ask("POST", f"{place}/answer", at=at, data=form | {"message_id": "1", "kind": "back", "text": "All sorted."})
    for action in ("grade", "turns/1", "erase"):
        ask("POST", f"{place}/{action}", at=at, data=form | {"mode": "task"})
    ask("POST", "/desk/sign-out", data=form)
    return pages["/study"]


def _summary(response, fields):
    kind = response.headers.get("content-type", "").partition(";")[0]
    has_fields = fields and kind == "application/json" and response.content
    return {
        "status": response.status_code,
        "type": kind,
        "fields": sorted(set(_fields(response.json()))) if has_fields else [],
    }


def _fields(value, path=""):
    if isinstance(value, list):
        for item in value:
            yield from _fields(item, path)
    elif isinstance(value, dict):
        for name, item in value.items():
            yield path + name
            if name != "steps":  # Which steps are timed is no promise.
                yield from _fields(item, f"{path}{name}.")
