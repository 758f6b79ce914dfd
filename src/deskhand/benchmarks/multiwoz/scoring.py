"""Counts what one dialogue's predictions got right. Every measure is a function of such counts, summed."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace

from sacrebleu.metrics.bleu import BLEU
from sacremoses import MosesDetokenizer, MosesTokenizer

from deskhand.benchmarks.multiwoz import conventions, success
from deskhand.benchmarks.multiwoz.dialogues import Belief, Dialogue
from deskhand.benchmarks.multiwoz.predictions import Prediction
from deskhand.benchmarks.multiwoz.venues import Venues, similarity
from deskhand.definition.slots import DONTCARE
from deskhand.testing.intervals import Measure, Tally, ratio

_SAME_ABOVE = 95
_ORDERS = range(4)


class Scorer:
    def __init__(self, venues: Venues) -> None:
        self._venues = venues
        self._tokenizer, self._detokenizer = MosesTokenizer("en"), MosesDetokenizer("en")

    def tally(self, dialogue: Dialogue, predictions: Sequence[Prediction]) -> Counter[str]:
        """Predictions without states are given the gold ones, and have no JGA."""
        dialogue = replace(dialogue, exchanges=dialogue.exchanges[: len(predictions)])
        tally: Counter[str] = Counter()
        states = []
        for exchange, turn in zip(dialogue.exchanges, predictions, strict=True):
            states.append(exchange.state if turn.state is None else conventions.normalise_state(turn.state))
            if turn.state is not None:
                tally.update(_state_counts(states[-1], exchange.state))
        if all(turn.response is not None for turn in predictions):
            tally.update(self._reply_counts(dialogue, [turn.response or "" for turn in predictions]))
            tally.update(self._goal_counts(dialogue, predictions, states))
        return tally

    def _goal_counts(
        self, dialogue: Dialogue, predictions: Sequence[Prediction], states: Sequence[Belief]
    ) -> Mapping[str, int]:
        if dialogue.goals is None:
            return {}
        named = [turn.active_domains for turn in predictions if turn.active_domains is not None]
        domains = named if len(named) == len(predictions) else success.estimate_domains(states)
        replies = [
            success.Said(frozenset(conventions.placeholder_classes(turn.response or "")), state, about, exchange.booked)
            for turn, state, about, exchange in zip(predictions, states, domains, dialogue.exchanges, strict=True)
        ]
        goals = dialogue.goals.items()
        informed = all(success.is_informed(domain, goal, replies, self._venues) for domain, goal in goals)
        answered = all(success.is_answered(domain, goal, replies) for domain, goal in goals)
        return {"goals": 1, "informed": int(informed), "succeeded": int(informed and answered)}

    def _reply_counts(self, dialogue: Dialogue, responses: Sequence[str]) -> Counter[str]:
        tally = Counter(replies=len(responses), placeholders=sum(map(_count_placeholders, responses)))
        pairs = [
            (exchange, response, f"{exchange.reaction} {exchange.delexicalised}".strip())
            for exchange, response in zip(dialogue.exchanges, responses, strict=True)
            if exchange.delexicalised is not None
        ]
        tally.update(references=len(pairs), human_placeholders=sum(_count_placeholders(pair[2]) for pair in pairs))
        tally.update(self._bleu_counts("bleu", [pair[1:] for pair in pairs]))
        tally.update(self._bleu_counts("bleu_aug", [pair[1:] for pair in pairs if pair[0].reaction]))
        return tally

    def _bleu_counts(self, name: str, pairs: Sequence[Iterable[str]]) -> Mapping[str, int]:
        if not pairs:
            return {}
        responses, references = zip(*(map(self._plain, pair) for pair in pairs), strict=True)
        score = BLEU().corpus_score(responses, [references])
        return {
            f"{name} length": score.sys_len,
            f"{name} wanted": score.ref_len,
            **{f"{name} right {order}": score.counts[order] for order in _ORDERS},
            **{f"{name} all {order}": score.totals[order] for order in _ORDERS},
        }

    def _plain(self, response: str) -> str:
        text = conventions.PLACEHOLDER.sub(lambda found: conventions.placeholder_class(found[1]), response.lower())
        return str(self._detokenizer.detokenize(self._tokenizer.tokenize(text.replace("-s", "").replace("-ly", ""))))


def _count_placeholders(response: str) -> int:
    return len(conventions.placeholder_classes(response))


def _state_counts(predicted: Belief, gold: Belief) -> Mapping[str, int]:
    ours, theirs = (
        {(domain, slot): v for domain, values in state.items() for slot, v in values.items() if v != DONTCARE}
        for state in (predicted, gold)
    )
    right = sum(slot in ours and similarity(ours[slot], value) > _SAME_ABOVE for slot, value in theirs.items())
    return {
        "states": 1,
        "exact": int(predicted == gold),
        "standard": int(right == len(theirs) == len(ours)),
        "lenient": int(right == len(theirs)),
        "slots right": 2 * right,
        "slots": len(ours) + len(theirs),
    }


def _bleu(name: str) -> Callable[[Tally], float | None]:
    def score(tally: Tally) -> float | None:
        right, every = ([int(tally.get(f"{name} {kind} {n}", 0)) for n in _ORDERS] for kind in ("right", "all"))
        length, wanted = (int(tally.get(f"{name} {kind}", 0)) for kind in ("length", "wanted"))
        return BLEU.compute_bleu(right, every, length, wanted, "exp").score if wanted else None

    return score


MEASURES: Mapping[str, Measure] = {
    "inform": ratio("informed", "goals"),
    "success": ratio("succeeded", "goals"),
    "bleu": _bleu("bleu"),
    "bleu_aug": _bleu("bleu_aug"),
    "jga.exact": ratio("exact", "states"),
    "jga.standard": ratio("standard", "states"),
    "jga.lenient": ratio("lenient", "states"),
    "slot_f1": ratio("slots right", "slots"),
    "placeholders_per_reply": ratio("placeholders", "replies", 1),
    "human_placeholders_per_reply": ratio("human_placeholders", "references", 1),
}
