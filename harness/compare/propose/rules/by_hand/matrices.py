"""What a port writes by hand where Python calls LAPACK."""

from harness.compare.propose.rule import Edit, Match
from harness.compare.propose.rules.by_hand.rule import Ways, by_hand
from harness.compare.propose.rules.common import function_of

_METHODS = {
    "": "Gaussian elimination",
    "summed": "Gaussian elimination, summing before it subtracts",
    "cholesky": "Cholesky's method",
    "cholesky summed": "Cholesky's method, summing before it subtracts",
    "jordan": "Gauss-Jordan elimination",
    "jordan scaled": "Gauss-Jordan elimination on scaled rows",
    "no pivots": "elimination without pivoting",
    "jordan scaled no pivots": "Gauss-Jordan elimination on scaled rows, without pivoting",
}
_MOST_CELLS_FOR_COFACTORS = 9


def eliminations(template: str, prefix: str = "") -> list[Edit]:
    """The template with each method in the place of `{}`."""
    return [Edit(template.replace("{}", f'"{way}"'), prefix + n) for way, n in _METHODS.items()]


def _ways(m: Match) -> Ways:
    name, is_small = function_of(m), m.X.seen.get("size", 0) <= _MOST_CELLS_FOR_COFACTORS
    if name == "solve":
        small = [Edit("solved_by_cramer(X, Y)", "Cramer's rule")] * is_small
        return [*eliminations("solved_by_substitution(X, Y, {})"), *small]
    if name == "inv":
        ways = eliminations("solved_by_substitution(X, np.eye(len(X)), {})")
        small = [Edit("inverse_by_cofactors(X)", "cofactors")] * is_small
        return [*small, *sorted(ways, key=lambda each: "jordan scaled" not in each.template)]
    if name == "det":
        small = [Edit("determinant_by_cofactors(X)", "cofactors")] * is_small
        return [*small, Edit('eliminated(np.array(X, float), "")', "Gaussian elimination")]
    return [
        ("cholesky_by_rows(X)", "Cholesky's method, row by row"),
        ('cholesky_by_rows(X, "summed")', "Cholesky's method, summing before it subtracts"),
    ]


RULES = (
    by_hand(
        "linear-algebra-by-hand",
        r"(numpy|scipy)\.(solve|inv|det|cholesky)",
        _ways,
        lambda m: m.X.ndim <= 2,
    ),
)
