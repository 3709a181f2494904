"""The shape of editions.yaml. docs/reference/configuration.md describes it."""

import re
import shlex
from typing import Annotated, Any, Literal, get_args

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    ValidationError,
)

from harness.core.errors import unknown
from harness.core.limits import EDITION_SECONDS, PROGRAM_SECONDS
from harness.core.tolerance import checked_bound
from harness.project.located_yaml import Document, plain

FORMAT = 1
_NAME = re.compile(r"\w[\w.-]{0,79}")


def checked_name(name: str) -> str:
    # Names become paths below golden/, so they hold no separator and start with no dot.
    if not _NAME.fullmatch(name):
        raise ValueError(f"{name!r} cannot be a name; use letters, digits, '_', '-' and '.'")
    return name


def _as_text(value: Any) -> Any:
    return getattr(value, "text", value)


def _as_words(value: Any) -> Any:
    return shlex.split(value) if isinstance(value, str) else value


def _as_list(value: Any) -> Any:
    return value if isinstance(value, list) else [value]


Text = Annotated[str, BeforeValidator(_as_text)]
Name = Annotated[Text, AfterValidator(checked_name)]
Words = Annotated[list[Text], BeforeValidator(_as_words), Field(min_length=1)]
Texts = Annotated[list[Text], BeforeValidator(_as_list)]
Bounds = Annotated[list[Annotated[Text, AfterValidator(checked_bound)]], BeforeValidator(_as_list)]


class _Entry(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)


class DataEntry(_Entry):
    path: Text
    target: Text | Literal[False] | None = None
    exclude: Texts = []
    keep: Texts = []
    encoding: Text = "utf-8-sig"


class CaseEntry(_Entry):
    data: Text | None = None
    workload: Text = "classify"
    strict: bool = False
    parameters: dict[str, Any] = {}
    quoted: dict[Name, Text] = {}
    decimals: Annotated[int, Field(ge=0, le=17)] | None = None


class EditionEntry(_Entry):
    command: Words
    source: Text | None = None
    inputs: Texts = []
    build: Words | None = None
    install: Text = ""
    conventions: dict[str, Text] = {}
    workloads: Texts | None = None
    output: Literal["trace", "results"] = "trace"
    steps: Texts | None = None
    probes: bool = False
    timeout: Annotated[float, Field(gt=0, le=86400)] = EDITION_SECONDS


def _checked_pattern(text: str) -> str:
    try:
        re.compile(text)
    except re.error as error:
        raise ValueError(f"{text!r} is no regular expression: {error}") from error
    return text


class PairEntry(_Entry):
    first: Text
    second: Text
    folder: Text = "."
    language: Text | None = None
    build: Text | None = None
    ignore: Annotated[
        list[Annotated[Text, AfterValidator(_checked_pattern)]], BeforeValidator(_as_list)
    ] = []
    inputs: Texts = []
    vary: Text | None = None
    rules: Texts = []
    sources: Texts = []
    allow_effects: bool = False
    timeout: Annotated[float, Field(gt=0, le=86400)] = PROGRAM_SECONDS
    accept: bool = False
    within: Bounds = []


class FunctionsEntry(_Entry):
    first: Text
    second: Text
    folder: Text = "."
    timeout: Annotated[float, Field(gt=0, le=86400)] = PROGRAM_SECONDS
    within: Bounds = []


class Settings(_Entry):
    # Before 2.10, pydantic takes no subclass of int for a literal.
    format: Annotated[Literal[1], BeforeValidator(plain)]
    programs: dict[Name, PairEntry] = {}
    functions: dict[Name, FunctionsEntry] = {}
    workloads: dict[Name, Text] = {}
    data: dict[Name, DataEntry] = {}
    cases: dict[Name, CaseEntry] = {}
    editions: dict[Name, EditionEntry] = {}


def validated(document: Document) -> Settings:
    content = document.content
    if not isinstance(content, dict):
        raise document.error((), "expected `format`, `cases` and `editions`; see `harness init`")
    if isinstance(content.get("format"), int) and content["format"] > FORMAT:
        newer = f"format {content['format']} is newer than this harness reads; upgrade it"
        raise document.error(("format",), newer)
    try:
        implied = (
            {"format": FORMAT} if content and set(content) <= {"programs", "functions"} else {}
        )
        settings = Settings.model_validate({**implied, **_without_empty_keys(content)})
    except ValidationError as error:
        # A misspelt key also shows as a missing one, and the misspelling is the better news.
        first = min(error.errors(), key=lambda each: each["type"] != "extra_forbidden")
        place = first["loc"]
        if first["type"] == "extra_forbidden":
            message = unknown("key", str(place[-1]), _keys_at(place))
        elif first["type"] == "missing":
            message = f"{place[-2] if place[1:] else 'the file'} lacks the key {place[-1]!r}"
        elif first["type"] == "value_error":
            message = first["msg"].removeprefix("Value error, ")
        else:
            wanted = re.sub(r" or instance of \w+", "", first["msg"].removeprefix("Input "))
            message = f"{'.'.join(map(str, place[:4]))}: {wanted}, not {first['input']!r:.60}"
        raise document.error(place, message) from error
    if not settings.cases and (settings.editions or not (settings.programs or settings.functions)):
        raise document.error(("cases",), "the file lacks the key 'cases'")
    return settings


def _without_empty_keys(value: Any) -> Any:
    """A key with nothing after it, as when all its lines are commented out, is not set."""
    if not isinstance(value, dict):
        return value
    return {
        key: item if key == "parameters" and item else _without_empty_keys(item)
        for key, item in value.items()
        if item is not None
    }


def _keys_at(place: tuple[str | int, ...]) -> list[str]:
    if len(place) == 1:
        return list(Settings.model_fields)
    entry = get_args(Settings.model_fields[str(place[0])].annotation)[1]
    return list(entry.model_fields)
