import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.DoubleStream;

/** The rules under which every edition gives the same bits. */
final class StrictRules implements Rules {
    /** Labels are few, and compared at every node. */
    private final Map<String, int[]> codePoints = new HashMap<>();

    /** Unlike DoubleStream.sum, this rounds after each term, left to right. */
    @Override
    public double sum(DoubleStream terms) {
        double total = 0.0;
        for (double term : terms.toArray()) {
            total += term;
        }
        return total;
    }

    @Override
    public double square(double x) {
        return x * x;
    }

    @Override
    public double exp(double x) {
        return PortableMath.exp(x);
    }

    @Override
    public double log(double x) {
        return PortableMath.log(x);
    }

    @Override
    public Comparator<String> classOrder() {
        return Comparator.comparing(this::codePointsOf, Arrays::compare);
    }

    @Override
    public Map<String, Integer> inSummingOrder(Map<String, Integer> counts) {
        Map<String, Integer> sorted = new TreeMap<>(classOrder());
        sorted.putAll(counts);
        return sorted;
    }

    @Override
    public boolean comparesSplitsExactly() {
        return true;
    }

    private int[] codePointsOf(String label) {
        return codePoints.computeIfAbsent(label, text -> text.codePoints().toArray());
    }
}
