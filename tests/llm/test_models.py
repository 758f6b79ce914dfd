"""The back ends, on a real model and a real llama.cpp server."""

import json
import socket
import time

import gguf
import numpy as np
import psutil
import pytest
from conftest import DATA, NOW

from deskhand import Assistant, Method, ModelError
from deskhand.llm import conversion
from deskhand.llm.embedded import EmbeddedModel, _Engine
from deskhand.llm.model import Message, Request
from deskhand.llm.opening import open_model
from deskhand.llm.quantisation import Quantisation, quantise

QUESTION = Request((Message("system", "Answer briefly."),), (Message("user", "What is the capital of France?"),), 60)
SCHEMA = {
    "type": "object",
    "properties": {"colour": {"enum": ["teal", "青"]}, "sure": {"type": "boolean"}},
    "required": ["colour"],
    "additionalProperties": False,
}
CONSTRAINED = Request(QUESTION.prefix, QUESTION.messages, 200, SCHEMA)


@pytest.fixture
def embedded(small_model, tmp_path, monkeypatch):
    monkeypatch.setenv("DESKHAND_CACHE", str(tmp_path))
    models = []
    yield lambda: models.append(EmbeddedModel(small_model, 60)) or models[-1]
    for model in models:
        model.close()


def test_a_converted_model_still_knows_things(embedded):
    assert "Paris" in embedded().complete(QUESTION)


def test_the_grammar_binds(embedded):
    assert json.loads(embedded().complete(CONSTRAINED))["colour"] in ("teal", "青")


def test_the_prefix_is_read_once_and_a_damaged_copy_again(embedded, tmp_path, capsys):
    for damage, reads in ((False, True), (True, False), (False, True)):
        assert "Paris" in embedded().complete(QUESTION)
        assert ("reading its instructions" in capsys.readouterr().err) == reads
        if damage:
            next((tmp_path / "prefixes").iterdir()).write_bytes(b"junk")


def test_a_dead_engine_is_started_again_and_none_is_left(embedded):
    others = psutil.Process().children()
    model = embedded()
    model.complete(QUESTION)
    model._engine.process.kill()
    model._engine.process.wait()
    assert "Paris" in model.complete(QUESTION)
    model.close()
    assert psutil.Process().children() == others


def test_a_file_that_is_no_model(tmp_path, caplog):
    (tmp_path / "junk.gguf").write_bytes(b"junk" * 100)
    with pytest.raises(ModelError, match="did not start"):
        Assistant(DATA / "arts", model=str(tmp_path / "junk.gguf"), method=Method(tracker="function"))
    with Assistant(DATA / "arts", model=str(tmp_path / "junk.gguf"), method=Method(confidence=1)) as assistant:
        assert assistant.send("I want a weaving studio", conversation="c").state == {"studio": {"craft": "weaving"}}
    assert "did not start" in caplog.text


def test_base_url_on_llama_cpps_server(small_model, tmp_path, monkeypatch):
    server = _Engine(small_model, tmp_path)
    try:
        url = f"{server.address()}/v1"
        with pytest.raises(ModelError, match="refused"):
            open_model("any", url).complete(QUESTION)
        monkeypatch.setenv("DESKHAND_API_KEY", server.key)
        model = open_model("any", url)
        assert json.loads(model.complete(CONSTRAINED))["colour"] in ("teal", "青")
        with pytest.raises(ModelError, match="cut off"):
            model.complete(Request(QUESTION.prefix, QUESTION.messages, 2))
        with Assistant(DATA / "arts", model="any", base_url=url, method=Method(tracker="function")) as assistant:
            turn = assistant.send("I want a weaving studio", conversation="c", now=NOW)
        assert (turn.error, turn.state) == (None, {"studio": {"craft": "weaving"}})
    finally:
        server.stop()


