import java.util.Arrays;

/** Trains a softmax regression, an epoch at a time. */
final class GradientDescent {
    /** One step from model to model, and the values on the way, by row and then class. */
    record Epoch(
            Logistic before,
            double[][] shiftedScores,
            double[][] exponentials,
            double[][] probabilities,
            Logistic after) {}

    /** An epoch's loss, with what it asked of log and the answers. */
    record Loss(double[] likelihoods, double[] logs, double value) {}

    private static final double KEEPS_LOG_FINITE = 1e-12;

    private final double[][] rows;
    private final int[] targets;
    private final double rate;
    private final Rules rules;
    private Logistic model;

    GradientDescent(Samples train, double rate, Rules rules) {
        this.model = Logistic.untrained(train, rules);
        this.rows = train.cells();
        this.targets = train.labels().stream().mapToInt(model.classes()::indexOf).toArray();
        this.rate = rate;
        this.rules = rules;
    }

    Logistic model() {
        return model;
    }

    Epoch runEpoch() {
        double[][] shiftedScores = new double[rows.length][];
        double[][] exponentials = new double[rows.length][];
        double[][] probabilities = new double[rows.length][];
        double[][] errors = new double[rows.length][];
        for (int row = 0; row < rows.length; row++) {
            shiftedScores[row] = Softmax.shifted(model.scores(rows[row]));
            exponentials[row] = Softmax.each(shiftedScores[row], rules::exp);
            probabilities[row] = Softmax.proportions(exponentials[row], rules);
            errors[row] = Softmax.errors(probabilities[row], targets[row]);
        }
        Logistic before = model;
        model = updated(errors);
        return new Epoch(before, shiftedScores, exponentials, probabilities, model);
    }

    Loss loss(Epoch epoch) {
        double[][] probabilities = epoch.probabilities();
        double[] likelihoods = new double[rows.length];
        Arrays.setAll(likelihoods, row -> probabilities[row][targets[row]] + KEEPS_LOG_FINITE);
        double[] logs = Softmax.each(likelihoods, rules::log);
        return new Loss(likelihoods, logs, Softmax.loss(logs, rules));
    }

    private Logistic updated(double[][] errors) {
        double[][] gradients = Softmax.weightGradients(rows, errors);
        double[][] weights = new double[gradients.length][];
        Arrays.setAll(weights, feature -> descended(model.weights()[feature], gradients[feature]));
        double[] bias = descended(model.bias(), Softmax.biasGradients(errors));
        return new Logistic(model.classes(), weights, bias);
    }

    private double[] descended(double[] weights, double[] gradients) {
        return Softmax.descended(weights, gradients, rate, rows.length);
    }
}
