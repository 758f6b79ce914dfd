"""SGD's turns as examples for the fast tracker."""

from collections.abc import Iterator, Mapping

from deskhand.benchmarks.sgd.corpus import Corpus, Json, RecordedDesk, typed_value
from deskhand.definition.domains import Domain
from deskhand.training.tracker.conversations.examples import Answers, TrainingExample
from deskhand.understanding.claims import Move
from deskhand.understanding.format1.signs import MOVES
from deskhand.understanding.proposal import Target
from deskhand.understanding.reading import Mode

_MOVES = {
    "AFFIRM": Move.YES,
    "AFFIRM_INTENT": Move.YES,
    "NEGATE": Move.NO,
    "NEGATE_INTENT": Move.NO,
    "GOODBYE": Move.BYE,
}
_OPENINGS = {"INFORM_INTENT", "AFFIRM_INTENT"}
_PLEASANTRIES = {"THANK_YOU", "GOODBYE", "NEGATE", "NEGATE_INTENT"}


def examples_of(corpus: Corpus, dialogue: Json, typed: bool) -> Iterator[TrainingExample]:
    definition, names = corpus.definition(dialogue["services"], typed)
    turns, desk = dialogue["turns"], RecordedDesk(names)
    spelling = {
        said: canonical
        for turn in turns
        for frame in turn["frames"]
        for act in frame.get("actions", ())
        if (slot := definition.domains[names[frame["service"]]].slots.get(act["slot"]))
        and slot.type in ("date", "time")
        for said, canonical in zip(act["values"], act.get("canonical_values", ()), strict=False)
    }
    for asked, answered in zip(turns[::2], turns[1::2], strict=False):
        frames = {names[frame["service"]]: frame for frame in asked["frames"]}
        name = next((name for name in frames if name != desk.context.domain), desk.context.domain or "")
        changes = {
            one: _changes(definition.domains[one], frame, desk.context.values.get(one, {}), spelling)
            for one, frame in sorted(frames.items(), key=lambda pair: pair[0] == name)
        }
        acts = {act["act"] for frame in frames.values() for act in frame.get("actions", ())}
        modes: tuple[Mode, ...] = ("task", "chitchat") if acts <= _PLEASANTRIES else ("task",)
        moves: tuple[Move | None, ...]
        moves = tuple(_MOVES[act] for act in acts if act in _MOVES) or (None, Move.BOOK, Move.CHANGE)
        moves += (Move.YES,) * ("SELECT" in acts) + (Move.BYE,) * ("THANK_YOU" in acts)
        questions = tuple(frames[name]["state"]["requested_slots"])
        spans = {
            Target(one, span["slot"]): (span["start"], span["exclusive_end"])
            for one, frame in frames.items()
            for span in frame["slots"]
        }
        yield TrainingExample(
            definition,
            desk.context,
            asked["utterance"],
            name,
            changes,
            modes,
            moves if acts else MOVES,
            questions,
            _acts(corpus, frames[name], acts) if acts else {},
            spans,
        )
        for one, slots in changes.items():
            desk.note(one, {slot: answers[0] for slot, answers in slots.items() if answers[0] is not None})
        desk.said(asked["utterance"], answered, spelling)


def _acts(corpus: Corpus, frame: Json, acts: set[str]) -> dict[str, bool]:
    """The moves that SGD's acts settle. Its customers add thanks, a yes or a no to many a turn without an act."""
    made = dict.fromkeys(("change", "find", "compare", "wait"), False)
    if not acts & _OPENINGS:
        made |= dict.fromkeys(("add", "want", *["book"] * acts.isdisjoint({"SELECT", "INFORM", "AFFIRM"})), False)
    else:
        intents = corpus.schemas[frame["service"]]["intents"]
        if any(one["is_transactional"] and one["name"] == frame["state"]["active_intent"] for one in intents):
            made |= {"book": True} if "INFORM_INTENT" in acts else {}
        else:
            made["book"] = False
    if "REQUEST_ALTS" not in acts or "INFORM" not in acts:
        made["more"] = "REQUEST_ALTS" in acts
    return made | {_MOVES[act].proposed: True for act in acts & _MOVES.keys() - {"GOODBYE"}}


def _changes(
    domain: Domain, frame: Json, held: Mapping[str, object], spelling: Mapping[str, str]
) -> dict[str, Answers]:
    """A state lists each value in all its spellings so far."""
    changes: dict[str, Answers] = {}
    for slot, texts in frame["state"]["slot_values"].items():
        values = tuple(typed_value(domain, slot, spelling.get(text, text)) for text in texts)
        changes[slot] = (None, *values) if held.get(slot) in values else values
    return changes
