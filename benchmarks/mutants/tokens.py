"""One-token edits to the sources of ports, drawn by a seed."""

import random
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

_SWAPS = {
    "+": ["-"],
    "-": ["+"],
    "*": ["/", "+"],
    "/": ["*"],
    "+=": ["-=", "="],
    "-=": ["+="],
    "<": ["<=", ">"],
    "<=": ["<", ">"],
    ">": [">=", "<"],
    ">=": [">", "<"],
    "===": ["!=="],
    "!==": ["==="],
    "==": ["!="],
    "!=": ["=="],
    "and": ["or"],
    "or": ["and"],
    "inc": ["dec"],
    "dec": ["inc"],
    "&&": ["||"],
    "||": ["&&"],
    "true": ["false"],
    "false": ["true"],
    "min": ["max"],
    "max": ["min"],
    "ceil": ["floor", "round"],
    "floor": ["ceil", "round"],
    "sort": ["rsort"],
    "left": ["right"],
    "right": ["left"],
    "train": ["test"],
    "test": ["train"],
}
# Comments and strings come first, so that nothing inside them is taken for a token.
_TOKEN = re.compile(
    r"""/\*.*?\*/|//[^\n]*|"[^"\n]*"|'[^'\n]*'|`[^`]*`|<\?php|declare\(.*?\)|->|=>|\*\*|\+\+|--"""
    r"|<<|>>>?|\|>|<-|<>|(?<!\S)#(?![({]).*?$|;;.*?$|[a-z]+(?:-[a-z]+)+|[0-9]+(?:\.[0-9]+)?(?:e-?[0-9]+)?(?!\w)|\w+|[=!]==?|&&|\|\||[-+*/<>]=?",
    re.DOTALL | re.MULTILINE,
)


@dataclass(frozen=True)
class Mutation:
    file: str
    line: int
    start: int
    old: str
    new: str

    def apply(self, source: Path) -> None:
        text = (source / self.file).read_text(encoding="utf-8")
        edited = text[: self.start] + self.new + text[self.start + len(self.old) :]
        (source / self.file).write_text(edited, encoding="utf-8")

    def __str__(self) -> str:
        return f"{self.file}:{self.line} `{self.old}` to `{self.new}`"


def _replacements(token: str) -> list[str]:
    if token.isdecimal():
        return [str(int(token) + 1), str(int(token) - 1)] if int(token) else ["1"]
    if re.fullmatch(r"[0-9][0-9.e-]*", token):
        return [repr(float(token) * 1.0001 or 1e-9), repr(float(token) + 1)]
    return _SWAPS.get(token, [])


def _mutations(source: Path, file: str) -> Iterator[Mutation]:
    text = (source / file).read_text(encoding="utf-8")
    for match in _TOKEN.finditer(text):
        for new in _replacements(match[0]):
            yield Mutation(
                file, text.count("\n", 0, match.start()) + 1, match.start(), match[0], new
            )


def drawn(source: Path, files: str, seed: int) -> list[Mutation]:
    """Every possible edit to `files`, in an order that the seed fixes."""
    found = [mutation for file in files.split() for mutation in _mutations(source, file)]
    random.Random(seed).shuffle(found)
    return found
