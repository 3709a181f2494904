"""What a port writes by hand, or takes from its own library, where Python calls one."""

from harness.compare.rules.by_hand import functions, matrices, r, samples, signals

RULES = (*functions.RULES, *matrices.RULES, *samples.RULES, *signals.RULES, *r.RULES)
