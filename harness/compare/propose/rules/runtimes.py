"""What only the port's runtime knows: its exp and their kin, its orders, its random streams."""

import ast
import re
from collections.abc import Iterator

from harness.compare.propose.rarities import (
    LAST,
    LIKELY,
    OCCASIONAL,
    UNUSUAL,
)
from harness.compare.propose.rule import BITS, VISIBLE, Edit, Match, Rule
from harness.compare.propose.rules.common import LOOPING, function_of
from harness.compare.propose.rules.containers import is_walked
from harness.compare.source.sites import Script, Site

_FUNCTIONS = (
    r"(math|numpy)\.(exp|expm1|log(2|10|1p)?|(a|arc)?(sin|cos|tan)h?|(a|arc)tan2|pow(er)?|cbrt|"
    r"hypot)"
)
_NOT_IN_JAVA = ("log2", "asinh", "acosh", "atanh")
_C_LIBRARY = "c c++ rust php elixir r"
_STREAMS = (
    ("JavaStream", "java.util.Random", "java clojure", ("", "scaled", "forward", "origin")),
    ("PhpStream", "PHP's mt_rand", "php", ("", "max + 1", "scaled", "max + 1 scaled", "remainder")),
    ("CppStream", "C++'s mt19937", "c++", ("", "scaled")),
    (
        "TwisterStream",
        "a classic MT19937",
        "c++ c matlab javascript",
        ("", "max + 1", "max", "scaled", "max + 1 scaled"),
    ),
    ("GlibcStream", "glibc's rand", "c c++", ("", "max + 1", "max + 1 scaled", "forward")),
    ("RStream", "R's generator", "r", ("", "scaled")),
    ("ErlangStream", "Erlang's exsss", "elixir", ("", "tuple", "scaled")),
    ("PythonStream", "Python's random", "python", ("",)),
    ("NumpyStream", "NumPy's generator", "python", ("", "legacy")),
)
_SEEDINGS = ("R.seed(N)", "R.Generator(B(N))", "R.default_rng(seed=N)", "R(N)")


def _own_function(m: Match) -> Iterator[Edit]:
    is_operator = isinstance(m.IT.node, ast.BinOp)
    name = "pow" if is_operator else function_of(m).replace("arc", "a").replace("power", "pow")
    arguments, is_numpy = (
        ", ".join(each for each in "XYZ" if each in m),
        m.IT.kind != "float" or "numpy" in m.IT.call_name,
    )
    if name in ("exp", "log"):
        yield Edit(f"fdlibm_{name}(X)", "V8", "javascript")
        yield Edit(f'jvm_math("StrictMath.{name}", X)', "StrictMath", "java clojure", OCCASIONAL)
    else:
        yield Edit(f'node_math("{name}", {arguments})', "V8", "javascript")
    if name not in _NOT_IN_JAVA:
        yield Edit(f'jvm_math("Math.{name}", {arguments})', "the JVM", "java clojure")
    if name == "hypot":
        sides = "scaled_hypot(X, Y, Z)" if "Z" in m else 'c_math("hypot", X, Y)'
        yield Edit(sides, "the C library", _C_LIBRARY)
    elif is_numpy:
        yield Edit(f'libm("{name}", {arguments})', "the C library", _C_LIBRARY)
    # These call their C library, which need not be Python's.
    yield Edit(f'php_math("{name}", {arguments})', "PHP", "php", LAST)
    yield Edit(f'elixir_math("{name}", {arguments})', "Erlang", "elixir", LAST)


def _is_inexact(m: Match) -> bool:
    is_square = "Y" in m and m.Y.constant == 2
    return m.IT.is_float and not is_square and not ("log" in m.IT.call_name and "Y" in m)


def _hash_orders(m: Match) -> Iterator[Edit]:
    size = m.X.seen["size"]
    for kind in ("integer",) if m.X.seen.get("keys") == "int" else ("text", "keyword"):
        if size > 8 or m.X.kind == "set":
            yield Edit(
                f'in_order(X, clojure_order("{kind}", X))', f"Clojure, with {kind} keys", "clojure"
            )
        if size > 32 and kind != "keyword":
            yield Edit(f'in_order(X, elixir_order("{kind}", X))', "Erlang", "elixir")


def _is_seeding(m: Match) -> bool:
    package, _, name = m.IT.call_name.partition(".")
    return (
        package in ("random", "numpy")
        and name in ("seed", "Random", "RandomState", "default_rng", "Generator")
        and m.N.kind == "int"
    )


def _streams(m: Match) -> Iterator[Edit]:
    like_numpy = ", like_numpy=True" * m.IT.call_name.startswith("numpy")
    for name, title, languages, ways in _STREAMS:
        for way in ways:
            stream = f'{name}(N, "{way}"{like_numpy})'.replace(', ""', "")
            template = f"take_over(R, {stream})" if function_of(m) == "seed" else stream
            yield Edit(template, f"{title} ({way})" if way else title, languages)


RULES = (
    Rule(
        "runtime-math",
        _own_function,
        "{port} has this function from {}, whose last bit differs from Python's.",
        "Nothing is wrong. For equal bits, use one implementation on both sides.",
        at="X ** Y",
        call=_FUNCTIONS,
        when=_is_inexact,
        size=BITS,
        is_habit=True,
    ),
    Rule(
        "square-by-multiplying",
        [Edit("power_by_multiplying(X, 2)", "square")],
        "{port} squares by multiplying; Python calls pow.",
        "Nothing is wrong.",
        at="X ** 2",
        when=lambda m: m.IT.kind == "float" and m.X.saw("fraction"),
        languages=f"{LOOPING} r julia",
        size=BITS,
        is_habit=True,
    ),
    *(
        Rule(
            "runtime-hash-order",
            _hash_orders,
            "{port} walks this map in the hash order of {}; Python keeps the order of insertion.",
            "Sort the keys on both sides.",
            at="X",
            when=lambda m: is_walked(m.X),
            size=size,
            is_habit=size == BITS,
        )
        for size in (BITS, VISIBLE)
    ),
    Rule(
        "runtime-sort",
        [
            Edit('php_order("sort", X)', "PHP's sort, which compares numerals as numbers", "php"),
            Edit('node_order("locale", X)', "localeCompare", "javascript"),
        ],
        "{port} orders these texts by {}.",
        "Compare by code point.",
        call=r"builtins\.sorted",
        when=lambda m: m.IT.items == "str" and not m.IT.node.keywords,
        rarity=UNUSUAL,
    ),
    Rule(
        "random-stream",
        _streams,
        "{port} draws from {}, which gives other numbers from the same seed.",
        "Use one generator on both sides, or save the draws to a file that both read.",
        at=_SEEDINGS,
        when=_is_seeding,
        rarity=LIKELY,
    ),
)
_SEEDS = Rule("seed", [], "", "", at=_SEEDINGS, when=_is_seeding)


def seeds_in(script: Script) -> list[Site]:
    known = [match.N for site in script.sites.values() if (match := _SEEDS.match(site))]
    return known or [site for site in script.sites.values() if _is_named_seed(site)]


def _is_named_seed(site: Site) -> bool:
    """A seed for a generator of the script's own, or for a library's `random_state`."""
    parent = site.parent
    name = parent.arg or "" if isinstance(parent, ast.keyword) else getattr(site.node, "id", "")
    is_argument = isinstance(parent, ast.Call | ast.keyword | ast.Assign)
    return site.kind == "int" and is_argument and bool(re.search(r"(?i)seed|random_state", name))
