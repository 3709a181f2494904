"""PHP's `print_r`, `var_dump` and `var_export`, which give every item a key and a line."""

import re

from harness.compare.languages.formats import FULL, Format
from harness.compare.languages.printing import Displays, Printing

_OPENS = re.compile(r"(?:Array|array\(\d+\) \{|array \()$")
_KEY = re.compile(r""" *(?:\["?(.*?)"?\]|'?(.*?)'?) ?=> ?(.*)""")
_TYPED = re.compile(r"^( *)(?:(?:int|float|bool)\((.*)\)|string\(\d+\) (\".*\"))$")
_OTHER_THAN_ECHO = re.compile(r"json_encode|var_export|var_dump|precision|printf")


def _without_dumps(text: str, displays: Displays, language: str | None) -> str:
    """An array whose keys count from 0 becomes a list, and any other a map."""
    if not ("Array\n" in text or ") {\n" in text or "array (\n" in text or language == "php"):
        return text
    lines = text.split("\n")
    stack: list[tuple[int, list[tuple[int, str]]]] = []
    for number, line in enumerate(lines):
        lines[number] = line = _TYPED.sub(r"\1\2\3", line)
        if stack and (entry := _KEY.fullmatch(line)):
            stack[-1][1].append((number, entry[1] or entry[2]))
            lines[number] = line = entry[3]
        is_print_r = "".join(lines[number + 1 : number + 2]).strip() == "("
        if (opening := _OPENS.search(line)) and (is_print_r or line.endswith(("{", "("))):
            lines[number] = line[: opening.start()]
            stack.append((number, []))
        elif stack and line.strip() == "(":
            lines[number] = ""
        elif stack and line.strip() in (")", "),", "}"):
            first, keys = stack.pop()
            is_list = [key for _, key in keys] == list(map(str, range(len(keys))))
            lines[first] += "[" if is_list else "{"
            lines[number] = "]" if is_list else "}"
            for place, key in keys:
                lines[place] = f", {'' if is_list else f'{key}: '}{lines[place]}"
    return "\n".join(lines)


PRINTING = Printing(
    prepare=_without_dumps,
    default_format=lambda source: FULL if _OTHER_THAN_ECHO.search(source) else Format(digits=14),
)
