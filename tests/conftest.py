import shutil
from functools import partial

import pytest
import yaml
from support import ROOT, copied_project, harness, require_runtime


@pytest.fixture
def copy_project(tmp_path):
    return partial(copied_project, tmp_path)


@pytest.fixture
def javascript(tmp_path):
    """The JavaScript example's port, with one case and no goldens."""
    require_runtime("javascript")
    settings = yaml.safe_load((ROOT / "examples/javascript/editions.yaml").read_text())
    settings["data"] = {"iris-unit": {"path": "iris.csv"}}
    settings["cases"] = {"iris": settings["cases"]["iris"]}
    settings["editions"] = {"javascript": settings["editions"]["javascript"]}
    (tmp_path / "editions.yaml").write_text(yaml.safe_dump(settings, sort_keys=False))
    shutil.copy(ROOT / "data/iris-unit.csv", tmp_path / "iris.csv")
    shutil.copytree(ROOT / "examples/javascript/port", tmp_path / "port")
    return tmp_path


@pytest.fixture(scope="session")
def initialised(tmp_path_factory):
    folder = tmp_path_factory.mktemp("initialised")
    harness("init", cwd=folder)
    return folder


@pytest.fixture
def starter(initialised, tmp_path):
    """A project as `harness init` writes it."""
    return shutil.copytree(initialised, tmp_path / "project")


def pytest_collection_modifyitems(items):
    """Long tests come first, so that no core is left alone with one at the end."""
    items.sort(key=lambda each: each.path.name not in ("test_install.py", "test_docs.py"))
