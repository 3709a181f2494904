import java.util.Comparator;
import java.util.Map;
import java.util.stream.DoubleStream;

/** Everything that strict mode changes. The models are written once, against these rules. */
interface Rules {
    static Rules of(Request request) {
        return request.isStrict() ? new StrictRules() : new OrdinaryRules();
    }

    double sum(DoubleStream terms);

    double square(double x);

    double exp(double x);

    double log(double x);

    Comparator<String> classOrder();

    /** The same counts, in the order in which gini adds up their squared shares. */
    Map<String, Integer> inSummingOrder(Map<String, Integer> counts);

    boolean comparesSplitsExactly();
}
