"""What `probe` adds to the time that Hypothesis needs to make its inputs."""

import json
import tempfile
from collections.abc import Iterator
from pathlib import Path

from benchmarks.speed.timing import Ratio, python, side_by_side

_CALLS = 10_000
_FILES = {
    "a.py": "def f(a, b, c, d):\n    return (a - c) * (a - c) + (b - d) * (b - d)\n",
    "b.mjs": "export const f = (a, b, c, d) => (a - c) * (a - c) + (b - d) * (b - d);\n",
}
_GENERATING = f"""
from hypothesis import given, settings, strategies as st
number = st.floats(allow_nan=False, allow_infinity=False)
settings(max_examples={_CALLS}, database=None)(given(st.tuples(*[number] * 4))(lambda _: None))()
"""


def measure() -> Iterator[Ratio]:
    with tempfile.TemporaryDirectory() as folder:
        for name, text in _FILES.items():
            Path(folder, name).write_text(text)
        sides = [f"{folder}/{name}:f" for name in _FILES]
        options = ["--example", "[48.1, 11.6, 52.5, 13.4]", "--inputs", str(_CALLS), "--json"]

        def probe() -> None:
            found = json.loads(python("-m", "harness", "probe", *sides, *options))
            if (found["verdict"], found["inputs"]) != ("agree", _CALLS):
                raise SystemExit(f"{found['verdict']} on {found['inputs']:,} inputs")

        ours, theirs = side_by_side(probe, lambda: python("-c", _GENERATING), rounds=1)
    beside = "Hypothesis making as many sets of four floats"
    yield Ratio(f"`probe` on {_CALLS:,} inputs, Python against Node", beside, ours, theirs, 3)
