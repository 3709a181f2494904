import pytest
from browser import chromium
from support import require_program


@pytest.fixture(scope="module")
def browser(tmp_path_factory):
    require_program("chromium", "chromium")
    with chromium(tmp_path_factory.mktemp("profile")) as started:
        yield started
