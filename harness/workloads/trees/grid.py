"""The training set, laid out for trees: column by column, with each cell's rank."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from harness.core.values import Floats, Ints
from harness.workloads.models import Samples

Narrow = NDArray[np.unsignedinteger[Any]]


def narrow(values: Ints, limit: int) -> Narrow:
    """In as few bytes as hold `limit`: NumPy sorts keys of up to two bytes in linear time."""
    return values.astype(np.min_scalar_type(limit))


@dataclass(frozen=True)
class Grid:
    train: Samples
    cells: Floats
    """Columns by rows."""
    ranks: Narrow
    """For each cell, how many of its column are smaller."""

    @classmethod
    def of(cls, train: Samples) -> "Grid":
        cells = np.ascontiguousarray(train.x.T, np.float64)
        ranks = np.array([np.sort(column).searchsorted(column) for column in cells])
        return cls(train, cells, narrow(ranks, len(train.y)))

    def places(self, column: Ints, row: Ints) -> Ints:
        """Indices for `take`, which is several times faster than indexing by two arrays."""
        return column * len(self.train.y) + row
