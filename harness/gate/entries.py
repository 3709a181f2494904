"""Adding an entry to editions.yaml, and the test that runs it, for `--save`."""

import io
from pathlib import Path
from typing import Any

from pydantic import BaseModel

from harness.core.edition import is_in_package
from harness.core.errors import InputError
from harness.core.limits import CONFIG_BYTES
from harness.core.tolerance import checked_bound
from harness.project.loader import CONFIG, find_config
from harness.project.located_yaml import read_yaml, round_trip
from harness.project.project import FUNCTIONS, PROGRAMS
from harness.project.schema import FORMAT, checked_name, validated

_TEST = '''"""The gate of editions.yaml. `pytest --force-regen` refreshes its goldens."""


def test_golden_is_reproduced(harness_gate):
    harness_gate()
'''
_TEST_FILE = "test_pairs.py"


def root_for(section: str, name: str, within: list[str]) -> Path:
    """The folder of editions.yaml. Refuses, before anything runs, what could not be saved."""
    config = find_config(Path()) or Path(CONFIG).absolute()
    checks = [("--save", checked_name, name), *(("--within", checked_bound, n) for n in within)]
    for option, check, text in checks:
        try:
            check(text)
        except ValueError as error:
            raise InputError(f"{option}: {error}") from error
    if is_in_package(config):
        raise InputError("this folder is inside the installed package; choose another")
    if config.exists():
        settings = validated(read_yaml(config, CONFIG_BYTES))
        saved = ((key, each) for key in (PROGRAMS, FUNCTIONS) for each in getattr(settings, key))
        taken = [*settings.editions, *(each[1] for each in saved if each != (section, name))]
        if name.lower() in map(str.lower, taken) or section in map(str.lower, settings.editions):
            clash = name if name.lower() in map(str.lower, taken) else section
            raise InputError(f"{config}: the name {clash.lower()!r} is taken")
    return config.parent


def test_file_for(root: Path) -> dict[Path, bytes]:
    """Nothing, if some test runs the gate already."""
    tests = (*root.glob("test*.py"), *root.glob("test*/**/*.py"))
    if any(b"harness_gate" in each.read_bytes() for each in tests):
        return {}
    path = (root / "tests" if (root / "tests").is_dir() else root) / _TEST_FILE
    if path.exists():
        raise InputError(f"{path} exists and does not use harness_gate; rename it")
    return {path: _TEST.encode()}


def config_with(root: Path, section: str, name: str, entry: BaseModel) -> dict[Path, bytes]:
    """The user's comments and order stay."""
    path, parser, text = root / CONFIG, round_trip(), io.BytesIO()
    tree: Any = read_yaml(path, CONFIG_BYTES).tree if path.exists() else {"format": str(FORMAT)}
    if not isinstance(tree.get(section), dict):
        tree[section] = {}
    tree[section][name] = {
        key: _scalar(value[0] if key == "within" and len(value) == 1 else value)
        for key, value in entry.model_dump(exclude_defaults=True).items()
    }
    parser.width = 2**16
    parser.dump(tree, text)
    return {path: text.getvalue()}


def _scalar(value: Any) -> Any:
    """The parser takes every scalar for text, and would tag a number as one."""
    return str(value).lower() if isinstance(value, bool | int | float) else value
