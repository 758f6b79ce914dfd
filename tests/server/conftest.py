import json
import shutil
from contextlib import closing
from types import SimpleNamespace

import httpx2
import pytest
from conftest import DATA
from served import Server


@pytest.fixture
def behind_proxy(serve):
    """Gives an address with a path, at which a proxy serves a server and nothing else."""

    def address(server):
        def forward(request):
            if not request.path.startswith("/shop/help/"):
                return request.reply(404)
            headers = {**request.headers, "X-Forwarded-For": "127.0.0.1"}
            url = server.url + request.path.removeprefix("/shop/help")
            answer = httpx2.request(
                request.command, url, headers=headers, content=request.body, trust_env=False, timeout=90
            )
            kept = (name for name in ("Content-Type", "Location", "Content-Security-Policy") if name in answer.headers)
            return request.reply(answer.status_code, answer.content, {name: answer.headers[name] for name in kept})

        return f"{serve(forward)}/shop/help"

    return address


@pytest.fixture
def served_model(serve):
    """A model's server that reads each message as `call` says. With no call, it is down."""

    def respond(request):
        if model.call is None:
            return request.reply(400, {})
        text = json.dumps(model.call) if "response_format" in request.json else "How lovely to hear that today."
        chunk = {"choices": [{"index": 0, "delta": {"content": text}, "finish_reason": "stop"}]}
        events = f"data: {json.dumps(chunk)}\n\ndata: [DONE]\n\n".encode()
        return request.reply(200, events, {"Content-Type": "text/event-stream"})

    model = SimpleNamespace(call={"mode": "task"}, url=serve(respond))
    return model


@pytest.fixture(scope="session")
def lodge(tmp_path_factory):
    """One server with appointments, stays and hire, for the tests that keep to days of their own."""
    with closing(Server(DATA / "lodge", tmp_path_factory.mktemp("lodge") / "s.db", "--grader", "none")) as running:
        yield running


@pytest.fixture(scope="session")
def walk_in(tmp_path_factory):
    """The lodge, for customers who chat. It asks for no contact details."""
    folder = shutil.copytree(DATA / "lodge", tmp_path_factory.mktemp("walk-in") / "lodge")
    (folder / "assistant.yaml").write_text(
        (folder / "assistant.yaml").read_text().replace("contact: [name, phone]", "")
    )
    with closing(Server(folder, folder / "s.db", "--grader", "none")) as running:
        yield running
