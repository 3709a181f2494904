import java.util.Arrays;
import java.util.List;

/** A trained model. */
interface Classifier {
    String predict(double[] cells);

    default List<String> predictAll(double[][] rows) {
        return Arrays.stream(rows).map(this::predict).toList();
    }
}
