"""One fit of a candidate, and how much of it a replay needs."""

from dataclasses import dataclass

from harness.core.run import Run
from harness.workloads.models import Samples


def is_owed(run: Run, step: str, field: str, used: bool) -> bool:
    """Whether to compute a step: it is asked for, or `used` later and not in the guide."""
    return run.scope.holds(step) or (used and not (run.guide and field in run.guide.fields(step)))


@dataclass(frozen=True)
class Split:
    name: str
    """The step below which the fit on these rows is recorded."""
    train: Samples
    held: Samples
    shows_epochs: bool = False


@dataclass(frozen=True)
class Fit:
    split: Split
    model: str
    """The step below which the model is recorded."""
    trains: bool
    predicts: bool
    measures: bool

    @classmethod
    def plan(cls, run: Run, split: Split, kind: str, used: bool) -> "Fit":
        """`used` tells whether a later step needs this fit's metric."""
        model = f"{split.name}/{kind}"
        measures = is_owed(run, f"{split.name}/metrics", run.parameters["metric"], used)
        predicts = is_owed(run, f"{model}/predictions", "labels", measures)
        return cls(split, model, predicts or run.scope.reaches(model), predicts, measures)
