"""Texts that are like those of the examples, and texts that languages treat differently."""

import re
from collections.abc import Sequence
from contextlib import suppress
from datetime import date, timedelta
from string import ascii_lowercase

from harness.functions.inputs.drawing import Draws

_PIECE = re.compile(r"\d+|[^\W\d]+|.", re.DOTALL)
_DATE = re.compile(r"\d{4}-\d\d-\d\d")
_ODD_PIECES = (
    *(" ", "0", "A", "é", "😀", "  ", "\t", "\n", "-", ".", "_", "'", ",", "É", "ß", "\u00a0"),
    *("日", "\uff21", "1"),
    # These mean something in a pattern, a replacement or a format.
    *("$$", "$&", "\\", "*", "+", "(", "[", "|", "%", "&", "<"),
)
# JavaScript puts some of these keys first and finds one on every object. PHP reads some as numbers.
_ODD_WORDS = ("0", "10", "9", "2", "007", "1e3", "1.0", "a", "B", "Z", "constructor")
_LONGEST = 400


def ordinary(draw: Draws, seen: Sequence[str]) -> str:
    like = draw.choice(seen)
    with suppress(ValueError, OverflowError):
        if _DATE.match(like):
            return _day_near(draw, date.fromisoformat(like[:10])).isoformat() + like[10:]
    if not draw.chance(2):
        return like
    if " " in like:
        words = [word for each in seen for word in each.split()] or ["a"]
        count = draw.integer(1, min(2 * len(like.split()), 20) or 1)
        return " ".join(ordinary(draw, words) for _ in range(count))
    pieces = _PIECE.findall(like[:_LONGEST]) or ["a"]
    return "".join(_piece_like(draw, each) if draw.chance(2) else each for each in pieces) or "a"


def _day_near(draw: Draws, day: date) -> date:
    if draw.chance(2):
        return day + timedelta(draw.integer(-800, 800))
    # The ends of months, and of February and the year above all, are where calendars differ.
    year = draw.choice((day.year + draw.integer(-8, 8), day.year, 2000, 1900, 2100))
    month = draw.choice((1, 3, draw.integer(1, 12)))
    return date(year, month, 1) + timedelta(draw.integer(-4, 3))


def _piece_like(draw: Draws, piece: str) -> str:
    if not piece.isalnum():
        return piece
    length = min(len(piece), 24)
    if piece.isdigit():
        length = draw.integer(1, length + 2) if draw.chance(4) else length
        return "".join(str(draw.integer(0, 9)) for _ in range(length))
    letters = draw.choice(("ab", piece.lower(), ascii_lowercase))
    word = "".join(draw.choice(letters) for _ in range(draw.integer(1, length + 1)))
    return word.upper() if piece.isupper() else word.title() if piece.istitle() else word


def odd(draw: Draws, seen: Sequence[str]) -> str:
    text, way = ordinary(draw, seen), draw.integer(0, 7)
    if way == 0:
        return draw.choice(_ODD_WORDS if draw.chance(2) else _ODD_PIECES)
    if way == 1:
        return draw.choice((text.upper(), text.lower(), text.title(), text * 2))
    if way == 2:
        return f"{text} {draw.choice(_ODD_WORDS)}"
    if way == 3:
        return draw.choice((f"{text} ", f" {text}", f"{text}\n", f"{text}\r\n", f"\t{text}"))
    place = draw.choice((0, len(text), draw.integer(0, len(text))))
    return text[:place] + draw.choice(_ODD_PIECES) * draw.choice((1, 1, 2)) + text[place:]


def with_constant(draw: Draws, seen: Sequence[str], constants: Sequence[str]) -> str:
    word, text = draw.choice(constants), ordinary(draw, seen)
    return draw.choice((word, word, f"{text} {word}", text + word, word + text))
