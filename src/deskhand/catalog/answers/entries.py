"""Reads the file of answers: Markdown with a heading for each, or a table with `question` and `answer`."""

import logging
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from markdown_it import MarkdownIt
from markdown_it.token import Token

from deskhand.catalog.files import FORMATS, read_table
from deskhand.errors import SetupError, suggest
from deskhand.language.text import key, one_line

log = logging.getLogger(__name__)

MAX_BYTES = 5_000_000
MAX_ENTRIES = 5000
_MARKDOWN = (".md", ".markdown")
_COLUMNS = {"question": ("question", "questions", "q", "问题"), "answer": ("answer", "answers", "a", "答案", "回答")}
# Headings as people type them, which CommonMark takes for text: "##Parking", and a question in bold.
_TIGHT_HEADING = re.compile(r"^(#{2,6})(?=[^#\s])", re.MULTILINE)
_BOLD_QUESTION = re.compile(r"^\*\*([^*\n]+[?？])\*\*[ \t]*$", re.MULTILINE)
_TAG = re.compile(r"<!--.*?(?:-->|\Z)|</?[a-zA-Z][^<>]*>", re.DOTALL)


@dataclass(frozen=True)
class Answer:
    question: str
    text: str


@dataclass
class _Section:
    level: int
    heading: str
    lines: list[str] = field(default_factory=list)


def read_entries(path: Path) -> tuple[Answer, ...]:
    """A question with no answer yet is left out."""
    suffix = path.suffix.lower()
    try:
        if path.stat().st_size > MAX_BYTES:
            raise SetupError(f"{path}: the file is larger than {MAX_BYTES // 10**6} MB.")
        if suffix not in (*_MARKDOWN, *FORMATS):
            raise SetupError(f"{path}: cannot read a '{suffix}' file. {suggest(suffix, (*_MARKDOWN, *FORMATS))}")
        text = path.read_text("utf-8-sig") if suffix in (*_MARKDOWN, ".txt") else ""
    except OSError as error:
        raise SetupError(f"{path}: {error.strerror or error}.") from error
    except UnicodeDecodeError as error:
        raise SetupError(f"{path}: the text is not UTF-8. Save it as UTF-8.") from error
    is_markdown = suffix in _MARKDOWN or text.lstrip().startswith("#")
    entries = tuple(dict.fromkeys(_from_markdown(text, path) if is_markdown else _from_table(path)))
    if len(entries) > MAX_ENTRIES:
        raise SetupError(f"{path}: there are {len(entries):,} answers, and the most is {MAX_ENTRIES:,}.")
    return entries


def _from_table(path: Path) -> Iterator[Answer]:
    table = read_table(path, [name for names in _COLUMNS.values() for name in names])
    columns = []
    for wanted, names in _COLUMNS.items():
        if (column := next((column for column in table.columns if key(column) in names), None)) is None:
            raise SetupError(f"{path} has no column '{wanted}'. Its columns are: {', '.join(table.columns[:20])}.")
        columns.append(table[column])
    for question, text in zip(*columns, strict=True):
        if question and text:
            yield Answer(one_line(question), "\n".join(filter(None, map(one_line, text.splitlines()))))
        elif question or text:
            log.warning("%s: '%s' has no %s.", path, question or text, "answer" if question else "question")


def _from_markdown(text: str, path: Path) -> Iterator[Answer]:
    sections = _sections(_BOLD_QUESTION.sub(r"###### \1", _TIGHT_HEADING.sub(r"\1 ", text)))
    if not sections and text.strip():
        raise SetupError(f"{path}: there are no headings. Put a line such as '## Where can I park?' above each answer.")
    # A lone top heading is the file's title, and the text under it answers nothing.
    if len(sections) > 1 and all(section.level > sections[0].level for section in sections[1:]):
        sections = sections if sections[0].level > 1 or sections[0].heading.endswith("?") else sections[1:]
    for section, following in zip(sections, [*sections[1:], None], strict=False):
        if section.heading and section.lines:
            yield Answer(section.heading, "\n".join(section.lines))
        elif following is None or following.level <= section.level:
            log.warning("%s: '%s' has no answer.", path, section.heading)


def _sections(text: str) -> list[_Section]:
    sections: list[_Section] = []
    tokens, bullet = MarkdownIt("commonmark").parse(text), ""
    for before, token in zip([None, *tokens], tokens, strict=False):
        if token.type == "list_item_open":
            bullet = f"{token.info}{token.markup} " if token.info else "- "
        elif before and before.type == "heading_open":
            sections.append(_Section(int(before.tag[1:]), one_line(_plain(token.children or ()))))
        elif sections and token.content:
            written = _plain(token.children) if token.children else _TAG.sub("", token.content)
            sections[-1].lines += filter(None, map(one_line, (bullet + written).splitlines()))
            bullet = ""
    return sections


def _plain(tokens: Sequence[Token]) -> str:
    """Text without its markup, since a reply may go where none is shown. A link keeps its address."""
    parts, address = [], ""
    for token in tokens:
        match token.type:
            case "text" | "code_inline":
                parts.append(token.content)
            case "softbreak":
                parts.append("\n" if parts and parts[-1].endswith("|") else " ")
            case "hardbreak":
                parts.append("\n")
            case "html_inline" if token.content.lower().startswith("<br"):
                parts.append("\n")
            case "link_open":
                address = re.sub("^(mailto|tel):", "", str(token.attrs["href"]))
            case "link_close" if address not in parts[-1:]:
                parts.append(f" ({address})")
    return "".join(parts)
