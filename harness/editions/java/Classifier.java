import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** A trained model. */
interface Classifier {
    String predict(double[] cells);

    default List<String> predictAll(double[][] rows) {
        return Arrays.stream(rows).map(this::predict).toList();
    }

    static double accuracy(List<String> predicted, List<String> actual) {
        long correct = IntStream.range(0, actual.size())
                .filter(row -> predicted.get(row).equals(actual.get(row)))
                .count();
        return (double) correct / actual.size();
    }
}
