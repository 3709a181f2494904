"""A runtime's own functions: as an algorithm where that is known, and else by asking it."""

import functools
import math
import struct
import subprocess
from typing import Any

from harness.compare.languages.clojure.runtime import clojure_command
from harness.compare.languages.elixir.runtime import elixir_command
from harness.compare.languages.java.runtime import jvm_command
from harness.compare.languages.javascript.runtime import node_command
from harness.compare.languages.php.runtime import php_command
from harness.compare.languages.r.runtime import r_command
from harness.compare.source.helpers.shapes import elementwise


@elementwise
def fdlibm_exp(x: Any) -> Any:
    """The algorithm of V8's Math.exp, which has e for 1. No operation may be regrouped."""
    if not -745.1332191019411 <= x <= 709.782712893384:
        return x if x != x else math.inf if x > 0 else 0.0
    if abs(x) < 2**-28 or x == 1:
        return math.e if x == 1 else 1.0 + x
    k = int(x * 1.4426950408889634 + math.copysign(0.5, x))
    if abs(x) < 1.0397205352783203:
        k = 0 if abs(x) < 0.3465735912322998 else int(math.copysign(1, x))
    high, low = x - k * 0.6931471803691238, k * 1.9082149292705877e-10
    r = high - low
    series = 0.0
    for term in (
        4.1381367970572385e-08,
        -1.6533902205465252e-06,
        6.613756321437934e-05,
        -0.0027777777777015593,
        0.16666666666666602,
    ):
        series = r * r * (term + series)
    c = r - series
    return math.ldexp(1 - ((low - r * c / (2 - c)) - high), k)


@elementwise
def fdlibm_log(x: Any) -> Any:
    """The algorithm of V8's Math.log and Java's StrictMath.log. No operation may be regrouped."""
    if not 0 < x < math.inf:
        return -math.inf if x == 0 else x if x > 0 else math.nan
    mantissa, k = math.frexp(x)
    top = int(mantissa * 2**21) - 2**20
    f, k = (mantissa - 1, k) if top >= 0x6A09C else (2 * mantissa - 1, k - 1)
    high, low = k * 0.6931471803691238, k * 1.9082149292705877e-10
    if (top + 2) % 2**20 < 3:
        return high - ((f * f * (0.5 - 0.3333333333333333 * f) - low) - f)
    s = f / (2 + f)
    z = s * s
    w = z * z
    even = w * (0.3999999999940942 + w * (0.22222198432149784 + w * 0.15313837699209373))
    odd = 0.2857142874366239 + w * (0.1818357216161805 + w * 0.14798198605116586)
    series = z * (0.6666666666666735 + w * odd) + even
    if 0x6147A <= top <= 0x6B851:
        half = 0.5 * f * f
        return high - ((half - (s * (half + series) + low)) - f)
    return high - ((s * (f - series) - low) - f)


@functools.cache
def runtime_process(command: Any) -> Any:
    return subprocess.Popen(command(), stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)


def runtime_answer(command: Any, *words: str) -> Any:
    process = runtime_process(command)
    process.stdin.write(" ".join(words) + "\n")
    process.stdin.flush()
    return process.stdout.readline()


def runtime_numbers(command: Any, name: str, arguments: Any) -> Any:
    shaped = next((each for each in arguments if hasattr(each, "__len__")), None)
    if shaped is None:
        answer = runtime_answer(command, name, *(struct.pack(">d", x).hex() for x in arguments))
        return struct.unpack(">d", bytes.fromhex(answer))[0]
    import numpy as np

    arrays = np.broadcast_arrays(*arguments)
    answer = runtime_answer(command, name, *(x.astype(">f8").tobytes().hex() for x in arrays))
    result = np.frombuffer(bytes.fromhex(answer), ">f8").astype(float).reshape(arrays[0].shape)
    return type(shaped)(result, *shaped.axes) if hasattr(shaped, "axes") else result


def runtime_order(command: Any, name: str, keys: Any) -> Any:
    listed = list(keys)
    answer = runtime_answer(command, name, *(str(key).encode().hex() for key in listed))
    return [listed[int(place)] for place in answer.split()]


def r_value(expression: str, *arguments: Any) -> Any:
    """What R makes of an expression in x, y, z and w. Complex numbers travel as two parts."""
    import numpy as np

    given = []
    for name, each in zip("xyzw", map(np.asarray, arguments)):  # noqa: B905
        parts = (each.real, each.imag) if np.iscomplexobj(each) else (each,)
        texts = (",".join(map(float.hex, p.astype(float).ravel("F").tolist())) for p in parts)
        value = "+1i*".join(f"c({text})" for text in texts)
        given.append(
            f"{name}<-matrix({value},{len(each)});" if each.ndim == 2 else f"{name}<-{value};"
        )
    shape, *parts = runtime_answer(r_command, *given, expression).split(";")
    real, *imaginary = (np.array(list(map(float.fromhex, part.split()))) for part in parts)
    values = real + 1j * imaginary[0] if imaginary else real
    return values.reshape(list(map(int, shape.split())), order="F")[()]


def node_math(name: str, *arguments: Any) -> Any:
    return runtime_numbers(node_command, name, arguments)


def jvm_math(name: str, *arguments: Any) -> Any:
    return runtime_numbers(jvm_command, name, arguments)


def php_math(name: str, *arguments: Any) -> Any:
    return runtime_numbers(php_command, name, arguments)


def elixir_math(name: str, *arguments: Any) -> Any:
    return runtime_numbers(elixir_command, name, arguments)


def node_order(name: str, keys: Any) -> Any:
    return runtime_order(node_command, name, keys)


def php_order(name: str, keys: Any) -> Any:
    return runtime_order(php_command, name, keys)


def elixir_order(name: str, keys: Any) -> Any:
    return runtime_order(elixir_command, name, keys)


def clojure_order(name: str, keys: Any) -> Any:
    return runtime_order(clojure_command, name, keys)
