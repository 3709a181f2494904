"""The order of maps and sorts, ties, indices and text."""

import ast
from collections.abc import Iterator
from functools import lru_cache

from harness.compare.propose.rarities import (
    LIKELY,
    OCCASIONAL,
    UNUSUAL,
)
from harness.compare.propose.rule import BITS, VISIBLE, Edit, Match, Rule
from harness.compare.propose.rules.common import (
    C_LIKE,
    LOOPING,
    function_of,
    is_iterated,
    option,
)
from harness.compare.source.sites import Site

_WALKERS = ("items", "values", "keys", "most_common")
_CONSUMERS = ("max", "min", "sum", "sorted", "list", "iter", "enumerate", "zip", "join", "fsum")
_SORTS = r"builtins\.(sorted|sort)"
_FIRST_SEEN = "Use a map that keeps the order of insertion, or sort the keys on both sides."


def is_walked(site: Site) -> bool:
    parent = site.parent
    is_consumed = (
        isinstance(parent, ast.Call) and site.at(parent).call_name.rpartition(".")[2] in _CONSUMERS
    )
    is_walked = is_iterated(site) or getattr(parent, "attr", "") in _WALKERS or is_consumed
    return site.kind in ("dict", "set") and site.seen.get("size", 0) > 1 and is_walked


def _map_order(
    name: str, keys: dict[str, str], cause: str, languages: str, rarity: float
) -> list[Rule]:
    """Once for the sums that an order regroups, and once for the ties that it settles."""
    edits = [Edit(f"in_order(X, {template})", detail) for template, detail in keys.items()]
    return [
        Rule(
            name,
            edits,
            cause,
            _FIRST_SEEN,
            at="X",
            languages=languages,
            size=size,
            is_habit=size == BITS,
            rarity=rarity + OCCASIONAL * (size == VISIBLE),
            when=lambda m: is_walked(m.X),
        )
        for size in (BITS, VISIBLE)
    ]


def _key(m: Match) -> str:
    key = m.IT.argument("key")
    return f"({key.text})" if key else "(lambda item: item)"


def _keyed(m: Match, body: str) -> str:
    """`body` makes a new key out of `{}`, the old one."""
    key = m.IT.argument("key")
    if key and isinstance(key.node, ast.Lambda):
        return (
            f"key=lambda {ast.unparse(key.node.args)}: "
            f"{body.replace('{}', ast.unparse(key.node.body))}"
        )
    if key is None and body == "as_text({})":
        return "key=as_text"
    return f"key=lambda item: {body.replace('{}', f'{key.text}(item)' if key else 'item')}"


def _ties(m: Match) -> Iterator[Edit]:
    if m.IT.call_name != "builtins.sort":
        yield Edit("list(X)[::-1]", "the last first", bound={"IT": m.X})
        yield Edit("sorted(X)", "by the item itself", bound={"IT": m.X})
        yield Edit(
            "sorted(X, reverse=True)",
            "by the item itself, descending",
            rarity=OCCASIONAL,
            bound={"IT": m.X},
        )
    else:
        yield Edit("X.reverse() or IT", "the last first")
        yield Edit("X.sort() or IT", "by the item itself")


def _shorter_key(m: Match) -> Iterator[Edit]:
    node = m.X.node
    yield Edit("A", "", bound={"A": m.X.at(node.elts[0])})
    for index, part in enumerate(node.elts[1:], 1):
        if m.X.at(part).is_numeric:
            yield Edit("-A", f"part {index}", bound={"IT": m.X.at(part), "A": m.X.at(part)})


def _is_key(site: Site) -> bool:
    return site.text in _keys_in(site.scope)


@lru_cache
def _keys_in(scope: ast.AST) -> set[str]:
    return {ast.unparse(node.slice) for node in ast.walk(scope) if isinstance(node, ast.Subscript)}


def _in_bytes(m: Match) -> list[str]:
    name = function_of(m).replace("casefold", "lower")
    return [f"X.encode().{name}(){'' if name.startswith('is') else '.decode()'}"]


def _arg_ties(m: Match) -> list[str]:
    axis = m.IT.argument("axis")
    along = f", {axis.text}" if axis else ""
    return [f"np.size(X{along}) - 1 - np.{m.IT.call_name[-6:]}(np.flip(X{along}){along})"]


