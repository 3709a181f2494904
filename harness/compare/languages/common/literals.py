"""The value of a literal, which no logger then need be asked for."""

import re
import struct
from typing import Any

_WORDS = {"true": True, "false": False, **dict.fromkeys(("null", "nil", "nullptr"))}
_WHOLE = re.compile(r"(-?(?:0[xXbB][\da-fA-F]+|[1-9]\d*|0))(?:[uUlLN]*|[iu](?:\d+|size))")
_FRACTION = re.compile(r"(-?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?)([fFdD]|f32|f64|)")
_TEXT = re.compile(r"""(["'])([^"'\\]*)\1|:([\w-]+)""")


def literal_value(text: str) -> tuple[Any, ...]:
    """Empty if it is not plain."""
    if text.lower() in _WORDS:
        return (_WORDS[text.lower()],)
    if found := _TEXT.fullmatch(text):
        return (found[3] or found[2],)
    if found := _WHOLE.fullmatch(digits := text.replace("_", "")):
        return (int(found[1], 0),)
    if (found := _FRACTION.fullmatch(digits)) and not re.fullmatch(r"-?0\d+", digits):
        is_single = found[2] in ("f", "F", "f32")
        return (
            struct.unpack("f", struct.pack("f", float(found[1])))
            if is_single
            else (float(found[1]),)
        )
    return ()
