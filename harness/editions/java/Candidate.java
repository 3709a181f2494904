import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** A gap between two neighbouring values of a column, and the labels on either side of it. */
record Candidate(int column, double below, double above, LabelCounts left, LabelCounts right) {
    /** The rows of a node that have the same value in a column. */
    private record Group(double value, LabelCounts labels) {}

    /** Every gap of one column, in ascending order. */
    static List<Candidate> allOf(List<Sample> rows, int column) {
        List<Group> groups = groups(rows, column);

        // Taking rows off the front would keep a stale label order, and with it other last bits.
        // So the right sides are built from the back, each in its own first-seen order.
        LabelCounts[] rights = new LabelCounts[groups.size() + 1];
        rights[groups.size()] = LabelCounts.EMPTY;
        for (int i = groups.size() - 1; i > 0; i--) {
            rights[i] = groups.get(i).labels().followedBy(rights[i + 1]);
        }

        List<Candidate> candidates = new ArrayList<>();
        LabelCounts left = LabelCounts.EMPTY;
        for (int i = 1; i < groups.size(); i++) {
            Group below = groups.get(i - 1);
            Group above = groups.get(i);
            left = left.followedBy(below.labels());
            candidates.add(new Candidate(column, below.value(), above.value(), left, rights[i]));
        }
        return candidates;
    }

    private static List<Group> groups(List<Sample> rows, int column) {
        List<Sample> sorted = new ArrayList<>(rows);
        // The sort is stable, which fixes the order in which labels are first seen.
        sorted.sort(Comparator.comparingDouble(row -> row.cells()[column]));

        List<Group> groups = new ArrayList<>();
        List<String> labels = new ArrayList<>();
        for (int i = 0; i < sorted.size(); i++) {
            double value = sorted.get(i).cells()[column];
            labels.add(sorted.get(i).label());
            if (i + 1 == sorted.size() || sorted.get(i + 1).cells()[column] != value) {
                groups.add(new Group(value, LabelCounts.of(labels)));
                labels.clear();
            }
        }
        return groups;
    }

    /** A midpoint that overflows, or rounds up to the upper value, would not part the rows. */
    double threshold() {
        double midpoint = (below + above) / 2;
        return Double.isFinite(midpoint) && midpoint != above ? midpoint : below;
    }
}
