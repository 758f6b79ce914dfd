"""What one server takes in a request. Servers differ, and say how only when they refuse."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

_REASONING_OFF: Mapping[str, Any] = {"reasoning_effort": "none", "chat_template_kwargs": {"enable_thinking": False}}
_OPTIONAL = (*_REASONING_OFF, "grammar", "structured_outputs", "stream_options")
# These are also named where a prompt is too long, so they are given up only where the server says it has no such thing.
_STANDARD = ("temperature", "max_tokens")
_NOT_TAKEN = re.compile("unsupported|not support|deprecated", re.IGNORECASE)
# A reasoning model's limit counts its thoughts, and it fails where it has room for no more than the answer.
_THOUGHTS, _SLACK = 4096, 16  # tokens
_NOT_STRICT = ("maxItems", "minLength", "maxLength", "minimum", "maximum")


@dataclass(frozen=True)
class Dialect:
    refused: frozenset[str] = frozenset()
    is_strict: bool = False  # Whether it takes a schema only with `strict`.

    def body(self, max_tokens: int, fields: Mapping[str, Any]) -> dict[str, Any]:
        wanted = {"temperature": 0, "max_tokens": max_tokens, **_REASONING_OFF, **fields}
        if "max_tokens" in self.refused:
            wanted["max_completion_tokens"] = max_tokens + (_THOUGHTS if "reasoning_effort" in self.refused else _SLACK)
        if self.is_strict and (shape := wanted.get("response_format")):
            named = shape["json_schema"] | {"strict": True, "schema": _strict(shape["json_schema"]["schema"])}
            wanted["response_format"] = shape | {"json_schema": named}
        return {name: value for name, value in wanted.items() if name not in self.refused}

    def after(self, refusal: str, sent: Mapping[str, Any]) -> "Dialect":
        """Itself, if the refusal names nothing that can be changed."""
        names = {name for name in _OPTIONAL + (_STANDARD if _NOT_TAKEN.search(refusal) else ()) if name in refusal}
        names |= {"logprobs", "top_logprobs"} if "logprobs" in refusal else set()
        if self.is_strict and re.search("schema|grammar", refusal, re.IGNORECASE):  # It is too large to compile.
            names.add("response_format")
        is_strict = self.is_strict or "json_schema.strict" in refusal
        return replace(self, refused=self.refused | (names & sent.keys()), is_strict=is_strict)

    @property
    def constrains(self) -> bool:
        return not ("response_format" in self.refused or {"grammar", "structured_outputs"} <= self.refused)


def _strict(schema: Mapping[str, Any]) -> dict[str, Any]:
    kept = {keyword: value for keyword, value in schema.items() if keyword not in _NOT_STRICT}
    if "items" in kept:
        kept["items"] = _strict(kept["items"])
    if "properties" in kept:
        kept["properties"] = {name: _strict(part) for name, part in kept["properties"].items()}
        kept["additionalProperties"] = False
    return kept
