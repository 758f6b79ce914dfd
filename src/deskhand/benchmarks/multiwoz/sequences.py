"""SimpleTOD's form of a turn (Hosseini-Asl et al.): one text of context, state, matches, acts and reply."""

import re
import time
from collections.abc import Callable, Iterator

from deskhand.benchmarks.multiwoz.chitchat import require_additions
from deskhand.benchmarks.multiwoz.conventions import PLACEHOLDER, normalise_state, slot_name
from deskhand.benchmarks.multiwoz.delexicalising import recorded_reply
from deskhand.benchmarks.multiwoz.dialogues import DOMAINS, Belief, Dialogue, Exchange, Split, changes
from deskhand.benchmarks.multiwoz.files import DataFolder
from deskhand.benchmarks.multiwoz.predictions import Prediction
from deskhand.benchmarks.multiwoz.releases import read_split
from deskhand.benchmarks.multiwoz.replay import Played
from deskhand.benchmarks.multiwoz.running import System
from deskhand.benchmarks.multiwoz.venues import LISTED, Venues
from deskhand.llm.metering import Usage
from deskhand.llm.model import inert

# The pieces of a sequence. They alternate between what the model is given and what it writes.
Pieces = tuple[str, ...]
# Continues the pieces until it has written the stop text. It gives the text, and the tokens read and written.
Writer = Callable[[Pieces, str], tuple[str, int, int]]

_BELIEF_END, _RESPONSE_END = " </belief>", " </response>"
_MATCH_BOUNDS = (0, 1, 3, 10)
_ASKING = {
    "area": r"\barea|part of town",
    "pricerange": "price",
    "food": "food|cuisine",
    "day": r"\bday|\bdate",
    "time": "what time",
    "people": "how many (people|tickets|guests|seats)",
    "stay": "nights|how long|how many days",
    "departure": r"where.*(from|depart|leav)",
    "destination": r"destination|where.*(go|head|to\b)",
    "leaveat": r"(when|time).*(leave|depart)",
    "arriveby": r"(when|time).*arriv",
}


def training_sources(data: DataFolder, split: Split) -> list[list[Pieces]]:
    """The turns of MultiWOZ, of FusedChat and of InterfereChat."""
    plain, venues = read_split(data, split)[1], Venues(data.databases())
    others = (require_additions(data, name, split).apply(plain) for name in ("fusedchat", "interferechat"))
    return [[pieces for dialogue in some for pieces in sequences(dialogue, venues)] for some in (plain, *others)]


def sequences(dialogue: Dialogue, venues: Venues) -> Iterator[Pieces]:
    for context, exchange in _contexts(dialogue):
        reply = recorded_reply(exchange, venues)
        acts = derive_acts(exchange.domain, reply) if exchange.acts is None else exchange.acts
        belief = ", ".join(
            f"{d} {slot} {value}" for d, values in exchange.state.items() for slot, value in values.items()
        )
        response = f"{exchange.reaction} {reply}".strip()
        yield (
            context,
            f" {belief}{_BELIEF_END}",
            _matches(exchange.state, venues),
            f" {', '.join(acts)} </action> <response> {response}{_RESPONSE_END}",
        )


def derive_acts(domain: str | None, reply: str) -> list[str]:
    """For a release without acts: a placeholder informs, and a question requests what it names."""
    acts = []
    for sentence in re.findall(r"[^.?!]+[.?!]?", reply.lower()):
        if not sentence.endswith("?"):
            acts += [f"{domain} nooffer none"] * bool(
                re.search(r"\b(no|not any|don't have|unable to find)\b", sentence)
            )
        elif re.search("anything else|something else|further", sentence):
            acts.append("general reqmore none")
        elif asked := [slot for slot, cue in _ASKING.items() if re.search(cue, PLACEHOLDER.sub("", sentence))]:
            acts += [f"{domain} request {slot}" for slot in asked]
        elif re.search("book|reserv", sentence):
            acts.append(f"{domain} offerbook none")
        acts += [f"{domain} inform {slot}" for slot in PLACEHOLDER.findall(sentence)]
    return list(dict.fromkeys(acts)) or ["general none none"]


def generating_system(write: Writer, venues: Venues) -> System:
    """The model writes the state, pauses while the database is searched, and goes on."""

    def play(dialogue: Dialogue) -> Iterator[Played]:
        before: Belief = {}
        domain = None
        for context, exchange in _contexts(dialogue):
            began = time.perf_counter()
            belief, read, written = write((context,), _BELIEF_END)
            state = parse_belief(belief)
            rest, read_more, written_more = write((context, belief, _matches(state, venues)), _RESPONSE_END)
            acts, _, response = rest.removesuffix(_RESPONSE_END).partition("<response>")
            named = [word for word in re.findall(r"\w+", acts) if word in DOMAINS]
            domain = next(iter(named or changes(before, state)), domain)
            before, response = state, response.strip()
            yield Played(
                exchange,
                Prediction(response=response, state=state, active_domains=[domain] if domain else []),
                _filled(response, venues.matches(domain or "", state.get(domain or "", {}))),
                None,
                time.perf_counter() - began,
                Usage(2, read + read_more, written + written_more),
                failed=not (belief.endswith(_BELIEF_END) and rest.endswith(_RESPONSE_END)),
            )

    return play


def parse_belief(text: str) -> dict[str, dict[str, str]]:
    state: dict[str, dict[str, str]] = {}
    for domain, slot, value in re.findall(r"(?<!\w)(\w+) (\w+) ([^,<]+)", text):
        state.setdefault(domain, {})[slot] = value
    return normalise_state(state)


def _contexts(dialogue: Dialogue) -> Iterator[tuple[str, Exchange]]:
    said = [f"<{('user', 'system')[n % 2]}> {inert(text)}" for n, text in enumerate(dialogue.chitchat) if text]
    for exchange in dialogue.exchanges:
        said.append(f"<user> {inert(exchange.message)}")
        yield f"<context> {' '.join(said)} </context> <belief>", exchange
        said.append(f"<system> {inert(f'{exchange.reaction} {exchange.reply}'.strip())}")


def _matches(state: Belief, venues: Venues) -> str:
    counts = ((domain, len(venues.matches(domain, values))) for domain, values in state.items() if domain in LISTED)
    classes = (f"{domain} [db_state{sum(count > bound for bound in _MATCH_BOUNDS)}]" for domain, count in counts)
    return f" <db> {', '.join(classes)} </db> <action>"


def _filled(response: str, rows: list[dict[str, str]]) -> str:
    """Only a name is checked here: with no row to give one, its placeholder stays, and counts as invented."""

    def fill(found: re.Match[str]) -> str:
        name = slot_name(found[1])
        return rows[0].get(name, "it") if rows else found[0] if name in ("name", "trainid") else "it"

    return PLACEHOLDER.sub(fill, response)
