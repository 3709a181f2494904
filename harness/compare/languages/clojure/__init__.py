"""Clojure."""

from harness.compare.languages.clojure.runtime import clojure_command
from harness.compare.languages.common.sources import watcher_for
from harness.compare.languages.java import JVM, jvm_math
from harness.compare.languages.language import BatchRunner, Language, Runtime, Trait
from harness.compare.languages.spelling import Pitfall, Spelling, Swap, cutting, math_as
from harness.compare.languages.switching import SWITCH, Choice, Switching

LANGUAGE = Language(
    name="clojure",
    title="Clojure",
    programs=("clojure", "clj", "lein"),
    endings=(".clj",),
    runners={".clj": "clojure"},
    traits=Trait.OWN_LOOPS,
    runtimes=(JVM, Runtime("clojure", "clojure", clojure_command)),
    own_math=jvm_math,
    spelling=Spelling(
        pitfalls={
            **cutting("int long", "{head}(Math/{f} {tail})", "floor", "rint"),
            "/": [Pitfall("(quot {bare[0]} {bare[1]})", "remainder")],
            "rem": [Pitfall(Swap("(rem", "(mod"), "negative")],
            "//": [
                Pitfall(Swap("(quot", "(Math/floorDiv"), "negative"),
                Pitfall(Swap("(quot", "(/"), "remainder"),
            ],
            "round": [Pitfall("(long (Math/rint {bare[0]}))", "half")],
        },
        operators={"==": "=", "!=": "not=", "&&": "and", "||": "or", "%": "mod"},
        forms={("reversed", 1): ["(reverse {0})", "(vec {0})"]},
        math=math_as("Math/{}", min="min", max="max") | {"//": "quot"},
        mistaken={"partition": ["partition-all"], "partition-all": ["partition"], "=": ["=="]}
        | {"map": ["mapv"], "filter": ["filterv"], "int": ["double"], "list": ["vector"]},
        is_prefix=True,
    ),
    watcher=watcher_for(__name__, [".clj"]),
    batch=BatchRunner("batch.clj"),
    switching=Switching(
        expression=Choice(
            f'(case (System/getenv "{SWITCH}") {{branches}} {{old}})', '"{number}" {new}'
        )
    ),
    caller="caller.clj",
)
