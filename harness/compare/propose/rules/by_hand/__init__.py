"""What a port writes by hand, or takes from its own library, where Python calls one."""

from harness.compare.propose.rules.by_hand import functions, matrices, r, samples

RULES = tuple(rule for part in (functions, matrices, samples, r) for rule in part.RULES)
