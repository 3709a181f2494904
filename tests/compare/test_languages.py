"""A language is its folder."""

import shutil

import pytest
from support import ROOT, python, write

from harness.compare.languages import LANGUAGES, checked_language, runtimes_asked_by
from harness.compare.run.programs import Program
from harness.core.errors import InputError

KOTLIN = """
    from harness.compare.languages.language import Language, Trait
    from harness.compare.languages.printing import Printing

    printing = Printing(substitutions=[("kotlin.", r"kotlin\\.Unit ", "")])
    LANGUAGE = Language(name="kotlin", title="Kotlin", traits=Trait.LIKE_C, printing=printing)
"""


def test_a_new_folder_is_all_that_a_language_needs(tmp_path):
    shutil.copytree(ROOT / "harness", tmp_path / "harness")
    (folder := tmp_path / "harness/compare/languages/kotlin").mkdir()
    write(folder, __init___py=KOTLIN)
    write(tmp_path, a_py="print(-7123457 % 1000003)", b_txt="kotlin.Unit -123436")
    arguments = ("-m", "harness", "compare", "a.py", "b.txt", "--language", "kotlin")
    said = python(*arguments, cwd=tmp_path).stdout
    assert said.startswith("Explained") and "Kotlin" in said


@pytest.mark.parametrize(
    ("command", "language"),
    [("node a.mjs", "javascript"), ("uv run python a.py", "python"), ("cat out", None)],
)
def test_a_command_gives_its_language_away(command, language):
    assert Program.of(command).language == language


def test_names_and_aliases():
    assert [checked_language(each) for each in ("JS", "cpp", "R")] == ["javascript", "c++", "r"]
    with pytest.raises(InputError, match="javascript"):
        checked_language("javascrip")


def test_a_patch_tells_which_runtimes_it_asks():
    asked = runtimes_asked_by('jvm_math("Math.sin", x) + clojure_order("text", keys)')
    assert asked == list(LANGUAGES["clojure"].runtimes)
