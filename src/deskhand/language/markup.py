"""What a writer wrote, without the HTML and the quoted e-mails that other programs put round it."""

import html
import re
from html.parser import HTMLParser

_BLOCKS = ("p", "br", "li", "div", "tr", "h1", "h2", "h3", "blockquote")
_TAG = re.compile(r"<br ?/?>|</(?:p|div|li|tr|blockquote|a|b|i|em|strong|span)>", re.IGNORECASE)
# With its semicolon only: `html.unescape` alone would find a © in the address "?a=1&copy=2".
_ENTITY = re.compile(r"&(?:#\d{1,7}|#x[\da-f]{1,6}|[a-z][a-z\d]{1,31});", re.IGNORECASE)
# The lines with which mail programs open the message that is replied to. Gmail wraps a long one.
_ATTRIBUTION = re.compile(
    r"^(?:On [^\n]{5,200}(?:\n(?!On )[^\n]{0,200})?(?<=\s)wrote:|在[^\n]{5,200}写道[:：]"
    r"|-{2,20} ?(?:Original Message|原始邮件) ?-{2,20}"
    r"|(?:From|发件人)[:：][^\n]{1,200}\n(?:Sent|Date|发送时间)[:：][^\n]*)[ \t]*$",
    re.MULTILINE,
)


class _PlainText(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.pieces: list[str] = []

    def handle_starttag(self, tag: str, attrs: object) -> None:
        self.handle_endtag(tag)

    def handle_endtag(self, tag: str) -> None:
        self.pieces += ["\n"] if tag in _BLOCKS else []

    def handle_data(self, data: str) -> None:
        self.pieces += [] if self.cdata_elem else [data]  # Not a script or a style.


def from_html(markup: str) -> str:
    parser = _PlainText()
    parser.feed(markup)
    parser.close()
    return "\n".join(filter(None, map(str.strip, "".join(parser.pieces).splitlines())))


def unescaped(text: str) -> str:
    """For text that may be HTML, or may only have been escaped for it."""
    text = from_html(text) if _TAG.search(text) else _ENTITY.sub(lambda found: html.unescape(found[0]), text)
    return text.replace("\N{NO-BREAK SPACE}", " ")


def without_quotes(mail: str) -> str:
    """An e-mail without the ones that it answers. One that holds nothing else is left whole."""
    own = mail = mail.replace("\r\n", "\n")
    if found := _ATTRIBUTION.search(mail):
        before, after = mail[: found.start()], mail[found.end() :]
        # Where the quoted lines are marked, the writer may have answered between them.
        own = before + after if after.lstrip().startswith(">") else before
    lines = own.split("\n")
    return "\n".join(line for line in lines if not line.startswith(">")).strip() or mail
