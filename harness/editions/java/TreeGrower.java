import static java.util.stream.Collectors.partitioningBy;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** Grows a decision tree on some of the columns. A depth limit of 0 means none. */
record TreeGrower(List<Integer> columns, int depthLimit, Rules rules) {
    static Node onAllColumns(Samples train, int depthLimit, Rules rules) {
        return new TreeGrower(Indices.upTo(train.columns().size()), depthLimit, rules).grow(train);
    }

    Node grow(Samples train) {
        return grow(train.rows(), 0);
    }

    private Node grow(List<Sample> rows, int depth) {
        LabelCounts labels = LabelCounts.of(rows.stream().map(Sample::label).toList());
        boolean atLimit = depthLimit > 0 && depth == depthLimit;
        Optional<Candidate> found = atLimit || labels.isPure() ? Optional.empty() : best(rows);
        if (found.isEmpty()) {
            return new Node.Leaf(rows.size(), labels.majority());
        }
        Candidate best = found.get();
        double threshold = best.threshold();
        // The children keep this node's row order, which their own sums and ties depend on.
        var goesLeft = rows.stream()
                .collect(partitioningBy(row -> row.cells()[best.column()] <= threshold));
        return new Node.Split(
                rows.size(),
                Gini.impurity(labels, rules),
                best.column(),
                threshold,
                Gini.score(best.left(), best.right(), rules),
                grow(goesLeft.get(true), depth + 1),
                grow(goesLeft.get(false), depth + 1));
    }

    private Optional<Candidate> best(List<Sample> rows) {
        return rules.comparesSplitsExactly()
                ? cheapest(rows, gap -> Gini.exactCost(gap.left(), gap.right()))
                : cheapest(rows, gap -> Gini.score(gap.left(), gap.right(), rules));
    }

    /** Only a strictly smaller cost replaces the best, so the first of equals wins. */
    private <C extends Comparable<C>> Optional<Candidate> cheapest(
            List<Sample> rows, Function<Candidate, C> costOf) {
        Candidate best = null;
        C lowest = null;
        for (int column : columns) {
            for (Candidate candidate : Candidate.allOf(rows, column)) {
                C cost = costOf.apply(candidate);
                if (best == null || cost.compareTo(lowest) < 0) {
                    best = candidate;
                    lowest = cost;
                }
            }
        }
        return Optional.ofNullable(best);
    }
}
