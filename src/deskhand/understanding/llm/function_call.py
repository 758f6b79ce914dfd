"""The LLM tracker: one function call a turn, under a schema that is generated from the definition."""

import json
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from rapidfuzz import fuzz

from deskhand.definition.domains import Definition, Domain
from deskhand.errors import BadAnswer, ModelError
from deskhand.llm.model import Message, Model, Request
from deskhand.understanding.claims import DETAILS, OTHER, Claims, Item, Move, Quotes
from deskhand.understanding.llm.exemplars import Exemplars
from deskhand.understanding.llm.moves import MEANINGS
from deskhand.understanding.llm.prompt import CUSTOMER, MOVES, REMARKS, build_prefix, call_text, turn_text
from deskhand.understanding.method import Decoding
from deskhand.understanding.reading import Context, Mode

_MAX_TOKENS = 200
_LIKE_A_QUOTE = 60
_LONGEST_QUOTE, _MOST_QUOTED = 300, 3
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

    def claim(self, message: str, context: Context) -> Claims:
        messages = []
        for example in self._exemplars.nearest(message, context.recent, lambda e: e.claims != Claims()):
            messages += [
                Message("user", turn_text(example.say, example.domain_before)),
                Message("assistant", call_text(example.claims)),
            ]
        # Prompt tokens are a turn's main cost, so earlier talk is sent only when this message may point back to it.
        language = self._definition.language
        refers = language.says("refer", language.normalise(message)) or not language.knows("refer")
        earlier = " ".join(context.small_talk) if refers and not context.awaiting else ""
        text = turn_text(message, context.domain, context.asked, context.awaiting, earlier)
        request = Request(self.prefix, (*messages, Message("user", text)), _MAX_TOKENS, self._schema, tools=self._tools)
        claims = parse_call(self._model.complete(request), self._definition)
        return self._reconsidered(message, request, claims) if self._is_passed_on(claims) else claims

    def _is_passed_on(self, claims: Claims) -> bool:
        """Whether the model only quoted questions, to which the business has no answer."""
        quoted = claims.quotes.questions
        is_all = bool(quoted) and claims == Claims("task", quotes=Quotes(questions=quoted))
        return is_all and not any(map(self._definition.answers.find, quoted))

    def _reconsidered(self, message: str, request: Request, claims: Claims) -> Claims:
        """A small model quotes "do you teach Japanese?" rather than fill the slot, so it is asked once without that."""
        if not self._schema:
            return claims
        rest = {name: part for name, part in self._schema["properties"].items() if name != "questions"}
        try:
            second = parse_call(self._model.complete(replace(request, schema=_object(rest))), self._definition)
        except ModelError:
            return claims
        is_quoted = any(fuzz.partial_ratio(text, message) > _LIKE_A_QUOTE for text in claims.quotes.questions)
        return second if second.slots or not is_quoted else claims


def call_schema(definition: Definition) -> dict[str, Any]:
    """Flat and inlined, for every server. Text slots are open strings: a value that no row has is still a value."""
    columns = dict.fromkeys(column for domain in definition.domains.values() for column in domain.public)
    calls, text = {name: _arguments(domain) for name, domain in definition.domains.items()}, {"type": "string"}
    quotes = {
        "also": {"type": "array", "items": _object(calls), "maxItems": _MOST_QUOTED},
        "old": _object(calls),
        "customer": _object(dict.fromkeys(CUSTOMER, text)),
        **dict.fromkeys(REMARKS, text),
        "questions": {"type": "array", "items": text, "maxItems": _MOST_QUOTED},
    }
    properties = {
        "mode": {"type": "string", "enum": ["chitchat", "mixed"]},
        "move": {"type": "string", "enum": [*MOVES, *MEANINGS]},
        **calls,
        "ask": {"type": "array", "items": {"type": "string", "enum": [*columns, DETAILS, OTHER]}, "maxItems": 5},
        **{name: schema for name, schema in quotes.items() if name not in calls},
    }
    return _object(properties)


def _object(properties: Mapping[str, Any]) -> dict[str, Any]:
    return {"type": "object", "properties": properties, "additionalProperties": False}


def _arguments(domain: Domain) -> dict[str, Any]:
    properties = {
        name: {"type": "string", "enum": ["yes", "no", "any"]} if slot.type == "boolean" else {"type": "string"}
        for name, slot in domain.slots.items()
    }
    return _object(properties)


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
    quotes = _quotes({name: part for name, part in call.items() if name not in definition.domains}, definition)
    if not (mode or move or called or questions or quotes != Quotes()):
        raise BadAnswer(f"The model's answer is not a function call: {answer[:100]!r}")
    calls = {name: _slots(call[name], definition.domains[name]) for name in called}
    domain = called[-1] if called else None
    return Claims(mode or "task", move, domain, calls.pop(domain or "", {}), questions, calls, quotes=quotes)


def _quotes(call: Mapping[str, Any], definition: Definition) -> Quotes:
    def several(name: str) -> list[Any]:
        return (part if isinstance(part := call.get(name), list) else [part])[:_MOST_QUOTED]

    def items(name: str) -> list[Item]:
        parts = (pair for part in several(name) if isinstance(part, dict) for pair in part.items())
        return [
            Item(called, _slots(arguments, definition.domains[called]))
            for called, arguments in parts
            if called in definition.domains and isinstance(arguments, dict)
        ]

    customer = part if isinstance(part := call.get("customer"), dict) else {}
    given = {target: customer.get(name) for name, target in CUSTOMER.items()} | {n: call.get(n) for n in REMARKS}
    return Quotes(
        next((move for move in MEANINGS if move == call.get("move")), None),
        {name: str(text)[:_LONGEST_QUOTE] for name, text in given.items() if text and isinstance(text, str | int)},
        tuple(text[:_LONGEST_QUOTE] for text in several("questions") if isinstance(text, str)),
        tuple(items("also")),
        next(iter(items("old")), None),
    )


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
