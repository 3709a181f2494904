import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** How well predicted labels match the true ones. */
final class Metrics {
    /** How many rows have one label, are predicted to have it, and both. */
    private record Tally(int actual, int predicted, int hits) {
        Tally plus(Tally other) {
            return new Tally(actual + other.actual, predicted + other.predicted, hits + other.hits);
        }

        double precision() {
            return predicted == 0 ? 0.0 : (double) hits / predicted;
        }

        double recall() {
            return actual == 0 ? 0.0 : (double) hits / actual;
        }

        /** One division; the harmonic mean of precision and recall would round four times. */
        double f1() {
            return 2.0 * hits / (actual + predicted);
        }
    }

    private final List<Tally> tallies;
    private final int rows;
    private final Rules rules;

    private Metrics(List<String> predicted, List<String> actual, Rules rules) {
        Map<String, Tally> byLabel = new HashMap<>();
        for (int row = 0; row < actual.size(); row++) {
            int hit = predicted.get(row).equals(actual.get(row)) ? 1 : 0;
            byLabel.merge(actual.get(row), new Tally(1, 0, hit), Tally::plus);
            byLabel.merge(predicted.get(row), new Tally(0, 1, 0), Tally::plus);
        }
        // The sums go in class order, so the map's own order reaches no result.
        Stream<String> labels = byLabel.keySet().stream().sorted(rules.classOrder());
        this.tallies = labels.map(byLabel::get).toList();
        this.rows = actual.size();
        this.rules = rules;
    }

    static double accuracy(List<String> predicted, List<String> actual) {
        long correct = IntStream.range(0, actual.size())
                .filter(row -> predicted.get(row).equals(actual.get(row)))
                .count();
        return (double) correct / actual.size();
    }

    /** All seven by name, in the order in which a trace gives them. */
    static Map<String, Double> all(List<String> predicted, List<String> actual, Rules rules) {
        Metrics averages = new Metrics(predicted, actual, rules);
        Map<String, Double> all = new LinkedHashMap<>();
        all.put("accuracy", accuracy(predicted, actual));
        all.put("precision_macro", averages.macro(Tally::precision));
        all.put("recall_macro", averages.macro(Tally::recall));
        all.put("f1_macro", averages.macro(Tally::f1));
        all.put("precision_weighted", averages.weighted(Tally::precision));
        all.put("recall_weighted", averages.weighted(Tally::recall));
        all.put("f1_weighted", averages.weighted(Tally::f1));
        return all;
    }

    private double macro(ToDoubleFunction<Tally> measure) {
        return rules.sum(tallies.stream().mapToDouble(measure)) / tallies.size();
    }

    /** Weights by counts and divides last; weighting by shares would round differently. */
    private double weighted(ToDoubleFunction<Tally> measure) {
        var terms = tallies.stream().mapToDouble(each -> measure.applyAsDouble(each) * each.actual);
        return rules.sum(terms) / rows;
    }
}
