import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** How often each label occurs in a list of `size` labels. The map keeps first-seen order. */
record LabelCounts(Map<String, Integer> counts, int size) {
    static final LabelCounts EMPTY = new LabelCounts(Map.of(), 0);

    static LabelCounts of(List<String> labels) {
        Map<String, Integer> counts = new LinkedHashMap<>();
        labels.forEach(label -> counts.merge(label, 1, Integer::sum));
        return new LabelCounts(counts, labels.size());
    }

    /** The counts of this list followed by another, in the order that counting both would give. */
    LabelCounts followedBy(LabelCounts later) {
        Map<String, Integer> joined = new LinkedHashMap<>(counts);
        later.counts.forEach((label, count) -> joined.merge(label, count, Integer::sum));
        return new LabelCounts(joined, size + later.size);
    }

    boolean isPure() {
        return counts.size() == 1;
    }

    /** The most frequent label; among equals, the one seen first. */
    String majority() {
        int most = Collections.max(counts.values());
        return counts.keySet().stream()
                .filter(label -> counts.get(label) == most)
                .findFirst()
                .orElseThrow();
    }
}
