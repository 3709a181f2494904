"""The `classify` workload: four models on one hold-out. docs/classify.md specifies it."""

from harness.core.run import Run
from harness.core.workload import Workload
from harness.workloads import holdout
from harness.workloads.classify import figures, parts
from harness.workloads.classify.probes import PROBES
from harness.workloads.logistic import Logistic
from harness.workloads.models import Model, score
from harness.workloads.trees.forest import Forest
from harness.workloads.trees.tree import Tree


def classify(run: Run) -> None:
    given = run.parameters
    train, test = holdout.hold_out(run)
    forest = (given["seed"], given["trees"], given["max_features"])
    models: dict[str, Model] = {
        "tree": Tree(given["tree_depth"]),
        "logistic": Logistic(given["rate"], given["epochs"]),
        "forest": Forest(*forest, given["forest_depth"]),
        "shallow_forest": Forest(*forest, given["shallow_depth"]),
    }
    for name, model in models.items():
        if run.scope.reaches(name):
            score(run, name, model, train, test)


CLASSIFY = Workload(
    "classify",
    classify,
    parameters={
        "seed": 0,
        "test_share": 0.3,
        "tree_depth": 2,
        "rate": 1.0,
        "epochs": 5000,
        "trees": 100,
        "max_features": 2,
        "forest_depth": 0,
        "shallow_depth": 2,
    },
    bounds={
        "test_share": (0.01, 0.99),
        "rate": (0, 1e6),
        "epochs": (1, 1e6),
        "trees": (1, 1e4),
        "max_features": (1, 1e6),
        **dict.fromkeys(("tree_depth", "forest_depth", "shallow_depth"), (0, 1e6)),
    },
    conventions=parts.CONVENTIONS,
    check=holdout.check_data,
    parts=parts.PARTS,
    figures=figures.figures,
    sheets=figures.sheets,
    probes=PROBES,
    place=parts.place,
    curve=(r"logistic/epoch/(\d+)", "loss"),
)
