"""What an instrumented script calls at each expression: to note its values, or to round them."""

from __future__ import annotations

import builtins
import math
import re
import sys
from itertools import islice
from typing import Any

# A site's later values seldom tell more, and a hot loop would crawl.
_WATCHED_VISITS = 600
_WATCHED_ITEMS = 300
_MOST_OUTCOMES = 50_000
_FLOAT32_ULP = 2**29
_SCALARS: dict[type, str] = {float: "float", int: "int", bool: "bool", str: "str"}
_CONTAINERS: dict[type, str] = {
    dict: "dict",
    list: "list",
    tuple: "list",
    set: "set",
    frozenset: "set",
    range: "range",
}
_NAMED_KINDS = (
    ("Exponential", "ewm"),
    ("Rolling|Expanding|Window", "window"),
    ("GroupBy|Resampler", "groups"),
    ("^Series$|Index$", "series"),
    ("^DataFrame$", "frame"),
    ("^ndarray$|^matrix$", "array"),
    ("^float", "float"),
    ("^complex", "complex"),
    ("^u?int", "int"),
    ("^bool", "bool"),
    ("^str_", "str"),
    ("^dict_|^deque", "list"),
    ("^(Counter|defaultdict|OrderedDict)$", "dict"),
    (
        "^(generator|zip|map|filter|enumerate|reversed|DictReader|reader|TextIOWrapper)$|iterator",
        "iterator",
    ),
    ("^Decimal$|^Fraction$", "exact"),
)


def observer_for(request: dict[str, Any]) -> Tracer | Rounder | None:
    observer: Tracer | Rounder | None = None
    if "trace" in request:
        observer = Tracer(request["trace"])
        vars(builtins)["_called_"] = observer.called
    elif "round" in request:
        observer = Rounder(**request["round"])
    if observer:
        vars(builtins)["_seen_"] = observer.seen
    return observer


