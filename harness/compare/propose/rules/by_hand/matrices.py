"""What a port writes by hand where Python calls LAPACK."""

from collections.abc import Callable

from harness.compare.propose.rarities import (
    UNUSUAL,
)
from harness.compare.propose.rule import Edit, Match, Rule
from harness.compare.propose.rules.by_hand.rule import Ways, by_hand, each_of

_PIVOTS, _CHOLESKY = r"(?i)pivot|swap", r"(?i)chol"
_METHODS = (
    ("", "Gaussian elimination", _PIVOTS),
    ("summed", "Gaussian elimination, summing before it subtracts", _PIVOTS),
    ("cholesky", "Cholesky's method", _CHOLESKY),
    ("cholesky summed", "Cholesky's method, summing before it subtracts", _CHOLESKY),
    ("jordan", "Gauss-Jordan elimination", _PIVOTS),
    ("jordan scaled", "Gauss-Jordan elimination on scaled rows", _PIVOTS),
    ("upward", "Gaussian elimination, substituting column by column", _PIVOTS),
    ("no pivots", "elimination without pivoting", ""),
    ("scaled no pivots", "elimination on scaled rows, without pivoting", ""),
    ("summed no pivots", "elimination without pivoting, summing before it subtracts", ""),
    ("jordan scaled no pivots", "Gauss-Jordan elimination on scaled rows, without pivoting", ""),
    ("jordan no pivots", "Gauss-Jordan elimination without pivoting", ""),
)
_MOST_CELLS_FOR_COFACTORS = 9
_DETERMINANT = r"(?i)\bdet"


def eliminations(template: str, prefix: str = "") -> list[Edit]:
    """The template with each method in the place of `{}`."""
    return [
        Edit(template.replace("{}", f'"{way}"'), prefix + words, cue=cue)
        for way, words, cue in _METHODS
    ]


def _small(size: int, *edits: tuple[str, str]) -> list[Edit]:
    is_small = size <= _MOST_CELLS_FOR_COFACTORS
    return [Edit(*each, cue=_DETERMINANT) for each in edits if is_small]


def _size(m: Match) -> int:
    return int(m.X.seen.get("size", 0))


def _solutions(m: Match) -> Ways:
    return [
        *_small(
            _size(m),
            ("solved_by_cramer(X, Y)", "Cramer's rule"),
            ("ordered_dot(inverse_by_cofactors(X), Y)", "the inverse, from cofactors"),
        ),
        *eliminations("solved_by_substitution(X, Y, {})"),
        (
            'ordered_dot(solved_by_elimination(X, np.eye(len(X)), "jordan scaled"), Y)',
            "the inverse",
        ),
    ]


def _inverses(m: Match) -> Ways:
    ways = eliminations("solved_by_substitution(X, np.eye(len(X)), {})")
    small = _small(
        _size(m),
        ("inverse_by_cofactors(X)", "cofactors"),
        ("inverse_by_cofactors(X, True)", "cofactors, times 1 / determinant"),
    )
    return [*small, *sorted(ways, key=lambda each: "jordan scaled" not in each.template)]


def _times_inverse(m: Match) -> Ways:
    if _size(m) == 1:
        return [Edit("A / X", "dividing")]
    # As B @ inv(X) is inv(X.T) @ B.T, transposed.
    is_first = m.IT.node.right is m.A.node
    template = (
        "solved_by_substitution(X, A, {})" if is_first else "solved_by_substitution(X.T, A.T, {}).T"
    )
    return [each._replace(rarity=UNUSUAL) for each in eliminations(template)]


def _determinants(m: Match, template: str = "{}") -> Ways:
    ways = [
        *_small(_size(m), ("determinant_by_cofactors(X)", "cofactors")),
        Edit('eliminated(np.array(X, float), "")', "Gaussian elimination"),
    ]
    return [each._replace(template=template.format(each.template)) for each in ways]


def _rule(call: str, ways: Ways | Callable[[Match], Ways]) -> Rule:
    pattern = rf"(numpy|scipy)\.({call})"
    return by_hand("linear-algebra-by-hand", pattern, ways, lambda m: m.X.ndim <= 2)


RULES = (
    _rule("solve|solve_triangular", _solutions),
    _rule(
        "solve_banded",
        each_of(
            'solved_by_elimination(unbanded(X, Y), Z, "{}")',
            ("no pivots", "scaled no pivots"),
            "Thomas's algorithm",
        ),
    ),
    _rule("inv", _inverses),
    _rule("det", _determinants),
    _rule("slogdet", lambda m: _determinants(m, "(IT[0], rt.log(abs({})))")),
    _rule(
        "cholesky",
        [
            ("cholesky_by_rows(X)", "Cholesky's method, row by row"),
            ('cholesky_by_rows(X, "summed")', "Cholesky's method, summing before it subtracts"),
        ],
    ),
    _rule("trace", [("ADDER(np.diagonal(X))", "a loop")]),
    _rule("matrix_power", [("functools.reduce(ordered_dot, [X] * Y)", "multiplying in turn")]),
    by_hand(
        "linear-algebra-by-hand",
        "",
        _times_inverse,
        at=("A @ np.linalg.inv(X)", "np.linalg.inv(X) @ A"),
    ),
)
