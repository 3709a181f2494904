"""Reading a difference that is too large for rounding, and that no convention explains."""

from harness.diagnose.explain import Explanation
from harness.diagnose.layout import Section
from harness.diagnose.search import distance

# In decimal digits of ulps: a flipped tie moves a result by less than this, other data by more.
_FAR_APART = 13.8


def suspicion(explanation: Explanation) -> str:
    """What the workload says of the first section that fails, or of its unseen inputs."""
    if not explanation.failed:
        return ""
    section = next(iter(explanation.failed))
    if section.part.if_unexplained:
        return section.part.if_unexplained if _distance(explanation, section, True) > 6 else ""
    if _distance(explanation, section, False) < _FAR_APART:
        return ""
    shown = {each.part for each in explanation.sections}
    unseen = (part for part in section.lacks if not part.after and part not in shown)
    reasons = dict.fromkeys(part.if_unexplained for part in unseen if part.if_unexplained)
    vouched = any(each.part.if_unexplained for each in explanation.sections)
    if vouched:
        # The data checks out, so only what comes after it can be to blame.
        later = (part for part in section.lacks if part.after and part not in shown)
        reasons = dict.fromkeys(part.if_unexplained for part in later if part.if_unexplained)
    return ", or ".join(reasons)


def _distance(explanation: Explanation, section: Section, first_only: bool) -> float:
    failed = explanation.failed[section]
    narrowed = Section(section.part, failed[:1] if first_only else failed, (), ())
    ours = explanation.judge.replay(explanation.choices, narrowed.steps).trace
    return distance(explanation.judge, narrowed, ours)
