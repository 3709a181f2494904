"""What a port cannot do unless its source asks for it, as JavaScript cannot wrap at 8 bits."""

import re
from collections.abc import Collection, Mapping
from functools import cache

from harness.compare.propose.rules.common import TYPED
from harness.compare.source.port_text import PortText

_WHOLE = r"floor|trunc|[iI]nt|\| ?0|~~|>>|div|//|%/%|fix\(|round|quot|÷"
_FLOAT32 = r"\bfloat\b|[fF]loat32|\bFloat\b|f32|fround|(?i:single|real)|[\d.][fF]\b|pack"
# By the start of a rule's name, or by words in an edit: the languages in which it can happen with
# no sign in the source, and the signs of which any other port must show one.
_NEEDS: Mapping[str, tuple[str, str]] = {
    "8-bit": ("", r"(?i)int8|byte|char|\b[iu]8\b|<< ?24|0xff\b|\b25[56]\b|::.*8|pack|buffer"),
    "16-bit": ("", r"(?i)int16|short|char|\b[iu]16\b|<< ?16|0xffff\b|\b6553[56]\b|::.*16|pack"),
    "32-bit": (
        f"{TYPED} r",
        r"(?<![|&])[|&^~](?![|&])|<<|>>|imul|32|4294967|crc|pack",
    ),
    "64-bit": (f"{TYPED} php julia clojure", r"64|0x[fF]{16}|18446744|numpy"),
    "saturation": ("java rust matlab", r"Clamped|min|clamp|clip|[<>]"),
    "float32-": ("", _FLOAT32),
    "fused-": ("c c++ go matlab r python", r"(?i)fma|mul_?add|MultiplyAdd"),
    "extended-sum": ("r", r"long double|longdouble"),
    "hash-map-order": ("clojure", r"Hash(Map|Set|table)|groupingBy|to(Map|Set)|(Map|Set)\.of"),
    "integer-keys-first": ("javascript", r"(?!)"),
    "whole-number-keys": ("php", _WHOLE),
    "integer-division": (TYPED, _WHOLE),
    "integer-variable": (TYPED, _WHOLE),
    "integer-total": (TYPED, _WHOLE),
    "integer-abs": ("c c++", _WHOLE),
    "integer-as-double": ("javascript php r matlab", r"(?i)double|float|f64|pow"),
    "truncated-comparator": ("", r"(?i)sort|compar"),
    "chained-comparison": ("c c++ javascript matlab", r"(?!)"),
    "quotient-sign": (TYPED, r"÷|trunc|[iI]nt|\| ?0|~~|>> ?0|div|quot|fix\(|\dn\b"),
    "round-half": ("", r"(?i)round|rint|nearest|\.5|fixed|format|printf|scale|[iu]nt\d"),
    "remainder-sign": ("", r"%|rem|[mM]od"),
    "caret-power": ("", r"\^"),
    "shift-width": ("", r">>|[sS]hift|bsr|/"),
    "sort-as-text": ("", r"(?i)sort(?!\w*\(\s*\(?\w+, ?\w+\)? ?=> ?\(?\w+ ?- ?\w+\)?\s*\))|order"),
    "shared-row": ("", r"(?i)fill|nCopies|repeat|\] ?\*|row"),
    "copied-list": ("php c++ r matlab elixir go clojure", r"(?i)\.\.\.|slice|clone|copy|from|list"),
    "replace-once": ("", r"(?i)replace|sub"),
}


def can_do(port: PortText, rule: str, detail: str, usual_in: Collection[str]) -> bool:
    needs = _needs_of(rule, detail)
    if needs is None or port.language in needs[0].split() or _has(needs[1], port.text):
        return True
    # Without its whole source, a port is taken to do only what is usual in its language.
    is_odd_width = port.language == "javascript" and detail.endswith(("8-bit", "16-bit", "64-bit"))
    return not (port.is_whole or is_odd_width) and port.language in (None, *usual_in)


def may_use_float32(port: PortText) -> bool:
    return not port.is_whole or _has(_FLOAT32, port.text)


@cache
def _needs_of(rule: str, detail: str) -> tuple[str, str] | None:
    keys = (key for key in _NEEDS if rule.startswith(key) or detail.endswith(f" {key}"))
    return _NEEDS.get(next(keys, ""))


@cache
def _has(pattern: str, text: str) -> bool:
    return bool(re.search(pattern, text))
