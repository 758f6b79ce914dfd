"""A function call: find_hotel(area='north', stars='4')."""

import json
import re
from collections.abc import Mapping, Sequence
from typing import Any

from deskhand.definition.domains import Domain
from deskhand.language.pack import Language
from deskhand.language.text import identifier
from deskhand.llm.grammar import one_of
from deskhand.understanding.claims import Claims
from deskhand.understanding.llm.formats import format as common

_CALL = re.compile(r"(?<!\w)(\w+)\(")
_ARGUMENT = re.compile(
    r"""(?<!\w)(\w+) *= *(?:'(.{0,200}?)'(?= *(?:,|\)|$))|"([^"]{0,200})"|([^,()]{0,200}))""", re.MULTILINE
)
_PREFIX = "find_or_book_"


class Calls(common.Format):
    instructions = (
        "Write it as one function call, by the definition below. Leave out every argument that keeps its default."
    )

    def describe(self, domain: Domain, language: Language) -> str:
        definition = tool(domain, _PREFIX + identifier(domain.name))
        for argument in definition["parameters"]["properties"].values():
            argument["default"] = None
        samples = [list(common.sample_values(domain, language, number).items()) for number in (0, 1)]
        examples = [self.write(domain, dict(some)) for some in (samples[0][::2], samples[1][1::2], [])]
        return json.dumps(definition | {"call_examples": examples}, ensure_ascii=False)

    def write(self, domain: Domain, slots: Mapping[str, str]) -> str:
        arguments = ", ".join(f"{identifier(name)}={common.quoted(value)}" for name, value in slots.items())
        return f"{_PREFIX}{identifier(domain.name)}({arguments})"

    def grammar(self, domain: Domain) -> str:
        pair = f'{one_of(map(identifier, domain.slots))} "=" {common.QUOTED}'
        arguments = f'({pair} (", " {pair}){{0,{len(domain.slots)}}})?' if domain.slots else ""
        return f'{one_of([_PREFIX + identifier(domain.name)])} "(" {arguments} ")"'

    def parse(self, answer: str, domains: Sequence[Domain]) -> Claims | None:
        if called := tool_call(answer):
            served = {tool_name(domain, number): domain for number, domain in enumerate(domains)}
            domain = served.get(called[0]) or common.named(domains, called[0].removeprefix(_PREFIX))
            return common.claims_of(domain, called[1].items()) if domain else None
        for call in _CALL.finditer(answer):
            if domain := common.named(domains, call[1].removeprefix(_PREFIX)):
                found = _ARGUMENT.findall(answer, call.end())
                return common.claims_of(domain, ((name, "".join(parts).replace("''", "'")) for name, *parts in found))
        return None


def tool_name(domain: Domain, number: int) -> str:
    """Servers allow only ASCII in a tool's name."""
    return _PREFIX + (identifier(domain.name)[:40] if domain.name.isascii() else str(number))


def tool(domain: Domain, name: str) -> dict[str, Any]:
    properties = {}
    for slot in domain.slots.values():
        values = common.choices(domain, slot)
        described = {"type": "string", "description": common.meaning(domain, slot)}
        properties[identifier(slot.name)] = described | ({"examples": values} if values else {})
    return {"name": name, "description": domain.description, "parameters": {"type": "object", "properties": properties}}


def tool_call(answer: str) -> tuple[str, Mapping[str, object]] | None:
    """The name and the arguments, if the answer holds a call as JSON."""
    try:
        call, _ = json.JSONDecoder().raw_decode(answer, answer.index("{"))
    except (ValueError, RecursionError):
        return None
    name, arguments = call.get("name"), call.get("arguments")
    return (name, arguments) if isinstance(name, str) and isinstance(arguments, dict) else None
