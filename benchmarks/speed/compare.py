"""How `compare` grows with the size of the outputs, and with that of the script."""

import json
import random
import shlex
import sys
import tempfile
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import Any

from benchmarks.speed.timing import Ratio, python, seconds

_MODULES = 3
_FUNCTION = """
def stage_{n}(values):
    scaled = [value * {n}.5 + 1 / 3 for value in values]
    return {total} / len(values)
"""
_MAIN = """import math
import random
{imports}

chance = random.Random(1)
values = [chance.lognormvariate(0, 1) for _ in range({count})]
for number, stage in enumerate([{stages}]):
    print(f"stage_{{number}}", stage(values))
"""


def _compare(*sides: object) -> dict[str, Any]:
    return dict(json.loads(python("-m", "harness", "compare", *map(str, sides), "--json")))


def outputs() -> Iterator[Ratio]:
    def time_for(count: int) -> float:
        chance = random.Random(0)
        rows = [f"{chance.random()},{chance.random()}\n" for _ in range(count // 2)]
        with tempfile.TemporaryDirectory() as name:
            Path(name, "a.csv").write_text("".join(rows))
            Path(name, "b.csv").write_text("".join([*rows[:-1], "0.25,0.125\n"]))
            return seconds(partial(_compare, Path(name, "a.csv"), Path(name, "b.csv")))

    times = time_for(1_000_000), time_for(100_000)
    yield Ratio("`compare` on 1,000,000 numbers", "itself on 100,000", *times, target=12)


def _write_side(folder: Path, sites: int, count: int, is_port: bool) -> str:
    """Each stage has one sum. The port adds in plain order, and drops a term in one stage."""
    folder.mkdir()
    for module in range(_MODULES):
        stages = []
        for n in range(module, sites, _MODULES):
            terms = "scaled[1:]" if is_port and n == sites * 2 // 3 else "scaled"
            total = f"list(accumulate({terms}))[-1]" if is_port else f"math.fsum({terms})"
            stages.append(_FUNCTION.format(n=n, total=total))
        imports = "import math\nfrom itertools import accumulate\n"
        (folder / f"part_{module}.py").write_text(imports + "".join(stages))
    main = _MAIN.format(
        imports="\n".join(f"import part_{module}" for module in range(_MODULES)),
        count=count,
        stages=", ".join(f"part_{n % _MODULES}.stage_{n}" for n in range(sites)),
    )
    (folder / "main.py").write_text(main)
    return shlex.join([sys.executable, str(folder / "main.py")])


def _explain(sites: int, count: int) -> tuple[int, float, float]:
    """The replays, their time, and that of one run of the script."""
    with tempfile.TemporaryDirectory() as name:
        sides = [_write_side(Path(name, side), sites, count, side == "b") for side in "ab"]
        found: dict[str, Any] = {}
        spent = seconds(lambda: found.update(_compare(*sides, "--language", "c")))
        if found["verdict"] != "explained":
            raise SystemExit(f"{sites} sites: {found['summary']}")
        return found["replays"], spent, seconds(partial(python, f"{name}/a/main.py"))


def scripts() -> Iterator[Ratio]:
    few, many = (_explain(sites, 300)[0] for sites in (40, 200))
    yield Ratio("Replays for 200 sums and one slip", "those for 40", many, few, target=2, unit="")
    _, spent, once = _explain(200, 50_000)
    yield Ratio(
        "`compare` on 200 sums in three modules", "one run of the script", spent, once, target=120
    )
