"""Programs and scripts that were written against the release still run."""

import json
from importlib import import_module
from importlib.util import find_spec

import pytest
from release import interface
from release.files import recorded

NAMES, COMMANDS = recorded("names"), recorded("commands")


@pytest.mark.parametrize("name", NAMES)
def test_a_public_name_keeps_its_members_and_signatures(name):
    then, now = NAMES[name], interface.public_names()[name]
    assert set(then["bases"]) <= set(now["bases"])
    assert set(then["members"]) <= set(now["members"])
    for function, parameters in then["signatures"].items():
        assert_takes_the_same_calls(parameters, now["signatures"][function])


def assert_takes_the_same_calls(then, now):
    def positional(parameters):
        return [one["name"] for one in parameters if one["kind"].startswith("POSITIONAL")]

    assert positional(now)[: len(positional(then))] == positional(then)
    added = {one["name"]: one for one in now}
    for one in then:
        kept = added.pop(one["name"])
        assert kept["kind"] in (one["kind"], "POSITIONAL_OR_KEYWORD")
        assert "default" not in one or kept.get("default") == one["default"], one["name"]
    assert [name for name, one in added.items() if "default" not in one and not one["kind"].startswith("VAR")] == []


@pytest.fixture(scope="module")
def commands():
    return interface.commands()


@pytest.mark.parametrize("name", COMMANDS)
def test_a_command_keeps_its_options(commands, name):
    then, now = COMMANDS[name], commands[name]
    assert then.keys() - now.keys() == set()
    assert [key for key, one in now.items() if one["required"] and not then.get(key, {}).get("required")] == []
    for key, one in then.items():
        assert now[key]["flag"] == one["flag"] and now[key]["several"] >= one["several"], key
        assert not now[key]["choices"] or (one["choices"] and set(one["choices"]) <= set(now[key]["choices"])), key


@pytest.mark.parametrize("part", ["base", "extras"])
def test_an_install_still_brings_what_it_did(part):
    assert set(recorded("dependencies")[part]) - set(interface.dependencies()[part]) == set()


def test_format_1_keeps_its_bit_layout():
    package = next(filter(find_spec, ("deskhand.understanding.format1", "deskhand.understanding.fast")))
    layout = interface.bit_layout(import_module(f"{package}.signs"))
    assert json.loads(json.dumps(layout)) == recorded("bit_layout")
