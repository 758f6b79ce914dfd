"""What the end-to-end model may write. Needs no torch."""

from dataclasses import dataclass

import regex


@dataclass(frozen=True)
class Rule:
    """A text matches `pattern` and then has `stop`. A pattern of bounded length therefore makes every text end."""

    pattern: str
    stop: str
    once: str | None = None  # A pattern for the words that may not come twice.

    def allows(self, beginning: str) -> bool:
        if not regex.fullmatch(self.pattern + regex.escape(self.stop), beginning, partial=True):
            return False
        found = regex.findall(self.once, beginning) if self.once else []
        return len(found) == len(set(found))

    def loosened(self) -> "Rule":
        return Rule("(?s:.*)", self.stop)
