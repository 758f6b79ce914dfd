"""Pairs joined by hyphens, after the domain's name: hotel-area:'north'-stars:'4'."""

import re
from collections.abc import Mapping, Sequence
from itertools import pairwise

from deskhand.definition.domains import Domain
from deskhand.language.pack import Language
from deskhand.language.text import identifier
from deskhand.llm.grammar import one_of
from deskhand.understanding.claims import Claims
from deskhand.understanding.llm.formats import format as common

# A value may hold hyphens and colons too, so it runs to its closing quote, or else to the next name.
_NAME = re.compile(r"(?<![\w:])(?!\d\d?:\d\d)(\w+) ?: ?('(?:[^'\n]|'')*'(?![\w']))?")


class Pairs(common.Format):
    instructions = "Write the topic, then a name:'value' pair for each value, all joined by hyphens."

    def describe(self, domain: Domain, language: Language) -> str:
        lines = [f"Topic {identifier(domain.name)}: {domain.description}"]
        for slot in domain.slots.values():
            values = "/".join(common.choices(domain, slot))
            lines.append(f"{identifier(slot.name)} is {common.meaning(domain, slot)}{f' ({values})' if values else ''}")
        sample = dict(list(common.sample_values(domain, language, 0).items())[-2:])
        return "\n".join([*lines, f"For example: {self.write(domain, sample)}"])

    def write(self, domain: Domain, slots: Mapping[str, str]) -> str:
        pairs = (f"-{identifier(name)}:{common.quoted(value)}" for name, value in slots.items())
        return identifier(domain.name) + "".join(pairs)

    def grammar(self, domain: Domain) -> str:
        pairs = f'("-" {one_of(map(identifier, domain.slots))} ":" {common.QUOTED}){{0,{len(domain.slots)}}}'
        return f"{one_of([identifier(domain.name)])} {pairs if domain.slots else ''}"

    def parse(self, answer: str, domains: Sequence[Domain]) -> Claims | None:
        line = answer.strip().partition("\n")[0]
        topic = re.sub(r"(?s)^\W*(\w*).*", r"\1", line)
        if not (domain := common.named(domains, topic)):
            return None
        pairs = [
            (name[1], name[2][1:-1].replace("''", "'") if name[2] else line[name.end() : end].strip(" -,;'\""))
            for name, following in pairwise([*_NAME.finditer(line), None])
            for end in [following.start() if following else len(line)]
            if name
        ]
        return common.claims_of(domain, pairs) if pairs or topic == identifier(domain.name) else None
