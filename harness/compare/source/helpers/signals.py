"""Transforms and filters, as textbooks give them. The order of every operation here is the point.

Complex products are written out, since NumPy's own may be fused.
"""

from typing import Any

import numpy as np

from harness.compare.source.helpers.array_sums import ordered_sum


def convolved(values: Any, kernel: Any, mode: str, way: str = "", add: Any = ordered_sum) -> Any:
    """From the kernel's first tap, from the `oldest` sample, or as a window's `mean`."""
    x, taps = np.asarray(values, float), np.asarray(kernel, float)
    size = len(taps)
    windows = np.lib.stride_tricks.sliding_window_view(np.pad(x, size - 1), size)
    if way == "mean":
        full = add(windows, 1) / round(1 / taps[0])
    else:
        full = add(windows * taps[::-1] if way == "oldest" else windows[:, ::-1] * taps, 1)
    start = {"full": 0, "same": (size - 1) // 2, "valid": size - 1}[mode]
    return full[start : start + {"full": len(full), "same": len(x), "valid": len(x) - start}[mode]]
