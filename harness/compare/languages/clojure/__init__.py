"""Clojure."""

from harness.compare.languages.clojure.runtime import clojure_command
from harness.compare.languages.common.sources import watcher_for
from harness.compare.languages.java import JVM, QUICK_START, jvm_math
from harness.compare.languages.language import BatchRunner, Language, Reloader, Runtime, Trait
from harness.compare.languages.spelling import Pitfall, Spelling, Swap, cutting, math_as
from harness.compare.languages.switching import SWITCH, Choice, Switching

LANGUAGE = Language(
    name="clojure",
    title="Clojure",
    programs=("clojure", "clj", "lein"),
    endings=(".clj", ".cljc"),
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
        forms={
            ("reversed", 1): ["(reverse {0})", "(vec {0})"],
            ("lower", 1): ["(clojure.string/lower-case {0})"],
            ("set", 1): ["(distinct {0})"],
            ("sorted", 1): ["(sort {0})"],
            ("radians", 1): ["(Math/toRadians {0})"],
            ("degrees", 1): ["(Math/toDegrees {0})"],
        },
        math=math_as("Math/{}", min="min", max="max") | {"//": "quot"},
        mistaken={"partition": ["partition-all"], "partition-all": ["partition"], "=": ["=="]}
        | {
            "map": ["mapv"],
            "filter": ["filterv"],
            "list": ["vector"],
            "not": ["empty?"],
            "merge": ["merge-with +"],
        }
        | {"int": ["double", "#(Character/digit % 10)"]},
        mistaken_phrases=[
            (r"(?<=\(fn \[)([\w-]+) ([\w-]+)(?=\])", r"\2 \1"),
            (r"\(range (?=[\w-]+\)|\()", "(range 1 "),
            (r"\(partition (\d+)(?! \d)", r"\g<0> 1"),
            (r"\((sort|sort-by \S+) (?!>)", r"(\1 #(compare %2 %1) "),
        ],
        kin="+ max min, first second last peek, rest butlast next pop, some every?, mod rem quot, "
        "pos? neg? zero?, pos? nat-int?, reduce reductions, conj cons, distinct dedupe, "
        "keys vals, some? nil?, when when-not, if if-not, take-while filter, "
        "map mapcat keep",
        is_prefix=True,
    ),
    watcher=watcher_for(__name__, [".clj", ".cljc"]),
    batch=BatchRunner("batch.clj", settings=QUICK_START),
    reloader=Reloader("reloader.clj", ("clojure",), QUICK_START),
    switching=Switching(
        expression=Choice(
            f'(case (System/getenv "{SWITCH}") {{branches}} {{old}})', '"{number}" {new}'
        )
    ),
    caller="caller.clj",
)