RULES = (
    *_map_order(
        "sorted-map-order",
        {"sorted(X)": "sorted"},
        "{port}'s map hands back its keys sorted; Python's keeps the order of insertion.",
        "elixir c++ rust r matlab",
        0,
    ),
    *_map_order(
        "hash-map-order",
        {
            "hash_map_order(X)": "put",
            "hash_map_order(X, merges=True)": "merge",
            "hash_map_order(X, merges=True, ends_on_old_key=True)": "merge, ending on an old key",
        },
        "{port} walks this map in the order of Java's HashMap; Python keeps the order of "
        "insertion.",
        "java",
        OCCASIONAL,
    ),
    *_map_order(
        "integer-keys-first",
        {"integer_keys_first(X)": "integer first"},
        "{port}'s object hands back integer keys first, ascending; Python keeps the order of "
        "insertion.",
        "javascript",
        0,
    ),
    Rule(
        "insertion-order",
        lambda m: [
            "list(dict.fromkeys(X))"
            if m.IT.kind == "list"
            else "np.array(list(dict.fromkeys(np.ravel(X).tolist())))"
        ],
        "{port} keeps the order of first appearance; Python sorts.",
        "Sort the distinct values.",
        at="sorted(set(X))",
        call=r"numpy\.unique",
        when=lambda m: not m.IT.node.keywords,
        rarity=OCCASIONAL,
    ),
    Rule(
        "insertion-order",
        "dict.fromkeys(X)",
        "{port}'s set keeps the order of insertion; Python's goes by hash.",
        "Sort the set on both sides.",
        call=r"builtins\.set",
        when=lambda m: is_iterated(m.IT),
        languages="javascript php",
        rarity=OCCASIONAL,
    ),
    Rule(
        "sort-as-text",
        lambda m: [_keyed(m, "as_text({})")],
        "{port} sorts these numbers as text.",
        "Pass a comparator, as in (a, b) => a - b.",
        call=_SORTS,
        languages="javascript",
    ),
    Rule(
        "sort-as-text",
        "np.array(sorted(X, key=as_text))",
        "{port} sorts these numbers as text.",
        "Pass a comparator, as in (a, b) => a - b.",
        call=r"numpy\.sort",
        languages="javascript",
    ),
    Rule(
        "text-order",
        lambda m: [
            Edit(_keyed(m, f'text_key({{}}, "{way}")'), detail, languages)
            for way, detail, languages in (
                ("locale", "by locale, whatever their case", "javascript c# r"),
                ("natural", "by the numbers in them", "php"),
                ("utf16", "by UTF-16 units", "java javascript"),
            )
        ],
        "{port} sorts these texts {}; Python sorts by code point.",
        "Compare by code point.",
        call=_SORTS,
        when=lambda m: m.X.items not in ("int", "float"),
        rarity=UNUSUAL,
    ),
    Rule(
        "truncated-comparator",
        lambda m: [f"key=by_truncated_difference({_key(m)})"],
        "{port}'s comparator casts a difference to an integer, so near values count as equal.",
        "Compare with <=> or Double.compare.",
        call=_SORTS,
        languages="java php c c++ c#",
        rarity=UNUSUAL,
    ),
    Rule(
        "tie-order",
        _ties,
        "{port} settles ties {}; Python keeps the first.",
        "Keep the first of equals: use a stable sort, or a strict comparison.",
        call=f"{_SORTS}|builtins\\.(min|max)|heapq\\.n(largest|smallest)",
        when=lambda m: m.IT.argument("key") and (m.X.kind != "int" and "Y" not in m),
        rarity=OCCASIONAL,
    ),
    Rule(
        "tie-order",
        lambda m: [
            Edit(
                "sorted(X.items(), key=lambda item: (-item[1], item[0]))" + "[:Y]" * ("Y" in m),
                "by the key",
            )
        ],
        "{port} settles ties {}; Python keeps the first.",
        "Keep the first of equals.",
        call=r"collections\.most_common",
        rarity=OCCASIONAL,
    ),
    Rule(
        "tie-breaker",
        _shorter_key,
        "{port} breaks ties by another rule than this key's.",
        "Compare by every part of the key.",
        at="X",
        when=lambda m: isinstance(m.X.node, ast.Tuple) and isinstance(m.X.parent, ast.Lambda),
    ),
    Rule(
        "tie-breaker",
        ["key=lambda item: item[0]", "key=lambda item: item[1]"],
        "{port} compares one field, where Python goes on to the next.",
        "Compare by every field.",
        call=f"{_SORTS}|builtins\\.(min|max)",
        when=lambda m: (
            not m.IT.argument("key") and m.X.items in ("list", "iterator") and "Y" not in m
        ),
        rarity=OCCASIONAL,
    ),
    Rule(
        "sort-in-place",
        "X.sort() or X",
        "{port}'s sort also reorders the original list.",
        "Sort a copy.",
        call=r"builtins\.sorted|numpy\.sort",
        when=lambda m: isinstance(m.X.node, ast.Name),
        languages="javascript java php",
        rarity=OCCASIONAL,
    ),
    Rule(
        "sort-in-place",
        "X.sort() or IT",
        "{port}'s sort also reorders the original list.",
        "Sort a copy.",
        call=r"(statistics|numpy)\.(median|percentile|quantiles?)",
        when=lambda m: isinstance(m.X.node, ast.Name),
        languages="javascript java c c++",
        rarity=UNUSUAL,
    ),
    Rule(
        "stable-sort",
        option("kind", "stable"),
        "{port}'s sort keeps equal values in order; NumPy's default does not.",
        'Nothing: pass kind="stable" in Python, whose order of ties depends on the processor.',
        call=r"(numpy|pandas)\.(argsort|sort_values)",
        languages=LOOPING,
        rarity=LIKELY,
    ),
    Rule(
        "descending-ties",
        lambda m: [Edit('np.argsort(-np.asarray(X), kind="stable")', "the first first")],
        "{port} sorts downwards and keeps ties in order; Python reverses them too.",
        "Sort upwards, and then reverse.",
        at=("np.argsort(X)[::-1]", "X.argsort()[::-1]", 'np.argsort(X, kind="stable")[::-1]'),
    ),
    Rule(
        "descending-ties",
        'np.argsort(X, kind="stable")[::-1]',
        "{port} sorts upwards and then reverses, so ties are reversed.",
        "Sort downwards, stably.",
        at=("np.argsort(-X)", 'np.argsort(-X, kind="stable")'),
    ),
    Rule(
        "last-extreme",
        _arg_ties,
        "{port} takes the last of equal extremes; Python takes the first.",
        "Replace the best only by a strictly better value.",
        call=r"numpy\.arg(min|max)",
        languages="rust clojure",
    ),
    Rule(
        "last-extreme",
        lambda m: [f"X[::-1].{m.IT.call_name[7:]}()"],
        "{port} takes the last of equal extremes; Python takes the first.",
        "Replace the best only by a strictly better value.",
        call=r"pandas\.idx(min|max)",
    ),
    Rule(
        "last-extreme",
        "last_index(X, Y)",
        "{port} takes the last of equal values; Python takes the first.",
        "Stop at the first match.",
        call=r"builtins\.index",
        when=lambda m: m.X.kind == "list",
        rarity=OCCASIONAL,
    ),
    Rule(
        "search-side",
        lambda m: [f"bisect.bisect_{'right' if 'left' in m.IT.call_name else 'left'}(X, Y)"],
        "{port} puts a value on an edge to the other side.",
        "Choose between lower and upper bound as this line does.",
        call=r"bisect\.bisect(_left|_right)?",
    ),
    Rule(
        "search-side",
        option("side", "left", "right"),
        "{port} puts a value on an edge to the {}.",
        "Choose between lower and upper bound as this line does.",
        call=r"(numpy|pandas)\.searchsorted",
    ),
    Rule(
        "negative-index",
        [
            Edit("X[max(I, 0)]", "the first item"),
            Edit("X[I] if I >= 0 else 0", "nothing"),
            Edit("X[abs(I)]", "its mirror image", rarity=OCCASIONAL),
        ],
        "{port} gets {} at a negative index; Python counts from the end.",
        "Add the length to a negative index.",
        at="X[I]",
        when=lambda m: m.I.kind == "int" and m.I.saw("negative") and m.I.saw("varies"),
        languages=C_LIKE,
    ),
    Rule(
        "slice-length",
        ["X[A : A + B]", "X[A : B + 1]"],
        "{port} takes the slice's end for a length, or includes it.",
        "Pass end - start, or leave the end out.",
        at="X[A:B]",
        languages="php elixir r julia matlab c++",
        rarity=UNUSUAL,
    ),
    Rule(
        "shared-list",
        "X",
        "{port} shares this list, where Python copies it.",
        "Copy it.",
        at=("X[:]", "[*X]", "[A[:] for A in X]"),
        call=r"(builtins|numpy|pandas|copy)\.(copy|deepcopy|list|dict|array)",
        when=lambda m: m.X.kind == m.IT.kind and not isinstance(m.X.node, ast.List | ast.ListComp),
        rarity=OCCASIONAL,
    ),
    Rule(
        "shared-row",
        "[A] * len(X)",
        "{port} fills the table with one and the same row.",
        "Make a new row for each.",
        at="[A for _ in X]",
        when=lambda m: m.IT.items == "list",
        languages="javascript java",
        rarity=UNUSUAL,
    ),
    Rule(
        "copied-list",
        "X.copy()",
        "{port} copies this list, where Python shares it.",
        "Pass it by reference, or copy it in Python too.",
        at="X",
        when=lambda m: (
            m.X.kind in ("list", "dict", "array")
            and isinstance(m.X.node, ast.Name | ast.Subscript)
            and isinstance(m.X.parent, ast.Assign)
        ),
        languages="php c++ r matlab elixir go",
        rarity=UNUSUAL,
    ),
    Rule(
        "whole-number-keys",
        "int(X)",
        "{port} cuts a fractional key to an integer.",
        "Make the key a string.",
        at="X",
        when=lambda m: m.X.kind == "float" and _is_key(m.X),
        languages="php",
        rarity=OCCASIONAL,
    ),
    Rule(
        "text-length",
        [
            Edit('len(X.encode("utf-16-le")) // 2', "UTF-16 units", "java javascript c#"),
            Edit("len(X.encode())", "bytes", "php c c++ go rust elixir"),
        ],
        "{port} counts {}; Python counts code points.",
        "Count code points.",
        call=r"builtins\.len",
        when=lambda m: m.X.saw("unicode"),
    ),
    Rule(
        "text-units",
        [
            Edit('X.encode().decode("latin-1")', "bytes", "php c c++ go rust"),
            Edit(
                '"".join(map(chr, memoryview(X.encode("utf-16-le")).cast("H")))',
                "UTF-16 units",
                "java javascript c#",
            ),
        ],
        "{port} walks this text by {}; Python walks code points.",
        "Walk code points.",
        at="X",
        when=lambda m: m.X.saw("unicode") and m.X.constant is None,
        rarity=UNUSUAL,
    ),
    Rule(
        "ascii-only",
        _in_bytes,
        "{port} knows only ASCII letters here.",
        "Use the Unicode-aware function.",
        call=r"builtins\.(lower|upper|casefold|isalpha|isalnum|isdigit|isupper|islower)",
        when=lambda m: m.X.saw("unicode"),
        languages="php c c++",
    ),
    Rule(
        "ascii-only",
        "flags=re.ASCII",
        "{port}'s \\w, \\d and \\b know only ASCII.",
        r"Write Unicode classes, such as [\p{L}\p{N}_] for \w. Most engines then need the u flag.",
        call=r"re\.(compile|findall|finditer|sub|split|search|match)",
        languages="java javascript php go elixir",
    ),
    Rule(
        "split-fields",
        lambda m: (
            ['X.split(" ")', r're.split(r"\s+", X)']
            if "Y" not in m
            else ["X.rstrip(Y).split(Y)", "list(filter(None, IT))"]
        ),
        "{port}'s split treats empty fields differently.",
        "Split as this line does, keeping or dropping the same empty fields.",
        call=r"builtins\.split",
        when=lambda m: not m.IT.is_inside(ast.JoinedStr),
        languages="java javascript php c",
        rarity=OCCASIONAL,
    ),
    Rule(
        "replace-once",
        "X.replace(Y, Z, 1)",
        "{port} replaces only the first occurrence.",
        "Use replaceAll.",
        call=r"builtins\.replace",
        languages="javascript",
    ),
    Rule(
        "duplicates",
        "list(X)",
        "{port} keeps the repeats that Python's set drops.",
        "Use a set.",
        call=r"builtins\.set",
        rarity=UNUSUAL,
    ),
)
