"""A crate's own rules of style, which a rewritten text breaks."""

import re


def without_lints(text: str) -> str:
    return re.sub(r"(?m)^(\s*#!?\[)(?:deny|forbid)(?=\()", r"\1allow", text)
