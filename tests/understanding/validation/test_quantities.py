from pathlib import Path

import pytest
from conftest import NOW

from deskhand.definition.loading import load_definition
from deskhand.understanding import commands as c
from deskhand.understanding.proposal import Phrase, Proposal, Target
from deskhand.understanding.reading import Context
from deskhand.understanding.validation.readings import validate

BIKES = load_definition(Path(__file__).parents[3] / "evaluation/receptionist/bikes")


@pytest.mark.parametrize(("lead", "is_one"), [("I need a ", True), ("I need some ", False)])
def test_an_article_gives_the_quantity(lead, is_one):
    message = f"{lead}Trek FX2"
    proposal = Proposal("bike", (Phrase((len(lead), len(message)), Target("bike", "Bike")),))
    commands = validate(BIKES, message, Context(BIKES.local(NOW)), proposal).commands
    assert (c.SetDetail("bike", "quantity", 1) in commands) == is_one
