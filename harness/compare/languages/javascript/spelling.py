"""How JavaScript writes another language's expression, and gets round its own pitfalls."""

from harness.compare.languages.spelling import FLOORED, Pitfall, Spelling, Swap, Widened, math_as

_TO_EVEN = "(Math.abs({0} % 1) === 0.5 ? 2 * Math.round({0} / 2) : {it})"
_BY_ITEMS = "(a, b) => a.map((v, i) => (v < b[i] ? -1 : +(v > b[i]))).find(Boolean) ?? 0"
_AS_NUMBERS = {
    sign: [
        Pitfall(f"Number({{bare[0]}}) {sign} {{1}}", "digits first"),
        Pitfall(f"{{0}} {sign} Number({{bare[1]}})", "digits last"),
    ]
    for sign in ("+", "<", "<=", ">", ">=")
}
_EXACT = Pitfall(Widened("BigInt({})", "Number({})"), "wide")

SPELLING = Spelling(
    operators={"==": "===", "!=": "!=="},
    math=math_as("Math.{}", fabs="Math.abs", int="Math.trunc", pi="Math.PI", e="Math.E")
    | {"inf": "Infinity"},
    kin="indexOf lastIndexOf, some every, push unshift, slice splice",
    statement_end=";",
    parallel_store="[{}] = [{}];",
    forms={
        ("//", 2): ["Math.floor({0} / {1})"],
        ("%", 2): ["(({0} % {1}) + {1}) % {1}"],
        ("pow", 2): ["{0} ** {1}"],
        ("neg", 1): ["-{0}"],
        ("!", 1): ["!{0}"],
        ("?", 3): ["{0} ? {1} : {2}"],
        ("len", 1): ["{0}.length", "{0}.size"],
        ("index", 2): ["{0}[{1}]", "{0}.at({1})"],
        ("in", 2): ["{1}.includes({0})", "{1}.has({0})"],
        ("int", 1): ["Number({0})"],
        ("float", 1): ["Number({0})"],
        ("append", 2): ["{0}.push({1})"],
        ("add", 2): ["{0}.add({1})"],
        ("remove", 2): ["{0}.delete({1})", "{0}.splice({0}.indexOf({1}), 1)"],
        ("discard", 2): ["{0}.delete({1})"],
        ("pop", 1): ["{0}.pop()"],
        ("popleft", 1): ["{0}.shift()"],
        ("reverse", 1): ["{0}.reverse()"],
        ("copy", 1): ["[...{0}]", "structuredClone({0})"],
        ("sort", 1): ["{0}.sort((a, b) => a - b)"],
        ("sorted", 1): ["[...{0}].sort((a, b) => a - b)"],
    },
    pitfalls={
        "%": [FLOORED, _EXACT],
        "/": [Pitfall("Math.floor({it})", "remainder"), Pitfall("Math.trunc({it})", "negative")],
        "*": [Pitfall("Math.imul({bare[0]}, {bare[1]})", "wide product")],
        **_AS_NUMBERS,
        ">>": [Pitfall(Swap(">>", ">>>"), "wide"), Pitfall(Swap(">>", ">>>"), "negative")],
        **{sign: [Pitfall("(({it}) >>> 0)", "wide")] for sign in ("&", "|", "^", "<<")},
        "||": [Pitfall(Swap("||", "??"), "falsy")],
        "==": [Pitfall("JSON.stringify({0}) === JSON.stringify({1})", "containers")],
        "!=": [Pitfall("JSON.stringify({0}) !== JSON.stringify({1})", "containers")],
        "!": [Pitfall("{0}.length === 0", "empty"), Pitfall("{0} === undefined", "falsy")],
        "in": [Pitfall("{1}.includes({bare[0]})", "in a list")],
        "test": [Pitfall("{0}.length > 0", "empty"), Pitfall("{0} !== undefined", "falsy")],
        "loop": [Pitfall("{0}.length > 0", "empty")],
        "index": [Pitfall("{0}.at({bare[1]})", "negative key")],
        "round": [Pitfall(_TO_EVEN, "half")],
        "floor": [Pitfall(Swap("floor", "trunc"), "negative")],
        "trunc": [Pitfall(Swap("trunc", "floor"), "negative")],
        "log": [Pitfall("(Math.log({bare[0]}) / Math.log({bare[1]}))")],
        "parseInt": [Pitfall(Swap("parseInt", "parseFloat"))],
        "pop": [Pitfall(Swap(".pop(", ".shift("))],
        "shift": [Pitfall(Swap(".shift(", ".pop("))],
        "sort": [
            Pitfall(Swap(".sort()", ".sort((a, b) => a - b)")),
            Pitfall(Swap(".sort()", f".sort({_BY_ITEMS})")),
            Pitfall(Swap(".sort(", ".slice().sort(")),
        ],
        "reverse": [Pitfall(Swap(".reverse(", ".slice().reverse("))],
        "splice": [Pitfall(Swap(".splice(", ".slice(")), Pitfall("{open}, 1)")],
        "slice": [Pitfall("{0}.slice(Math.max(0, {bare[1]}), {bare[2]})", "negative key")],
        "replace": [Pitfall(Swap(".replace(", ".replaceAll("))],
        "split": [Pitfall(r"{0}.trim().split(/\s+/)")],
        "map": [Pitfall(Swap("(parseInt)", "(Number)")), Pitfall("{0}.map((x) => {1}(x))")],
        "reduce": [Pitfall("{open}, 0)")],
        "keys": [Pitfall("{it}.map(Number)")],
        "fill": [Pitfall("{0}.fill().map(() => ({bare[1]}))", "containers")],
        "from": [Pitfall(Swap("Uint8Array", "Uint8ClampedArray"))],
        **{name: [Pitfall("(({it} + 6) % 7)")] for name in ("getDay", "getUTCDay")},
        **{name: [Pitfall("({it} + 1)")] for name in ("getMonth", "getUTCMonth")},
        "field": [Pitfall(Swap("Number.MIN_VALUE", "-Infinity"))],
        "call": [Pitfall("{head}undefined, {tail}")],
        "forEach": [Pitfall(Swap(".forEach(", ".some(", ("return;", "return true;")))],
    },
)