@pytest.mark.parametrize(
    ("respond", "message"),
    [
        (lambda request: time.sleep(2), "did not answer within"),
        (lambda request: request.reply(500, {"error": {"message": "out of memory"}}), "500"),
        (lambda request: request.reply(200, b"data: {junk\n\n"), "something other"),
    ],
)
def test_a_faulty_server(serve, respond, message):
    with pytest.raises(ModelError, match=message):
        open_model("any", serve(respond), timeout=0.3).complete(QUESTION)


@pytest.mark.parametrize(
    ("method", "error"), [(Method(tracker="function"), "model_unavailable"), (Method(confidence=1), None)]
)
def test_a_server_that_is_down(method, error):
    with socket.socket() as reserved:
        reserved.bind(("127.0.0.1", 0))
        url = f"http://127.0.0.1:{reserved.getsockname()[1]}/v1"
        with Assistant(DATA / "arts", base_url=url, method=method) as assistant:
            assert assistant.send("hello", conversation="c").error == error


def test_a_strict_server_is_asked_without_the_fields_that_it_refuses(serve):
    def respond(request):
        if "chat_template_kwargs" in request.json:
            return request.reply(400, {"error": {"message": "Unknown parameter: 'chat_template_kwargs'."}})
        return request.reply(200, b'data: {"choices": [{"delta": {"content": "Paris"}}]}\n\ndata: [DONE]\n\n')

    assert open_model("any", serve(respond)).complete(QUESTION) == "Paris"


def test_q4_k_is_read_by_the_gguf_package_with_less_error_than_q4_0():
    weights = np.random.default_rng(0).normal(size=(16, 512)).astype(np.float32)
    weights[0] = 0

    def error(kind):
        blocks = np.frombuffer(quantise(weights, kind), np.uint8).reshape(16, -1)
        return np.sqrt(np.mean((gguf.dequantize(blocks, kind) - weights) ** 2))

    assert error(Quantisation.Q4_K) < error(Quantisation.Q4_0)


def test_an_interrupted_conversion_resumes(tmp_path, monkeypatch):
    shape = {
        "num_hidden_layers": 1,
        "num_attention_heads": 2,
        "num_key_value_heads": 2,
        "hidden_size": 256,
        "intermediate_size": 256,
    }
    rest = {
        "vocab_size": 2,
        "max_position_embeddings": 8,
        "rms_norm_eps": 1e-5,
        "rope_theta": 1e4,
        "bos_token_id": 0,
        "eos_token_id": 1,
    }
    tokenizer = {
        "pre_tokenizer": {"pretokenizers": [{"type": "Digits"}]},
        "model": {"vocab": {"a": 0, "b": 1}, "merges": ["a b"]},
        "added_tokens": [],
    }
    size = 256 * 256 * 4
    index = {
        f"model.layers.0.self_attn.{name}_proj.weight": {
            "dtype": "F32",
            "shape": [256, 256],
            "data_offsets": [n * size, (n + 1) * size],
        }
        for n, name in enumerate("qkvo")
    }
    header = json.dumps(index).encode()
    weights = np.random.default_rng(0).normal(size=size).astype(np.float32)
    contents = {
        "config.json": json.dumps({"model_type": "llama"} | shape | rest).encode(),
        "tokenizer.json": json.dumps(tokenizer).encode(),
        "tokenizer_config.json": b"{}",
        "model.safetensors": len(header).to_bytes(8, "little") + header + weights.tobytes(),
    }
    files = {name: tmp_path / name for name in contents}
    for name, content in contents.items():
        files[name].write_bytes(content)
    conversion.convert(files, tmp_path / "whole.gguf")
    whole = (tmp_path / "whole.gguf").read_bytes()
    (tmp_path / "cut.part").write_bytes(whole[:-1000])
    done, real = [], conversion._quantised
    monkeypatch.setattr(conversion, "_quantised", lambda tensor: done.append(tensor) or real(tensor))
    conversion.convert(files, tmp_path / "cut.gguf")
    assert ((tmp_path / "cut.gguf").read_bytes(), len(done)) == (whole, 1)
