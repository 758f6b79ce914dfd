"""What every part of a reply is written with: the templates, the dates and the layout."""

from collections.abc import Iterable
from datetime import date, datetime, time

from deskhand.definition.domains import Definition
from deskhand.dialogue.phrases import Phrasing
from deskhand.language.en.inflection import Noun, are_nouns
from deskhand.language.text import lower_first, one_line, upper_first

_ENDS = (".", "!", "?", "。", "！", "？", "…")


class Voice:
    def __init__(self, definition: Definition, today: date) -> None:
        self.definition = definition
        self.language = definition.language
        self._today = today

    def say(self, template: str, /, **variables: object) -> str:
        if isinstance(label := variables.get("label"), str):
            variables["label"] = self._as_noun(label)
        if isinstance(labels := variables.get("labels"), list):
            variables["labels"] = list(map(self._as_noun, labels))
        text = self.language.render(self.language.replies[template], name=self.definition.name, **variables)
        # Whatever follows a list begins on a line of its own.
        listed = variables.get("list")
        return f"{text}\n" if listed and text.endswith(str(listed).rstrip()) else text

    def _as_noun(self, label: str) -> str:
        """One word does not show whether it is a name, as Wren is, or a noun. The other labels of its table do."""
        if not label.isalpha():
            return label
        tables = (domain.vocabulary(domain.label) for domain in self.definition.domains.values() if domain.label)
        return Noun(label) if any(one and one.exact(label) and are_nouns(one.values) for one in tables) else label

    def words(self, domain: str) -> Phrasing:
        return Phrasing(self.language, self.definition.domains[domain], self._today)

    def join(self, sentences: Iterable[str]) -> str:
        text = ""
        for sentence in filter(None, sentences):
            text += sentence if not text or text.endswith("\n") else self.language.separator + sentence
        return text

    def lines(self, items: Iterable[str]) -> str:
        """A list that reads as one in plain text."""
        return "".join(f"\n- {item}" for item in items) + "\n"

    def sentence(self, text: str) -> str:
        return self.ended(upper_first(text))

    def ended(self, text: str) -> str:
        """With a full stop, except after a link, which would take it in."""
        is_link = "://" in text.rpartition(" ")[2]
        return text if is_link or text.rstrip("\"”')）").endswith(_ENDS) else text + self.language.stop

    def quoted(self, text: str) -> str:
        return self.say("quoted", text=one_line(text))

    def services(self, domains: Iterable[str]) -> list[str]:
        return [lower_first(self.definition.domains[name].description).rstrip(".。") for name in domains]

    def day(self, day: date) -> str:
        return self.language.day(day.date() if isinstance(day, datetime) else day, self._today)

    def clock(self, moment: datetime | time) -> str:
        return f"{moment.hour:02}:{moment.minute:02}"

    def moment(self, start: datetime | date) -> str:
        if isinstance(start, datetime):
            return self.say("moment", day=self.day(start), time=self.clock(start))
        return self.day(start)
