"""A server on the release's store answers every route as it did."""

import pytest
from release.files import recorded
from release.visit import visit

pytestmark = pytest.mark.slow
THEN = recorded("visit")


@pytest.fixture(scope="module")
def now(tmp_path_factory):
    return visit(tmp_path_factory.mktemp("visit"))


def test_each_route_keeps_its_status_and_its_kind_of_content(now):
    def answers(seen):
        return {route: (answer["status"], answer["type"]) for route, answer in seen["routes"].items()}

    assert answers(now) == answers(THEN)


def test_no_answer_loses_a_field(now):
    lost = {route: set(then["fields"]) - set(now["routes"][route]["fields"]) for route, then in THEN["routes"].items()}
    assert {route: fields for route, fields in lost.items() if fields} == {}


def test_the_study_has_the_models_of_its_file(now):
    assert now["study"] == THEN["study"]
