"""C++."""

from dataclasses import replace

from harness.compare.languages.c import LANGUAGE as C
from harness.compare.languages.c.switching import SWITCHING
from harness.compare.languages.common.building import built_by
from harness.compare.languages.common.sources import watcher_for
from harness.compare.languages.language import Language, Trait
from harness.compare.languages.spelling import math_as

_ENDINGS = (".cpp", ".cc", ".cxx")
_PHRASES = (
    # A copy for a reference, and the other way round.
    (
        r"(?<!const )\b([A-Z]\w*|std::\w+<[^=(;]*>) (?=\w+(?: = \w+[\[.(]| :|[,)].*\{$))",
        r"\1& ",
    ),
    (r"\b(int|double) (?=\w+ :)", r"\1& "),
    (r"(?<=[\w>])& (?=\w+ = )", " "),
    (r"priority_queue<([^,]*(?:<.*>)?)> ", r"priority_queue<\1, std::vector<\1>, std::greater<>> "),
    (r"\b(map|set)<", r"multi\1<"),
)

LANGUAGE = Language(
    name="c++",
    title="C++",
    aliases=("cpp", "cxx"),
    programs=("g++", "c++", "clang++"),
    endings=_ENDINGS,
    extends=C.name,
    traits=Trait.LIKE_C,
    runners=dict.fromkeys(_ENDINGS, built_by('c++ -O2 -o "$out" "$0"', "-O0 -w")),
    spelling=replace(
        C.spelling,
        math=math_as("std::{}", pi="M_PI"),
        mistaken_phrases=[*C.spelling.mistaken_phrases, *_PHRASES],
    ),
    builds_hastily=True,
    switching=SWITCHING,
    watcher=watcher_for(__name__, [*_ENDINGS, ".c", ".h", ".hpp", ".hh"]),
)
