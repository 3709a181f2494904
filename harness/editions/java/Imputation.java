import java.util.Arrays;
import java.util.stream.DoubleStream;

/** Fills empty cells with their column's mean. */
final class Imputation {
    private Imputation() {}

    static double mean(DoubleStream cells, Rules rules) {
        double[] known = cells.filter(cell -> !Double.isNaN(cell)).toArray();
        BadRequest.unless(known.length > 0, "a column is empty in every training row");
        return rules.sum(Arrays.stream(known)) / known.length;
    }

    /** Sums go in the training set's shuffled order; file order would round differently. */
    static double[] means(Samples train, Rules rules) {
        double[] means = new double[train.columns().size()];
        Arrays.setAll(means, column -> mean(train.column(column), rules));
        return means;
    }

    static double[] filled(double[] cells, double[] means) {
        double[] filled = new double[cells.length];
        Arrays.setAll(filled, i -> Double.isNaN(cells[i]) ? means[i] : cells[i]);
        return filled;
    }
}
