"""Which operators and functions are taken for one another, in any language."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import cache

OPPOSITE, STRICTNESS, KIN = "opposite", "strictness", "kin"

# Pairs that are mixed up most, and then wider families. A word may also be a part of a name.
_OPPOSITES = (
    "+ -, * /, .* ./, += -=, *= /=, ++ --, < >, <= >=, == !=, === !==, == ~=, && ||, & |, << >>, "
    "<<= >>=, rad deg, "
    "and or, min max, sin cos, asin acos, floor ceil, first last, front back, left right, "
    "inc dec, true false, any all, filter remove, filter reject, take drop, break continue, "
    "lower upper, leading trailing, from to, low high, lo hi, head tail, prefix suffix, "
    "asc desc, row col, rows cols, rows columns, pop shift, less greater, starts ends, "
    "mod rem, mod modulo, %% %/%, even odd, exit cycle, train test, add sub, add subtract, "
    "radians degrees, real imag, keys values, key value, key val, union intersection, before after"
)
_FAMILIES = (
    "+ - * /, + - .* ./, = += -= *=, = |= &= ^=, += /= |=, = ??=, * **, + * ^, ^ **, / % //, "
    "* .*, / ./, ^ .^, * %*%, < <= > >= == !=, .. ..=, sin cos tan, asin acos atan, "
    "sinh cosh tanh, floor ceil round trunc, exp log sqrt, log log2 log10 log1p, exp expm1 exp2, "
    "log1p expm1, sqrt cbrt abs, hypot atan2 pow max, sum product, sum min max count, "
    "atan atanh tanh, each times, mean median, or xor and, union intersection difference, "
    "sort reverse, take skip, first second, & | ^"
)
_PARTS = re.compile(r"min(?!u)|max|[a-z]{1,3}(?=min|max)|[A-Z]?[a-z]+\d*p?|[A-Z]+")


@cache
def _kin(families: str) -> Mapping[str, Sequence[str]]:
    found = defaultdict[str, list[str]](list)
    for family in (each.split() for each in families.split(", ")):
        for word in family:
            found[word] += (each for each in family if each != word)
    return dict(found)


def kin_of(word: str) -> Iterator[tuple[str, str]]:
    """Each with its sort, the likeliest first."""
    for sort, families in ((STRICTNESS, "< <=, > >="), (OPPOSITE, _OPPOSITES), (KIN, _FAMILIES)):
        yield from ((sort, each) for each in _kin(families).get(word, ()))


def names_like(name: str, own_families: str) -> Iterator[tuple[str, str]]:
    """`min_element` for `max_element`, or the language's `butlast` for its `rest`."""
    for part in _PARTS.finditer(name):
        for sort, each in kin_of(part[0].lower()):
            word = each.upper() if part[0].isupper() else each
            cased = word.title() if part[0].istitle() else word
            yield f"{sort} name", name[: part.start()] + cased + name[part.end() :]
    yield from ((f"{KIN} name", each) for each in _kin(own_families).get(name, ()))
