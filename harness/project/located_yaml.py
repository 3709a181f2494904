"""YAML that remembers its lines, and reads scalars as people mean them."""

import re
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeAlias

import yaml

from harness.core.errors import InputError
from harness.core.files import read_text
from harness.core.limits import CONFIG_DEPTH, CONFIG_VALUES

Place: TypeAlias = tuple[str | int, ...]

# YAML 1.1 reads 1e-3 as text, 010 as 8, and `no` as false. These follow YAML 1.2.
_INTEGER = re.compile(r"[-+]?[0-9]{1,30}")
_FLOAT = re.compile(r"[-+]?([0-9]+\.?[0-9]*|\.[0-9]+)([eE][-+]?[0-9]+)?")
_WORDS = {"true": True, "false": False, "null": None, "~": None, "": None}


class Integer(int):
    """A number that keeps its spelling, for where text was meant, such as a column named 01."""

    text: str


class Real(float):
    text: str


@dataclass(frozen=True)
class Document:
    path: Path
    content: Any
    lines: dict[Place, int]

    def error(self, place: Place, message: str) -> InputError:
        while place and place not in self.lines:
            place = place[:-1]
        return InputError(f"{self.path}, line {self.lines.get(place, 1)}: {message}")


def read_yaml(path: Path, limit: int) -> Document:
    text, document = read_text(path, limit), Document(path, None, {})
    try:
        _refuse_deep(path, text)
        root = yaml.compose(text, yaml.BaseLoader)
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        advice = "; indent with spaces" if "\\t" in str(error.problem) else ""
        raise InputError(f"{path}, line {line}: not valid YAML: {error.problem}{advice}") from error
    except yaml.YAMLError as error:
        raise InputError(f"{path}: not valid YAML: {str(error).splitlines()[0]}") from error
    return Document(path, _value(root, (), document) if root else None, document.lines)


def _refuse_deep(path: Path, text: str) -> None:
    depth = 0
    for event in yaml.parse(text, yaml.BaseLoader):
        depth += isinstance(event, yaml.CollectionStartEvent)
        depth -= isinstance(event, yaml.CollectionEndEvent)
        if depth > CONFIG_DEPTH:
            raise InputError(f"{path}: nested deeper than the limit of {CONFIG_DEPTH} levels")


def _value(node: yaml.Node, place: Place, document: Document) -> Any:
    document.lines.setdefault(place, node.start_mark.line + 1)
    # Aliases can make a small file stand for a huge or endless one.
    if len(place) > CONFIG_DEPTH or len(document.lines) > CONFIG_VALUES:
        raise document.error(place, "its aliases expand past the limit; write the values out")
    if isinstance(node, yaml.SequenceNode):
        return [_value(item, (*place, index), document) for index, item in enumerate(node.value)]
    if isinstance(node, yaml.MappingNode):
        return _mapping(node, place, document)
    assert isinstance(node, yaml.ScalarNode)
    return node.value if node.style else _scalar(node.value)


def _mapping(node: yaml.MappingNode, place: Place, document: Document) -> dict[str, Any]:
    mapping: dict[str, Any] = {}
    for key, value in node.value:
        if not isinstance(key, yaml.ScalarNode):
            raise document.error(place, "a key must be a name; quote text that starts with {")
        first = document.lines.get((*place, key.value))
        document.lines[*place, key.value] = key.start_mark.line + 1
        if key.value in mapping:
            repeated = f"{key.value!r} is already set on line {first}; keep one of them"
            raise document.error((*place, key.value), repeated)
        mapping[key.value] = _value(value, (*place, key.value), document)
    merged = mapping.pop("<<", {})
    if not isinstance(merged, dict):
        raise document.error((*place, "<<"), "<< takes one mapping")
    return {**merged, **mapping}


def _scalar(text: str) -> Any:
    if not _FLOAT.fullmatch(text):
        return _WORDS.get(text.lower(), text)
    number = Integer(text) if _INTEGER.fullmatch(text) else Real(text)
    number.text = text
    return number


def plain(value: Any) -> Any:
    """Drops the spellings that numbers keep."""
    if isinstance(value, list):
        return [plain(item) for item in value]
    if isinstance(value, Integer | Real):
        return int(value) if isinstance(value, int) else float(value)
    return value


def plain_scalar(text: str) -> Any:
    return plain(_scalar(text))
