"""Contact details and a booking's reference, for a tracker that cannot mark them."""

import re

from deskhand.definition.domains import Definition
from deskhand.language.text import words
from deskhand.understanding.patterns.utterance import Utterance
from deskhand.understanding.reading import Context
from deskhand.understanding.validation.details import WHOLE

_CUES = {"mail": "a_email", "tel": "a_phone", "who": "a_customer"}
_REFERENCE = re.compile(r"(?<![a-z\d])(?=[a-z]{0,9}\d)(?=\d{0,9}[a-z])[a-z\d]{6,10}(?![a-z\d])")
_LONGEST_NAME = 4  # tokens
_OTHER_BUSINESS = ("question", "yes", "no", "hesitation", "cancel", "restart", "human", "change", "book", "bye")


def offered_details(definition: Definition, said: Utterance, context: Context) -> dict[str, str]:
    """By their names in a `Proposal`. Unless they were asked for, only those that the language's cues point out."""
    is_asked, text, found = context.awaiting in ("contact", "lookup"), said.text, {}
    shapes = [(name, said.language.cue(cue)) for name, cue in _CUES.items() if is_asked or definition.contact]
    shapes += [("mail", WHOLE["email"]), ("tel", WHOLE["phone"])] * is_asked
    if context.awaiting == "lookup" or said.says("status") or said.says("cancel") or said.says("change"):
        shapes.insert(1, ("ref", _REFERENCE))
    for name, shape in shapes:
        if name not in found and (match := shape.search(text)):
            found[name] = match[match.lastindex or 0]
            text = text.replace(match[0], ",")
    if context.awaiting == "contact" and context.asked == "name" and (name := _bare_name(definition, said, text)):
        found.setdefault("who", name)
    return found


def _bare_name(definition: Definition, said: Utterance, text: str) -> str:
    """The first few words that do nothing else."""
    language = said.language
    for role in ("phone", "email"):
        text = language.cue(f"role {role}").sub(",", text)
    for clause in re.split(r"[,.!;:。、]", text):
        lead = language.cue("answer_lead").match(clause.strip())
        name = Utterance(clause.strip()[lead.end() if lead else 0 :], language, said.today)
        is_short = bool(language.content(name.text)) and len(words(name.text)) <= _LONGEST_NAME
        # A Chinese name may hold a character that is a word by itself.
        cued = (name[span] for cue in _OTHER_BUSINESS for span in name.find(cue))
        is_cued = any(len(one) > 1 or one in "?吗" or name.text.startswith(one) for one in cued)
        if is_short and not is_cued and not any(map(name.mentions, definition.domains.values())):
            return name.text
    return ""
