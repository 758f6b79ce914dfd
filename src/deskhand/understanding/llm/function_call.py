"""The LLM tracker: one function call a turn, under a schema that is generated from the definition."""

import json
from collections.abc import Mapping
from typing import Any

from deskhand.definition.domains import Definition, Domain
from deskhand.errors import BadAnswer
from deskhand.llm.model import Message, Model, Request
from deskhand.understanding.llm.exemplars import Exemplars
from deskhand.understanding.llm.prompt import MOVES, build_prefix, call_text, turn_text
from deskhand.understanding.method import Decoding
from deskhand.understanding.patterns.findings import DETAILS, OTHER, Claims, Move
from deskhand.understanding.patterns.utterance import Utterance
from deskhand.understanding.reading import Context, Mode

_MAX_TOKENS = 200
_MODES: tuple[Mode, ...] = ("task", "chitchat", "mixed")


class FunctionCallTracker:
    def __init__(self, definition: Definition, model: Model, exemplars: Exemplars, decoding: Decoding) -> None:
        self._definition = definition
        self._model = model
        self._exemplars = exemplars
        self.prefix = build_prefix(definition)
        schema = call_schema(definition)
        tool = {"name": "note_message", "description": "Notes what the customer's message says.", "parameters": schema}
        self._schema, self._tools = schema if decoding == "constrained" else None, (tool,) * (decoding == "tools")

    def prepare(self) -> None:
        self._model.prepare(self.prefix)

    def claim(self, utterance: Utterance, context: Context) -> Claims:
        messages = []
        for example in self._exemplars.nearest(utterance.message, context.recent, lambda e: e.claims != Claims()):
            messages += [
                Message("user", turn_text(example.say, example.domain_before)),
                Message("assistant", call_text(example.claims)),
            ]
        # Prompt tokens are a turn's main cost, so earlier talk is sent only when this message may point back to it.
        refers = utterance.says("refer") or not utterance.language.knows("refer")
        earlier = " ".join(context.small_talk) if refers and not context.awaiting else ""
        text = turn_text(utterance.message, context.domain, context.asked, context.awaiting, earlier)
        answer = self._model.complete(
            Request(self.prefix, (*messages, Message("user", text)), _MAX_TOKENS, self._schema, tools=self._tools)
        )
        return parse_call(answer, self._definition)


def call_schema(definition: Definition) -> dict[str, Any]:
    """Flat and inlined, for every server. Text slots are open strings: a value that no row has is still a value."""
    columns = dict.fromkeys(column for domain in definition.domains.values() for column in domain.public)
    properties = {
        "mode": {"type": "string", "enum": ["chitchat", "mixed"]},
        "move": {"type": "string", "enum": list(MOVES)},
        **{name: _arguments(domain) for name, domain in definition.domains.items()},
        "ask": {"type": "array", "items": {"type": "string", "enum": [*columns, DETAILS, OTHER]}, "maxItems": 5},
    }
    return {"type": "object", "properties": properties, "additionalProperties": False}


def _arguments(domain: Domain) -> dict[str, Any]:
    properties = {
        name: {"type": "string", "enum": ["yes", "no", "any"]} if slot.type == "boolean" else {"type": "string"}
        for name, slot in domain.slots.items()
    }
    return {"type": "object", "properties": properties, "additionalProperties": False}


def parse_call(answer: str, definition: Definition) -> Claims:
    """Not every server enforces the schema, so this takes what fits it and raises `BadAnswer` if nothing does."""
    try:
        call, _ = json.JSONDecoder(object_pairs_hook=_merged).raw_decode(answer, answer.index("{"))
    except (ValueError, RecursionError):
        call = {}
    if "name" in call and isinstance(call.get("arguments"), dict):  # A native call to a tool.
        call = call["arguments"]
    mode = next((mode for mode in _MODES if mode == call.get("mode")), None)
    move = next((move for move in Move if move == call.get("move")), None)
    called = [name for name in call if name in definition.domains and isinstance(call[name], Mapping)]
    asked = call.get("ask")
    questions = tuple(name for name in asked if isinstance(name, str)) if isinstance(asked, list) else ()
    if not (mode or move or called or questions):
        raise BadAnswer(f"The model's answer is not a function call: {answer[:100]!r}")
    calls = {name: _slots(call[name], definition.domains[name]) for name in called}
    domain = called[-1] if called else None
    return Claims(mode or "task", move, domain, calls.pop(domain or "", {}), questions, calls)


def _merged(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    """A model may call one function twice, with a part of the arguments each time."""
    merged: dict[str, Any] = {}
    for name, value in pairs:
        earlier = merged.get(name)
        merged[name] = earlier | value if isinstance(earlier, dict) and isinstance(value, dict) else value
    return merged


def _slots(arguments: Mapping[str, object], domain: Domain) -> dict[str, str]:
    return {
        name: ("no", "yes")[value] if isinstance(value, bool) else str(value).strip()[:200]
        for name, value in arguments.items()
        if name in domain.slots and isinstance(value, str | int | float)
    }
