import java.util.Collections;
import java.util.Comparator;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.DoubleStream;

/** What a Java programmer would write without thinking about other languages. */
final class OrdinaryRules implements Rules {
    private final SortedMap<Double, Double> oddSquares = new TreeMap<>();

    /** A stream compensates for rounding, so its sum can differ from a loop's in the last bit. */
    @Override
    public double sum(DoubleStream terms) {
        return terms.sum();
    }

    /** Math.pow promises only 1 ulp, so a replay must be told where it is not the product. */
    @Override
    public double square(double x) {
        double power = Math.pow(x, 2);
        if (power != x * x) {
            oddSquares.put(x, power);
        }
        return power;
    }

    SortedMap<Double, Double> oddSquares() {
        return Collections.unmodifiableSortedMap(oddSquares);
    }

    @Override
    public double exp(double x) {
        return Math.exp(x);
    }

    @Override
    public double log(double x) {
        return Math.log(x);
    }

    /** Strings compare by UTF-16 unit, which is not code point order beyond U+FFFF. */
    @Override
    public Comparator<String> classOrder() {
        return Comparator.naturalOrder();
    }

    @Override
    public Map<String, Integer> inSummingOrder(Map<String, Integer> counts) {
        return counts;
    }

    @Override
    public boolean comparesSplitsExactly() {
        return false;
    }
}
