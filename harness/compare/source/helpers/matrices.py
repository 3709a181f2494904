"""Linear algebra as textbooks give it. The order of every operation here is the point."""

import math
from typing import Any

import numpy as np


def determinant_by_cofactors(matrix: Any) -> Any:
    """Along the first row."""
    m = np.asarray(matrix, float)
    total = m[0, 0] if len(m) == 1 else 0.0
    for j in range(len(m) if len(m) > 1 else 0):
        total += (-1) ** j * m[0, j] * determinant_by_cofactors(np.delete(m[1:], j, 1))
    return total


def inverse_by_cofactors(matrix: Any, by_reciprocal: bool = False) -> Any:
    m = np.asarray(matrix, float)
    adjugate, whole = np.empty_like(m), determinant_by_cofactors(m)
    for i, j in np.ndindex(m.shape):
        minor = np.delete(np.delete(m, i, 0), j, 1)
        adjugate[j, i] = (-1) ** (i + j) * determinant_by_cofactors(minor)
    return adjugate * (1 / whole) if by_reciprocal else adjugate / whole


def solved_by_cramer(matrix: Any, right: Any) -> Any:
    m, columns = np.asarray(matrix, float), np.arange(len(right))
    swapped = (np.where(columns == j, np.asarray(right)[:, None], m) for j in columns)
    return np.array(list(map(determinant_by_cofactors, swapped))) / determinant_by_cofactors(m)


def eliminated(rows: Any, way: str) -> Any:
    """Gauss's elimination, in place, with partial pivoting. Returns the determinant."""
    determinant, size = 1.0, len(rows)
    for k in range(size):
        pivot = k if "no pivots" in way else k + int(np.argmax(abs(rows[k:, k])))
        rows[[k, pivot]] = rows[[pivot, k]]
        determinant *= rows[k, k] if pivot == k else -rows[k, k]
        if "scaled" in way:
            rows[k] /= rows[k, k]
        for i in range(0 if "jordan" in way else k + 1, size):
            if i != k:
                rows[i, k:] -= rows[i, k] / rows[k, k] * rows[k, k:]
    return determinant


def solved_by_elimination(matrix: Any, right: Any, way: str = "") -> Any:
    rows, size = np.column_stack([matrix, right]).astype(float), len(matrix)
    eliminated(rows, way)
    found = rows[:, size:].copy()
    for i in reversed(range(size)):
        others = range(size if "jordan" in way else i + 1, size)[:: -1 if "upward" in way else 1]
        found[i] = less_products(found[i], rows[i, others], found[others], way) / rows[i, i]
    return found.reshape(np.shape(right))


def less_products(start: Any, left: Any, right: Any, way: str) -> Any:
    """Takes each product away in turn, or their sum at once."""
    total = 0.0 if "summed" in way else start
    for a, b in zip(left, right):  # noqa: B905 (a patch must run on Python 3.9)
        total = total - a * b
    return start + total if "summed" in way else total


def cholesky_by_rows(matrix: Any, way: str = "") -> Any:
    m = np.asarray(matrix, float)
    lower = np.zeros_like(m)
    for i in range(len(m)):
        for j in range(i + 1):
            rest = less_products(m[i, j], lower[i, :j], lower[j, :j], way)
            lower[i, j] = math.sqrt(rest) if i == j else rest / lower[j, j]
    return lower


def solved_by_substitution(matrix: Any, right: Any, way: str = "") -> Any:
    """For a triangular matrix; any other is eliminated first."""
    m, found = np.asarray(matrix, float), np.array(right, float)
    if "cholesky" in way:
        lower = cholesky_by_rows(m, way)
        way = way.replace("cholesky", "no pivots")
        return solved_by_elimination(lower.T, solved_by_substitution(lower, right, way), way)
    if np.triu(m, 1).any():
        return solved_by_elimination(m, right, way)
    for i in range(len(m)):
        found[i] = less_products(found[i], m[i, :i], found[:i], way) / m[i, i]
    return found
