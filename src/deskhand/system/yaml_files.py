"""Reads a YAML file into a typed model. A mistake names the file, the field and the nearest valid value."""

import re
import typing
from collections.abc import Hashable, Iterator
from pathlib import Path
from typing import Any, TypeVar

import yaml
from pydantic import BaseModel, ConfigDict, ValidationError
from pydantic_core import ErrorDetails

from deskhand.errors import SetupError, suggest

MAX_BYTES = 5_000_000
_MOST_REPEATED = 1_000_000  # characters that aliases may add
_NODE_SIZE = 10  # What a value counts as, beside its text.
_DEEPEST = 100


class Section(BaseModel):
    """A part of a YAML file, in which an unknown key is a mistake."""

    model_config = ConfigDict(extra="forbid", frozen=True)


Parsed = TypeVar("Parsed", bound=BaseModel)


class _TextLoader(getattr(yaml, "CSafeLoader", yaml.SafeLoader)):  # type: ignore[misc]
    """Leaves scalars as text for the model to type: YAML itself reads 19:30 as 1170, 0201 as 129 and `no` as false."""

    yaml_implicit_resolvers = {
        first: [(tag, pattern) for tag, pattern in resolvers if tag.endswith((":null", ":merge"))]
        for first, resolvers in yaml.SafeLoader.yaml_implicit_resolvers.items()
    }

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Hashable, Any]:
        seen = set()
        for name, _ in node.value:
            if isinstance(name, yaml.ScalarNode):
                if name.value in seen:
                    raise yaml.MarkedYAMLError(problem=f"'{name.value}' is given twice", problem_mark=name.start_mark)
                seen.add(name.value)
        return dict(super().construct_mapping(node, deep))


def read_yaml(path: Path, model: type[Parsed]) -> Parsed:
    try:
        if path.stat().st_size > MAX_BYTES:
            raise SetupError(f"{path}: the file is larger than {MAX_BYTES // 10**6} MB.")
        _check_growth(content := path.read_bytes())
        return model.model_validate(yaml.load(content, _TextLoader) or {})
    except OSError as error:
        raise SetupError(f"{path}: {error.strerror}.") from error
    except yaml.MarkedYAMLError as error:
        line = f"line {error.problem_mark.line + 1}: " if error.problem_mark else ""
        raise SetupError(f"{path}: {line}{error.problem}.") from error
    except (yaml.YAMLError, RecursionError) as error:
        raise SetupError(f"{path}: not YAML in UTF-8: {error}") from error
    except ValidationError as error:
        raise SetupError("\n".join(f"{path}: {_explain(detail, model)}" for detail in error.errors()[:10])) from error


def _check_growth(content: bytes) -> None:
    """Aliases of aliases can make a few lines stand for gigabytes, so they are measured before anything is built."""
    size = repeated = 0
    sizes: dict[str | None, int] = {}
    begun: list[tuple[str | None, int]] = []
    for event in yaml.parse(content, _TextLoader):
        if isinstance(event, yaml.AliasEvent):
            if any(anchor == event.anchor for anchor, _ in begun):
                raise _refusal(event, f"the alias *{event.anchor} is inside what it stands for")
            size += sizes.get(event.anchor, 0)
            repeated += sizes.get(event.anchor, 0)
            if repeated > _MOST_REPEATED:
                raise _refusal(event, f"aliases repeat more than {_MOST_REPEATED // 10**6} MB of the file")
        elif isinstance(event, yaml.ScalarEvent):
            sizes[event.anchor] = _NODE_SIZE + len(event.value)
            size += sizes[event.anchor]
        elif isinstance(event, yaml.CollectionStartEvent):
            begun.append((event.anchor, size))
            size += _NODE_SIZE
            if len(begun) > _DEEPEST:
                raise _refusal(event, f"lists and keys are nested more than {_DEEPEST} deep")
        elif isinstance(event, yaml.CollectionEndEvent):
            anchor, before = begun.pop()
            sizes[anchor] = size - before


def _refusal(event: Any, problem: str) -> yaml.MarkedYAMLError:
    return yaml.MarkedYAMLError(problem=problem, problem_mark=event.start_mark)


def _explain(detail: ErrorDetails, model: type[BaseModel]) -> str:
    place = detail["loc"]
    match detail["type"]:
        case "extra_forbidden":
            problem = f"unknown key. {suggest(str(place[-1]), _keys_at(model, place[:-1]))}"
        case "literal_error" | "enum":
            valid = re.findall(r"'([^']*)'", str(detail["ctx"]["expected"]))
            problem = f"'{detail['input']}' is not valid. {suggest(str(detail['input']), valid)}"
        case "missing":
            problem = "this key is required."
        case "model_type" | "dict_type":
            problem = "expected keys with values, like {key: value}."
        case "tuple_type" | "list_type":
            problem = "expected a list, like [a, b]."
        case _:
            problem = detail["msg"].removeprefix("Value error, ").rstrip(".") + "."
    return f"{'.'.join(map(str, place))}: {problem}" if place else problem


def _keys_at(model: type[BaseModel], place: tuple[int | str, ...]) -> list[str]:
    steps = iter(place)
    for step in steps:
        annotation = model.model_fields[str(step)].annotation
        model = next(_sections(annotation))
        if {dict, tuple} & {typing.get_origin(option) for option in (annotation, *typing.get_args(annotation))}:
            next(steps, None)  # The entry's own name or number.
    return list(model.model_fields)


def _sections(annotation: object) -> Iterator[type[BaseModel]]:
    if typing.get_origin(annotation) is None and isinstance(annotation, type) and issubclass(annotation, BaseModel):
        yield annotation
    for argument in typing.get_args(annotation):
        yield from _sections(argument)
