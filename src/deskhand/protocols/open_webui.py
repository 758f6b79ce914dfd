"""Open WebUI sends its own errands, such as naming a chat, to the same address as its user's messages."""

import json
import re

_TITLE_LENGTH = 50


def answer_errand(prompt: str) -> str | None:
    """None for what is no errand. The one answer has the key that each kind looks for."""
    _, opened, history = prompt.partition("<chat_history>")
    if not (prompt.lstrip().startswith("### Task:") and opened):
        return None
    first = re.search(r"USER: (.*)", history)
    title = first[1].strip()[:_TITLE_LENGTH] if first else ""
    return json.dumps({"title": title, "tags": [], "follow_ups": [], "queries": [], "text": ""}, ensure_ascii=False)
