"""Transforms and filters, as textbooks give them. The order of every operation here is the point.

Complex products are written out, since NumPy's own may be fused.
"""

import math
from typing import Any

import numpy as np

from harness.compare.source.helpers.array_sums import ordered_sum


def complex_product(a: Any, b: Any) -> Any:
    return (a.real * b.real - a.imag * b.imag) + 1j * (a.real * b.imag + a.imag * b.real)


def squared_modulus(z: Any) -> Any:
    return z.real * z.real + z.imag * z.imag


def by_parts(z: Any, function: Any) -> Any:
    return function(z.real, z.imag)


def radix_two(values: Any, turn: Any, sign: int = -1, is_stepped: bool = False) -> Any:
    """Along the last axis. `turn` gives cos + i sin. Stepped factors are running products."""
    x = np.asarray(values, complex)
    size = x.shape[-1]
    factors = turn(sign * 2 * math.pi * np.arange(size // 2 + 1) / size)
    # Row k holds bin k of each of the interleaved subsequences.
    x = x[..., None, :]
    while x.shape[-1] > 1:
        bins, half = x.shape[-2], x.shape[-1] // 2
        own = factors[::half][:bins].copy()
        for k in range(2, bins if is_stepped else 0):
            own[k] = complex_product(own[k - 1], own[1])
        even, odd = x[..., :half], complex_product(own[:, None], x[..., half:])
        x = np.concatenate([even + odd, even - odd], -2)
    return x[..., 0]


def direct_transform(values: Any, turn: Any, sign: int, angle_of: Any) -> Any:
    """Bin by bin. `angle_of` takes the bin, the sample and the length."""
    x = np.asarray(values, complex)
    places = np.arange(x.shape[-1])
    factors = turn(sign * angle_of(places[:, None], places, len(places)))
    return ordered_sum(complex_product(x[..., None, :], factors), -1)


def transformed(values: Any, size: Any, name: str, method: Any, turn: Any, way: Any) -> Any:
    """As NumPy's function of this name, by radix_two or direct_transform."""
    x = np.asarray(values)
    if name == "irfft":
        size = size or 2 * x.shape[-1] - 2
        x = np.concatenate([x, x[..., 1 : (size + 1) // 2][..., ::-1].conj()], -1)
    size = size or x.shape[-1]
    x = np.pad(x[..., :size], [(0, 0)] * (x.ndim - 1) + [(0, max(0, size - x.shape[-1]))])
    if name[0] != "i":
        return method(x, turn, -1, way)[..., : size // 2 + 1 if name == "rfft" else size]
    x = method(x, turn, 1, way)
    return x.real / size if name == "irfft" else x.real / size + 1j * (x.imag / size)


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


def difference_equation(b: Any, a: Any, values: Any, way: str = "") -> Any:
    """A filter that keeps its past inputs and outputs, where SciPy keeps partial sums."""
    a, xs, ys = np.atleast_1d(a), list(values), [0.0] * len(values)
    b, a = np.divide(b, a[0]).tolist(), (a / a[0]).tolist()
    for n in range(len(xs)):
        fed = [b[k] * xs[n - k] for k in range(min(len(b), n + 1))]
        back = [-a[k] * ys[n - k] for k in range(1, min(len(a), n + 1))]
        ys[n] = ordered_sum(fed) + ordered_sum(back) if way else ordered_sum(fed + back)
    return np.array(ys)
