"""What a port writes by hand, or takes from its own library, where Python calls one."""

from harness.compare.propose.rules.by_hand import functions, idioms, matrices, r, samples, signals

RULES = tuple(
    rule for part in (functions, idioms, matrices, samples, signals, r) for rule in part.RULES
)
