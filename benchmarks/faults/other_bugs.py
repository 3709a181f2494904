"""Bugs that no convention describes, in Java, Clojure and Elixir."""

from benchmarks.faults.edits import Edit

OTHER_BUGS = (
    Edit("share as a float", "java/Gini.java", "(double) count /", "(float) count /"),
    Edit(
        "a generator per tree",
        "java/Forest.java",
        "train.size(), random",
        "train.size(), new Random(tree)",
    ),
    Edit("empty cells become 0", "java/Imputation.java", "? means[i]", "? 0.0"),
    Edit(
        "a sample's rows sorted",
        "clojure/edition/forest.clj",
        "(tree/grow rules (samples/pick train rows) depth-limit columns)",
        "(tree/grow rules (samples/pick train (vec (sort rows))) depth-limit columns)",
    ),
    Edit(
        "importances not normalised",
        "clojure/edition/importances.clj",
        "(if (zero? sum) values",
        "(if sum values",
    ),
    Edit("divides by n - 1", "clojure/edition/softmax.clj", "(double rows)", "(double (dec rows))"),
    Edit(
        "test set before the shuffle",
        "elixir/holdout.ex",
        "divide(shuffled, test_share)",
        "divide(Enum.sort(shuffled), test_share)",
    ),
    Edit(
        "gini by subtraction",
        "elixir/gini.ex",
        "1.0 - Enum.sum(squares)",
        "Enum.reduce(squares, 1.0, &(&2 - &1))",
    ),
    Edit(
        "bias at half the rate", "elixir/descent.ex", "Ieee.sum(errors))", "Ieee.sum(errors) / 2)"
    ),
)