class Tracer:
    def __init__(self, printed: list[list[Any]]) -> None:
        """`printed` has the script's output, as each number's key, value and decimals."""
        self._sites: dict[int, dict[str, Any]] = {}
        self._visits: dict[int, int] = {}
        self._kinds: dict[type, str] = {**_SCALARS, **_CONTAINERS}
        self._wanted: dict[Any, dict[float, list[int]]] = {}
        for key, value, decimals in printed:
            self._wanted.setdefault(decimals, {}).setdefault(value, []).append(key)
        self._holders: dict[int, dict[int, None]] = {}

    def report(self) -> dict[str, Any]:
        sites = {
            n: {**site, "traits": sorted(site["traits"]), "visits": self._visits.get(n, 1)}
            for n, site in self._sites.items()
        }
        return {"sites": sites, "holders": {key: list(each) for key, each in self._holders.items()}}

    def seen(self, number: int, value: Any) -> Any:
        visits = self._visits[number] = self._visits.get(number, 0) + 1
        if visits <= _WATCHED_VISITS:
            try:
                self._note(number, value, visits)
            except Exception:
                self._visits[number] += _WATCHED_VISITS
        return value

    def _note(self, number: int, value: Any, visits: int) -> None:
        site, kind = self._sites.setdefault(number, {"traits": set()}), self._kind(value)
        # A total that starts as the integer 0 is a float.
        if site.get("kind") in (None, "int", "other") or (site["kind"], kind) == ("bool", "float"):
            site["kind"] = kind
        if kind in ("float", "int"):
            self._note_number(number, site, value)
        elif kind == "str":
            site["traits"].add(
                "empty" if not value.strip() else "text" if value.isascii() else "unicode"
            )
        elif kind not in ("other", "bool", "iterator", "complex") and (
            visits <= 12 or visits % 50 == 0
        ):
            self._note_items(number, site, kind, value)

    def _note_items(self, number: int, site: dict[str, Any], kind: str, value: Any) -> None:
        if kind in ("array", "series", "frame"):
            site["ndim"], site["size"], site["shape"] = value.ndim, int(value.size), value.shape
            numbers = value.select_dtypes("number") if kind == "frame" else value
            array = sys.modules["numpy"].asarray(numbers).ravel()
            items = array[:: 1 + array.size // _WATCHED_ITEMS].tolist()
            site["traits"].add(array.dtype.name)
        elif kind in ("list", "dict", "set", "range"):
            site["size"] = max(len(value), site.get("size", 0))
            if kind in ("dict", "set") and value:
                site["keys"] = self._kind(next(iter(value)))
            items = list(islice(value.values() if kind == "dict" else value, _WATCHED_ITEMS))
        else:
            return
        for item in items:
            of = self._kind(item)
            site["of"] = of if site.get("of") in (None, "int") else site["of"]
            if of in ("float", "int"):
                self._note_number(number, site, item)
        numbers = [item for item in items if self._kind(item) in ("float", "int")]
        if len(set(numbers)) < len(numbers):
            site["traits"].add("ties")

    def _note_number(self, number: int, site: dict[str, Any], value: Any) -> None:
        traits, size = site["traits"], float(min(abs(value), 1e300))
        if value != value:
            traits.add("nan")
            return
        site["most"] = max(size, site.get("most", 0.0))
        if site.setdefault("first", size) != size:
            traits.add("varies")
        if value <= 0:
            traits.add("negative" if value else "zero")
        if size % 1:
            traits.add("fraction")
            if size % 1 == 0.5:
                traits.add("half")
        for decimals, wanted in self._wanted.items() if size < 1e300 else ():
            shown = float(value) if decimals is None else round(float(value), decimals)
            for key in wanted.get(shown, ()):
                self._holders.setdefault(key, {})[number] = None

    def _kind(self, value: Any) -> str:
        kind = self._kinds.get(type(value))
        if kind is None:
            names = (
                name for pattern, name in _NAMED_KINDS if re.search(pattern, type(value).__name__)
            )
            kind = self._kinds[type(value)] = next(names, "other")
        return kind

    def called(self, number: int, function: Any) -> Any:
        if number not in self._sites:
            self._sites[number] = {
                "traits": set(),
                "kind": "function",
                "callee": _described(function),
            }
        return function


def _described(function: Any) -> dict[str, Any]:
    """Its name as `package.function`, and its parameters with their defaults and other values."""
    owner = getattr(function, "__self__", None)
    is_method = owner is not None and not isinstance(owner, (type, type(sys)))
    module = type(owner).__module__ if is_method else getattr(function, "__module__", None)
    if type(function).__name__ == "ufunc":
        module = "numpy" if hasattr(sys.modules["numpy"], function.__name__) else "scipy"
    package = str(module or getattr(owner, "__module__", "")).split(".")[0].lstrip("_")
    name = getattr(function, "__name__", type(function).__name__)
    found = {"name": f"{package}.{name}", "is_method": is_method, "parameters": [], "options": {}}
    if package == "scipy" and is_method:
        found["owner"] = type(owner).__name__
    if package == "sklearn" and is_method:
        steps = getattr(owner, "steps", [("", owner)])
        found["estimators"] = [type(step).__name__ for _, step in steps]
    if package in ("numpy", "scipy", "pandas", "sklearn", "statistics", "statsmodels"):
        twin = (
            getattr(sys.modules["numpy"], name, None) if package == "numpy" and is_method else None
        )
        try:
            found.update(_signature(twin or function, skips_first=twin is not None))
        except (TypeError, ValueError):
            return found
    return found


def _signature(function: Any, skips_first: bool) -> dict[str, Any]:
    import inspect

    parameters = list(inspect.signature(function).parameters.values())[skips_first:]
    text, options = inspect.getdoc(function) or "", {}
    for each in parameters:
        section = re.search(rf"^{each.name} ?:(.*(?:\n(?: .*|$))*)", text, re.MULTILINE)
        heading, _, body = (section[1] if section else "").partition("\n")
        if isinstance(each.default, bool) or re.match(r" *bool", heading):
            values = ["True", "False"]
        else:
            listed = heading + (
                body.partition("}")[0] if "{" in heading and "}" not in heading else ""
            )
            quoted = r"""['"`]([a-z][\w-]*)['"`]"""
            is_word = isinstance(each.default, str) or "str" in heading
            words = re.findall(quoted, listed if "{" in listed else listed + body * is_word)
            values = [f'"{word}"' for word in dict.fromkeys(words)][:14]
        is_plain = isinstance(each.default, (bool, int, float, str, type(None)))
        options[each.name] = [repr(each.default).replace("'", '"') if is_plain else None, values]
    positional = [each.name for each in parameters if each.kind <= each.POSITIONAL_OR_KEYWORD]
    required = [each.name for each in parameters[: len(positional)] if each.default is each.empty]
    return {"parameters": positional, "required": required, "options": options}


def _number_types(value: Any) -> set[str]:
    """Of an array, or of each column of a table."""
    kinds = value.dtypes if type(value).__name__ == "DataFrame" else [getattr(value, "dtype", None)]
    return {getattr(each, "name", "") for each in kinds}


class Rounder:
    """Moves each inexact result to a double nearby, or leaves it, by chance."""

    def __init__(self, seed: int, noise: dict[str, float]) -> None:
        """`noise` has the most ulps by which each site's result may be off."""
        self._state = seed * 2654435761 + 1
        self._noise = {int(number): round(ulps) for number, ulps in noise.items()}
        self._outcomes: list[int] = []

    def report(self) -> list[int]:
        """For each comparison, twice its site's number, plus 1 if it held."""
        return self._outcomes

    def _draw(self) -> int:
        self._state = (self._state * 6364136223846793005 + 1442695040888963407) % 2**64
        return self._state >> 33

    def seen(self, number: int, value: Any) -> Any:
        ulps = self._noise.get(number)
        if not ulps:
            if type(value).__name__.startswith("bool") and len(self._outcomes) < _MOST_OUTCOMES:
                self._outcomes.append(2 * number + bool(value))
        elif isinstance(value, float):
            # One draw has 31 bits, and a float32's ulps need more.
            draw = self._draw() if ulps < _FLOAT32_ULP else self._draw() << 31 | self._draw()
            way = draw % (2 * ulps + 1) - ulps
            # A result with few bits was most likely exact.
            if way and math.isfinite(value) and math.frexp(value)[0] * 2**32 % 1:
                return value + way * math.ulp(value)
        elif _number_types(value) in ({"float64"}, {"complex128"}):
            return self._moved(value, ulps, 2**32)
        elif _number_types(value) in ({"float32"}, {"complex64"}):
            # Noise that was scaled up from doubles is no wider than a float32's own.
            return self._moved(value, ulps // _FLOAT32_ULP or ulps, 2**12)
        elif isinstance(value, complex):
            return complex(self.seen(number, value.real), self.seen(number, value.imag))
        return value

    def _moved(self, value: Any, ulps: int, exact_below: int) -> Any:
        """An array, a table or one of NumPy's numbers, which keeps its type."""
        numpy = sys.modules["numpy"]
        sizes = numpy.nan_to_num(numpy.abs(numpy.asarray(value)), posinf=0.0)
        ways = numpy.random.default_rng(self._draw()).integers(-ulps, ulps + 1, sizes.shape)
        is_inexact = numpy.frexp(sizes)[0] * exact_below % 1 != 0
        return value + numpy.where(is_inexact, ways * numpy.spacing(sizes), -0.0).astype(
            sizes.dtype
        )
