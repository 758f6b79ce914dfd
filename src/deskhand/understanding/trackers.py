"""Puts together the tracker that a `Method` names."""

import logging
from dataclasses import replace
from pathlib import Path
from typing import Protocol

from deskhand.definition.domains import Definition
from deskhand.errors import ModelError, SetupError
from deskhand.llm.model import Model
from deskhand.understanding.format1.model import TrackerModel, find_model
from deskhand.understanding.format1.tracker import FastTracker
from deskhand.understanding.llm.chain import ChainTracker
from deskhand.understanding.llm.exemplars import Exemplars
from deskhand.understanding.llm.format_tracker import FormatTracker
from deskhand.understanding.llm.function_call import FunctionCallTracker
from deskhand.understanding.method import DEFAULT_CONFIDENCE, Method
from deskhand.understanding.patterns.findings import Findings, Resolved
from deskhand.understanding.patterns.parts import check_parts
from deskhand.understanding.patterns.translation import as_commands
from deskhand.understanding.patterns.unchecked import trust
from deskhand.understanding.patterns.utterance import Utterance
from deskhand.understanding.reading import Context, Reading

log = logging.getLogger(__name__)

Claimant = ChainTracker | FormatTracker | FunctionCallTracker


class Tracker(Protocol):
    def prepare(self) -> None: ...

    def read(self, message: str, context: Context) -> Reading: ...


class Finder(Protocol):
    def prepare(self) -> None: ...

    def read(self, utterance: Utterance, context: Context) -> Findings: ...


class Translated:
    """Yields commands for a tracker that works with the rules."""

    def __init__(self, definition: Definition, finder: Finder) -> None:
        self._definition, self.finder = definition, finder

    def prepare(self) -> None:
        self._definition.language.compile_cues()
        self.finder.prepare()

    def read(self, message: str, context: Context) -> Reading:
        utterance = Utterance(message, self._definition.language, context.now.date())
        context = _for_rules(context)
        findings = self.finder.read(utterance, context)
        kept = findings.confidence is None and not findings.further
        return Reading(
            tuple(as_commands(self._definition, findings, context, utterance.message)),
            confidence=findings.confidence,
            resolved=Resolved.of(context, findings).model_dump(mode="json") if kept else None,
        )


def _for_rules(context: Context) -> Context:
    """The rules know only the phases of a search and a summary."""
    if context.awaiting in (None, "pick", "offer", "relax", "book", "change", "cancel", "which_to_cancel"):
        return context
    asked = context.asked if context.awaiting == "times" else None
    return replace(context, awaiting="offer" if context.awaiting == "person" else None, asked=asked)


class LlmTracker:
    def __init__(self, definition: Definition, claimant: Claimant, checks: bool) -> None:
        self._definition, self._check = definition, check_parts if checks else trust
        self.claim, self.prepare = claimant.claim, claimant.prepare

    def read(self, utterance: Utterance, context: Context) -> Findings:
        claims = self.claim(utterance, context)
        log.debug("%s", claims)
        return self._check(self._definition, utterance, context, replace(claims, alone=True))


class Cascade:
    """The LLM is a second opinion on what the fast tracker is unsure of. Without one, the first reading stands."""

    def __init__(self, fast: FastTracker, llm: LlmTracker, model: Model, least_confidence: float) -> None:
        self._fast, self._llm, self._model, self._least = fast, llm, model, least_confidence
        self.prepare = llm.prepare

    def read(self, utterance: Utterance, context: Context) -> Findings:
        reading = self._fast.read(utterance, context)
        if (reading.confidence or 0) >= self._least or not self._model.available:
            return reading
        try:
            claims = self._llm.claim(utterance, context)
        except ModelError as error:
            log.warning("Reading this message without the language model: %s", error)
            return reading
        log.debug("%s", claims)
        return self._fast.reconsider(utterance, context, claims)


def fast_model(definition: Definition, method: Method, has_llm: bool) -> TrackerModel | None:
    """The encoder that the method needs. A cascade does without one in a language that none was trained for."""
    if method.tracker not in ("fast", "cascade"):
        if not has_llm:
            raise SetupError("--model none goes with --tracker fast and the single pipeline.")
        return None
    model = find_model(definition, Path(method.fast_tracker) if method.fast_tracker else None)
    if not model and (method.tracker == "fast" or not has_llm):
        raise SetupError(
            f"The fast tracker that comes with Deskhand reads English, and this assistant's language is "
            f"'{definition.language.code}'. Use a language model, or run: deskhand train tracker {definition.folder}"
        )
    return model


def build_tracker(
    definition: Definition,
    method: Method,
    models: tuple[Model, Model],
    exemplars: Exemplars,
    fast: TrackerModel | None,
    checks: bool = True,
) -> Translated:
    """`models` are the main one and the one for state tracking."""
    main, tracking = models
    claimant: Claimant
    if fast and method.tracker == "fast":
        return Translated(definition, FastTracker(definition, fast))
    if method.pipeline == "chained":
        claimant = ChainTracker(definition, main, tracking, exemplars, method)
    elif method.tracker in ("function", "cascade"):
        claimant = FunctionCallTracker(definition, tracking, exemplars, method.decoding)
    else:
        claimant = FormatTracker(definition, tracking, exemplars, method)
    llm = LlmTracker(definition, claimant, checks)
    least = DEFAULT_CONFIDENCE if method.confidence is None else method.confidence
    return Translated(definition, Cascade(FastTracker(definition, fast), llm, tracking, least) if fast else llm)
