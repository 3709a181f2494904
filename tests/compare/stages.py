"""The stages of `compare`, called one by one on a script and a port's saved output."""

import sys
from contextlib import chdir, contextmanager
from types import SimpleNamespace

from support import write

from harness.compare.observe.profile import profile_of
from harness.compare.options import Options
from harness.compare.outputs.sides import compared
from harness.compare.propose.rules import all_rules
from harness.compare.run.programs import Program
from harness.compare.run.replays import replays_of
from harness.compare.run.runs import runs_of_both


@contextmanager
def observed(folder, script, printed, port_source="", language="javascript"):
    """All up to the observe stage."""
    write(folder, a_py=script, b_txt=printed, b_js=port_source)
    with chdir(folder):
        sides = Program.of(f"{sys.executable} a.py"), Program.of("b.txt", language)
        options = Options(all_rules())
        runs = runs_of_both(sides, options)
        comparison = compared(sides, runs, ())
        with replays_of(sides[0], runs[0], (), options) as replays:
            profile = profile_of(replays, comparison, sides[1], is_cut_off=False)
            yield SimpleNamespace(**locals())


def site_of(profile, text):
    return next(each for each in profile.script.sites.values() if each.text == text)
