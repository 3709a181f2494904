import shutil

from harness.core.process import execute

WRITERS = "for n in 1 2 3; do (while :; do : > file-$n-$RANDOM; echo; done) & done; wait"


def test_the_children_of_a_stopped_command_write_no_more_files(tmp_path):
    """One that is killed but has not yet died does so in about one run of a hundred."""
    for number in range(400):
        (folder := tmp_path / str(number)).mkdir()
        done = execute(["bash", "-c", WRITERS], folder, b"", 60, 10**8, "", None, bool)
        assert done.fault == "was stopped"
        shutil.rmtree(folder)
