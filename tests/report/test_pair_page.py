"""A pair's page, from `compare --html` and from `report`, as a browser shows it."""

import os
import sys
from pathlib import Path

import pytest
from support import compare, harness, require_language, write

TAG = "<img src=x onerror=document.title=1>"
SCRIPT = f"""
    x = 0.31
    for step in range(20):
        x = x * 1.7 % 1  # {TAG}
        y = x / 3 if step < 12 else x / 7
        print("{TAG}", y)
"""
PORT = f"""
    let x = 0.31;
    for (let step = 0; step < 20; step++) {{
      x = x * 1.7 % 1;
      const y = step < 12 ? x / 3 : x * 7;
      console.log("{TAG}", y);
    }}
"""


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    require_language(".js")
    write(folder := tmp_path_factory.mktemp("pair"), a_py=SCRIPT, b_js=PORT)
    compare(folder, "a.py", "b.js", "--html", "pair.html", "--save", "shares", "--accept")
    return folder


@pytest.mark.parametrize(("width", "scheme"), [(1200, "light"), (360, "dark")])
def test_the_fix_comes_first_and_text_stays_text(folder, browser, width, scheme):
    browser.open(folder / "pair.html", width, scheme, policy=False)
    assert "+ const y = step < 12 ? x / 3 : x / 7;" in browser.each(".verdict pre")[0]
    assert browser.each(".verdict", "e.getBoundingClientRect().bottom")[0] < 800
    assert browser.each("mark") == ["x / 7", "x * 7"]
    assert all("y = " in each for each in browser.each(".here i"))
    assert browser.value("document.documentElement.scrollWidth") <= width
    assert not browser.each("img") and TAG in browser.value("document.body.textContent")


def test_the_gap_steps_up_at_the_place(folder, browser):
    browser.open(folder / "pair.html")
    step = float(browser.each(".step", "e.getAttribute('x1')")[0])
    corners = [
        each.split("V") for each in browser.each(".gap", "e.getAttribute('d')")[0].split("H")[1:-1]
    ]
    assert {y for x, y in corners if float(x) < step - 5} == {"142.0"}
    assert min(float(y) for _, y in corners) < 30


def test_every_value_can_be_opened_by_keyboard(folder, browser):
    browser.open(folder / "pair.html")
    browser.value("document.querySelector('summary').focus()")
    for kind in ("keyDown", "keyUp"):
        browser.call(
            "Input.dispatchKeyEvent", type=kind, key="Enter", text="\r", windowsVirtualKeyCode=13
        )
    assert browser.value("document.querySelector('details').open")
    gaps = browser.each(".place .sheet td:last-child")
    assert gaps[:8] == ["98%"] * 8 and set(gaps[8:]) == {"equal"}


def test_the_report_shows_what_a_passing_pair_was_checked_under(folder, browser):
    harness("report", cwd=folder, PATH=f"{Path(sys.executable).parent}:{os.environ['PATH']}")
    browser.open(folder / "report.html")
    assert "equal under its accepted patch" in browser.each(".pair .verdict")[0]
    assert "+    y = x / 3 if step < 12 else x * 7" in browser.each(".pair > pre")[0]
    assert len(browser.each(".pair .place .sheet tbody tr")) >= 20


def test_where_python_is_the_port_its_edit_is_the_advice(tmp_path, browser):
    require_language(".js")
    write(
        tmp_path,
        a_js="for (const x of [1.3, 7.1]) console.log((1 - x / 9) * x, x < 2 ? 1 : 0);",
        b_py="for x in (1.3, 7.1):\n    print((1 + x / 9) * x, 1 if x < 2 else 0)",
    )
    compare(tmp_path, "a.js", "b.py", "--html", "pair.html")
    browser.open(tmp_path / "pair.html")
    said = browser.value("document.body.textContent")
    assert "Make this edit" in said and "no fix" not in said


def test_code_in_a_sentence_is_set_as_code_and_stays_text(tmp_path, browser):
    require_language(".js")
    write(
        tmp_path,
        a_py="print(sorted([9.125, 10.375, 100.625, 2.875]))",
        b_js="console.log([9.125, 10.375, 100.625, 2.875].sort());",
    )
    compare(tmp_path, "a.py", "b.js", "--html", "pair.html")
    browser.open(tmp_path / "pair.html")
    assert browser.each(".passage code")
    assert "<code>" not in browser.value("document.body.textContent")
