"""Which models the study compares, and the task that a participant is set."""

import random
from datetime import date
from typing import Any

from pydantic import Field

from deskhand.definition.domains import Definition
from deskhand.dialogue.setups import Setup
from deskhand.llm.model import NONE
from deskhand.system.yaml_files import Section, read_yaml
from deskhand.testing.simulation.goals import draw_goal
from deskhand.testing.simulation.speech import SPOKEN, Speech, samples
from deskhand.understanding.trackers import OWN


class Study(Section):
    models: dict[str, Setup] = Field(min_length=1)


def study_name(definition: Definition) -> str:
    """Trials are stored under an assistant's name of their own, apart from real customers."""
    return f"{definition.id[:190]} (study)"


def read_arms(definition: Definition, served: Setup) -> dict[str, Setup]:
    """Those of `study.yaml`, or else the served model against the fast tracker alone."""
    if (path := definition.folder / "study.yaml").exists():
        return {name: _as_arm(setup) for name, setup in read_yaml(path, Study).models.items()}
    settled = served.settled(definition.language.code)
    method = settled.method
    has_fast = (
        definition.language.code == "en" or served.fast_tracker or (definition.folder / OWN / "tracker.json").exists()
    )
    if not method.has_llm(settled.model):
        return {"fast tracker": served}
    alone = {"fast tracker": Setup(model=NONE, tracker="fast", fast_tracker=served.fast_tracker)} if has_fast else {}
    return {f"{method.tracker} tracker, with a language model": served} | alone


def _as_arm(setup: Setup) -> Setup:
    """An arm that names no tracker has the cascade, or it would not differ from one with no model."""
    is_default = not setup.tracker and setup.settled().tracker == "fast"
    return setup.model_copy(update={"tracker": "cascade"}) if is_default else setup


def draw_task(definition: Definition, today: date, rng: random.Random) -> dict[str, Any]:
    """As in the paper, the seed turn is either small talk, or a request with a backstory."""
    code, chats = definition.language.code, rng.random() < 0.5
    goal = draw_goal(definition, samples(code), today, rng)
    if code in SPOKEN:
        words = Speech(definition, goal.domain, today, rng)
        request = words.say("request", details=words.phrases(dict(list(goal.search.items())[:1])))
        seed = words.say("small talk") if chats else words.say("with story", story=words.say("story"), request=request)
    else:
        seed = definition.language.samples["hobby" if chats else "news"]
    return {"steps": goal.steps(definition, today), "seed": seed, "chats": chats}
