"""One test for each edition and case. `pytest --force-regen` refreshes their goldens."""


def test_golden_is_reproduced(harness_gate):
    harness_gate()


def test_live_run_gives_its_golden(harness_live):
    harness_live()
