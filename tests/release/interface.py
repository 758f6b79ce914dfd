"""The names, signatures, commands and dependencies of the Deskhand that is imported, as plain data."""

import dataclasses
import inspect
import re
import tomllib
from pathlib import Path
from typing import Literal, get_args, get_origin

import typer

import deskhand
from deskhand.cli import app

_PROTOCOLS = ("__enter__", "__exit__")


def public_names():
    return {name: _described(getattr(deskhand, name)) for name in deskhand.__all__}


def _described(kind):
    members = [name for name in dir(kind) if name in _PROTOCOLS or not (name[0] == "_" or hasattr(Exception, name))]
    fields = [field.name for field in dataclasses.fields(kind)] if dataclasses.is_dataclass(kind) else []
    functions = [name for name in ("__init__", *members) if inspect.isfunction(getattr(kind, name))]
    return {
        "bases": [base.__name__ for base in kind.__mro__[1:] if base.__name__ in (*deskhand.__all__, "Exception")],
        "members": sorted({*members, *fields}),
        "signatures": {name: _parameters(getattr(kind, name)) for name in functions},
    }


def _parameters(function):
    return [
        {"name": one.name, "kind": one.kind.name} | ({} if one.default is one.empty else {"default": repr(one.default)})
        for one in inspect.signature(function).parameters.values()
    ]


def commands(command=None, name="deskhand"):
    """Each command's options by their spelling, and its arguments by their position."""
    command = command or typer.main.get_command(app)
    arguments = [one for one in command.params if one.param_type_name == "argument"]
    options = [one for one in command.params if one.param_type_name == "option"]
    found = {
        name: {f"argument {at}": _parameter(one) for at, one in enumerate(arguments, 1)}
        | {spelling: _parameter(one) for one in options for spelling in (*one.opts, *one.secondary_opts)}
    }
    for word, below in getattr(command, "commands", {}).items():
        found |= commands(below, f"{name} {word}")
    return found


def _parameter(one):
    annotation = one.type_descriptor.annotation
    return {
        "required": one.required,
        "flag": getattr(one, "is_flag", False),
        "several": one.multiple or one.nargs != 1,
        "choices": list(map(str, get_args(annotation))) if get_origin(annotation) is Literal else [],
    }


def dependencies():
    """The libraries of the base install, and the names of the extras."""
    project = tomllib.loads((Path(deskhand.__file__).parents[2] / "pyproject.toml").read_text("utf-8"))["project"]
    base = [re.match(r"[\w.-]+", line)[0] for line in project["dependencies"]]
    return {"base": base, "extras": list(project["optional-dependencies"])}


def bit_layout(signs):
    """`signs` is the module that numbers the inputs and outputs of a format 1 tracker."""
    layout = {name: getattr(signs, name) for name in ("MARK_BITS", "KIND_BITS", "MODES", "MOVES")}
    for group in (signs.Mark, signs.Kind):
        layout |= {f"{group.__name__}.{name}": bits for name, bits in vars(group).items() if name.isupper()}
    return layout
