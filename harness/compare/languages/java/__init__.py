"""Java."""

from pathlib import Path

from harness.compare.languages.common.building import path_with
from harness.compare.languages.common.sources import watcher_for
from harness.compare.languages.java.runtime import jvm_command
from harness.compare.languages.java.switching import SWITCHING
from harness.compare.languages.language import BatchRunner, Language, Reloader, Runtime, Trait
from harness.compare.languages.spelling import (
    DIVIDED_LAST,
    FLOORED,
    SQUARED,
    WHOLE_DIVIDEND,
    WHOLE_DIVISOR,
    Pitfall,
    Spelling,
    Swap,
    cutting,
    math_as,
)

JVM = Runtime("jvm", "java", jvm_command)
# A batch mostly compiles, and for that the JVM's optimiser costs more than it saves.
QUICK_START = {"JDK_JAVA_OPTIONS": "-XX:TieredStopAtLevel=1"}


def jvm_math(function: str) -> str | None:
    return None if function.startswith(("erf", "log2")) else f'jvm_math("Math.{function}", '


LANGUAGE = Language(
    name="java",
    title="Java",
    programs=("java", "mvn", "gradle"),
    endings=(".java",),
    runners={".java": "java"},
    traits=Trait.LIKE_C,
    runtimes=(JVM,),
    own_math=jvm_math,
    spelling=Spelling(
        pitfalls={
            **cutting("int long", "{head}Math.{f}({tail})", "floor", "rint"),
            "remove": [Pitfall("{head}(Integer) {tail}")],
            "/": [
                Pitfall("(double) {it}", "remainder"),
                Pitfall("Math.floorDiv({bare[0]}, {bare[1]})", "negative"),
            ],
            "%": [Pitfall("Math.floorMod({bare[0]}, {bare[1]})", "negative"), FLOORED],
            "*": [Pitfall("(long) {it}", "wide product")],
            "^": [SQUARED, Pitfall("Math.pow({bare[0]}, {bare[1]})")],
            "round": [Pitfall("(long) Math.rint({bare[0]})", "half")],
            "==": [Pitfall("{0}.equals({bare[1]})")],
            "!=": [Pitfall("!{0}.equals({bare[1]})")],
            ">>": [Pitfall(Swap(">>", ">>>"), "negative")],
            "split": [Pitfall("{open}, -1)")],
        },
        math=math_as("Math.{}", pi="Math.PI"),
        forms={
            ("index", 2): ["{0}[{1}]"],
            ("lower", 1): ["{0}.toLowerCase()"],
            ("degrees", 1): ["Math.toDegrees({0})"],
            ("radians", 1): ["Math.toRadians({0})"],
            ("neg", 1): ["-{0}"],
            ("//", 2): ["Math.floorDiv({0}, {1})"],
            ("%", 2): ["Math.floorMod({0}, {1})"],
            ("/", 2): ["(double) {0} / {1}"],
            ("pow", 2): ["Math.pow({0}, {1})"],
            ("copy", 1): ["{0}.clone()"],
        },
        statement_end=";",
        mistaken={
            "add": ["addFirst"],
            "push": ["addLast"],
            "pop": ["pollLast"],
            "poll": ["pollLast"],
        }
        | {"int": ["long", "double"], "float": ["double"], "HashMap": ["LinkedHashMap", "TreeMap"]}
        | {"TreeMap": ["LinkedHashMap"], "LinkedHashMap": ["TreeMap"]},
        mistaken_phrases=[
            *(DIVIDED_LAST, WHOLE_DIVIDEND, WHOLE_DIVISOR),
            (r"\.reversed\(\)", ""),
            (r"(\.thenComparing\w*\([^()]*\))(\.reversed\(\))", r"\2\1"),
            (r"\(int\) ?\((\S+) - (\S+?(?:\(\))?)\)", r"Double.compare(\1, \2)"),
            (r"(comparing\w*\([^()]*\))", r"\1.reversed()"),
        ],
        kin=">>> >> <<, "
        "indexOf lastIndexOf, floorDiv floorMod, poll peek, pop peek, put putIfAbsent, "
        "floorKey ceilingKey higherKey lowerKey, floorEntry ceilingEntry higherEntry lowerEntry, "
        "limit skip, anyMatch allMatch noneMatch, sum average, getSum getAverage getMax getMin, "
        "isLetter isDigit isLetterOrDigit, retainAll removeAll addAll, rint round, multiply add",
    ),
    switching=SWITCHING,
    watcher=watcher_for(
        __name__,
        [".java"],
        lambda scratch, _: path_with(Path(__file__).with_name("java.sh"), scratch),
    ),
    batch=BatchRunner("HarnessBatch.java", settings=QUICK_START),
    reloader=Reloader("HarnessReloader.java", ("java",), QUICK_START, loads_texts=False),
    caller="caller.sh",
)
