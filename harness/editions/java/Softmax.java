import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleUnaryOperator;

/** The arithmetic of softmax regression, one operation at a time. */
final class Softmax {
    private Softmax() {}

    static List<String> classesOf(List<String> labels, Rules rules) {
        return labels.stream().distinct().sorted(rules.classOrder()).toList();
    }

    /** Not a stream: setting one up for each row of each epoch slows training noticeably. */
    static double[] each(double[] values, DoubleUnaryOperator function) {
        double[] results = new double[values.length];
        Arrays.setAll(results, k -> function.applyAsDouble(values[k]));
        return results;
    }

    /** Each score starts at its bias and takes the features in order; rounding depends on it. */
    static double[] scores(double[] cells, double[][] weights, double[] bias) {
        double[] scores = bias.clone();
        for (int feature = 0; feature < cells.length; feature++) {
            addScaled(scores, cells[feature], weights[feature]);
        }
        return scores;
    }

    /** With the largest score at 0, exp cannot overflow. */
    static double[] shifted(double[] scores) {
        double largest = largest(scores);
        return each(scores, score -> score - largest);
    }

    static double[] proportions(double[] exponentials, Rules rules) {
        double total = rules.sum(Arrays.stream(exponentials));
        return each(exponentials, value -> value / total);
    }

    static double loss(double[] logs, Rules rules) {
        return -(rules.sum(Arrays.stream(logs)) / logs.length);
    }

    static double[] errors(double[] probabilities, int target) {
        double[] errors = probabilities.clone();
        errors[target] -= 1.0;
        return errors;
    }

    /** By feature and class. Each is a plain sum in row order, with no compensation. */
    static double[][] weightGradients(double[][] rows, double[][] errors) {
        double[][] gradients = new double[rows[0].length][errors[0].length];
        for (int row = 0; row < rows.length; row++) {
            for (int feature = 0; feature < gradients.length; feature++) {
                addScaled(gradients[feature], rows[row][feature], errors[row]);
            }
        }
        return gradients;
    }

    /** A bias is the weight of a feature that is always 1. */
    static double[] biasGradients(double[][] errors) {
        double[] gradients = new double[errors[0].length];
        for (double[] rowErrors : errors) {
            addScaled(gradients, 1.0, rowErrors);
        }
        return gradients;
    }

    /** Multiplies before it divides; the other way round gives other last bits. */
    static double[] descended(double[] weights, double[] gradients, double rate, int rows) {
        double[] next = new double[weights.length];
        Arrays.setAll(next, k -> weights[k] - rate * gradients[k] / rows);
        return next;
    }

    /** The first of the largest scores. After an overflow, NaN counts as the largest. */
    static int argmax(double[] scores) {
        double largest = largest(scores);
        int index = 0;
        while (scores[index] != largest && !Double.isNaN(scores[index])) {
            index++;
        }
        return index;
    }

    private static double largest(double[] scores) {
        double largest = Double.NEGATIVE_INFINITY;
        for (double score : scores) {
            largest = Math.max(largest, score);
        }
        return largest;
    }

    private static void addScaled(double[] totals, double factor, double[] terms) {
        for (int k = 0; k < totals.length; k++) {
            totals[k] += factor * terms[k];
        }
    }
}
