"""The tolerances that a saved pair of programs can have."""

import pytest
from support import PATH, compare, edit, harness, require_runtime, unwrapped, write


def save(folder, *bounds, status=0):
    options = (word for each in bounds for word in ("--within", each))
    done = compare(folder, "a.py", "b.js", "--save", "p", "--replays", "1", *options, status=status)
    return unwrapped(done.stdout + done.stderr)


def check(folder, status=0):
    return unwrapped(harness("check", cwd=folder, status=status, PATH=PATH).stdout)


@pytest.fixture
def folder(tmp_path):
    """The port adds from the other end, so that only its residual is visibly off."""
    require_runtime("javascript")
    script = """
        xs = [n / 7 + 0.013 for n in range(1, 200)]
        print("northing", sum(xs) * 1000)
        print("residual", sum(xs) - 2845.4441428571)
    """
    port = """
        const xs = Array.from({ length: 199 }, (_, n) => (n + 1) / 7 + 0.013);
        const total = xs.reduceRight((a, b) => a + b);
        console.log("northing", total * 1000);
        console.log("residual", total - 2845.4441428571);
    """
    write(tmp_path, a_py=script, b_js=port)
    return tmp_path


def test_a_label_has_a_bound_of_its_own(folder):
    assert "The gate passes" in save(folder, "1e-12", "residual=abs:1e-10")
    edit(folder / "editions.yaml", "abs:1e-10", "1e-10")
    assert "residual has" in check(folder, status=1)
    edit(folder / "b.js", "reduceRight", "reduce")
    assert "did you mean 'residual'" in save(folder, "residul=0.5", status=2)
    assert "is no bound" in save(folder, "wide", status=2)


def test_a_measured_bound_admits_rounding_and_refuses_a_small_slip(folder):
    assert "The gate passes: within the measured rounding" in save(folder, "measured")
    assert "within the measured rounding" in check(folder)
    edit(folder / "b.js", "total * 1000", "total * 1000.00000001")
    assert "northing has" in unwrapped(harness("record", cwd=folder, status=2, PATH=PATH).stderr)
    (folder / "golden/programs/p/measured.json").unlink()
    edit(folder / "b.js", "1000.00000001", "1000")
    assert "measured.json is missing" in check(folder, status=1)
