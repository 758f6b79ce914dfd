"""Stand-ins that refuse what the hosted services refuse, in their words."""

import json
from contextlib import closing

import pytest

from deskhand import ModelError
from deskhand.llm.model import Message, Request
from deskhand.llm.opening import open_model

ASKED = (Message("user", "Which days?"),)
SCHEMA = {"type": "object", "properties": {"days": {"type": "array", "items": {"type": "string"}, "maxItems": 2}}}


@pytest.fixture
def hosted(serve):
    """A model whose server sends the first refusal that `rules` yields. `taken` has the requests that it answered."""

    def opened(rules):
        def respond(request):
            for status, message in rules(request.json):
                return request.reply(status, {"error": {"message": message}})
            model.taken.append(request.json)
            if not request.json["stream"]:
                return request.reply(200, {"choices": [{"message": {"content": "2"}}]})
            return request.reply(200, b'data: {"choices": [{"delta": {"content": "{}"}}]}\n\ndata: [DONE]\n\n')

        model = open_model("any", serve(respond))
        model.taken = []
        return closing(model)

    return opened


def reasoning(body):
    if "max_tokens" in body:
        yield 400, "Unsupported parameter: 'max_tokens' is not supported with this model. Use 'max_completion_tokens'."
    if "temperature" in body:
        yield 400, "Unsupported value: 'temperature' does not support 0 with this model."
    if "chat_template_kwargs" in body:
        yield 400, "Unknown parameter: 'chat_template_kwargs'."
    if "reasoning_effort" in body:
        yield 400, "Unsupported value: 'reasoning_effort' does not support 'none' with this model."
    if "logprobs" in body:
        yield 403, "You are not allowed to request logprobs from this model"


def strict(body, most=9):
    if named := body.get("response_format", {}).get("json_schema"):
        if not named.get("strict"):
            yield 400, "response_format.json_schema.strict: Field required"
        if "maxItems" in json.dumps(named) or named["schema"].get("additionalProperties") is not False:
            yield 400, "response_format.json_schema.schema: For 'array' type, property 'maxItems' is not supported"
        if len(named["schema"]["properties"]) > most:
            yield 400, "The compiled grammar is too large"


def test_a_reasoning_model_gets_a_limit_with_room_to_think(hosted):
    with hosted(reasoning) as model:
        assert model.complete(Request((), ASKED, 60)) == "{}"
        assert model.first_token(Request((), ASKED, 1)) == {"2": 1.0}
    assert [body["max_completion_tokens"] for body in model.taken] == [4156, 4097]


def test_a_schema_is_made_strict_where_that_is_demanded(hosted):
    with hosted(strict) as model:
        assert model.complete(Request((), ASKED, 60, SCHEMA)) == "{}"
    assert model.taken[0]["response_format"]["json_schema"]["strict"]
    assert (model.taken[0]["max_tokens"], model.taken[0]["temperature"]) == (60, 0)


def test_a_schema_that_is_still_refused_is_left_out_with_a_warning(hosted, caplog):
    with hosted(lambda body: strict(body, most=0)) as model:
        assert model.complete(Request((), ASKED, 60, SCHEMA)) == "{}"
    assert "not constrained" in caplog.text


def test_a_prompt_that_is_too_long_changes_no_later_request(hosted):
    refusals = iter([(400, "'max_tokens' is too large for this model's context.")])
    with hosted(lambda _: refusals) as model:
        with pytest.raises(ModelError, match="too large"):
            model.complete(Request((), ASKED, 60))
        model.complete(Request((), ASKED, 60))
    assert model.taken[0]["max_tokens"] == 60
