import java.util.Arrays;

/** Trains a softmax regression, an epoch at a time. */
final class GradientDescent {
    /** What an epoch asked of exp and log, their answers, its loss and the model that it left. */
    record Epoch(
            double[][] shiftedScores,
            double[][] exponentials,
            double[] likelihoods,
            double[] logs,
            double loss,
            Logistic model) {}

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
        double[][] errors = new double[rows.length][];
        double[] likelihoods = new double[rows.length];
        for (int row = 0; row < rows.length; row++) {
            shiftedScores[row] = Softmax.shifted(model.scores(rows[row]));
            exponentials[row] = Arrays.stream(shiftedScores[row]).map(rules::exp).toArray();
            double[] probabilities = Softmax.proportions(exponentials[row], rules);
            likelihoods[row] = probabilities[targets[row]] + KEEPS_LOG_FINITE;
            errors[row] = Softmax.errors(probabilities, targets[row]);
        }
        double[] logs = Arrays.stream(likelihoods).map(rules::log).toArray();
        double loss = Softmax.loss(logs, rules);
        model = updated(errors);
        return new Epoch(shiftedScores, exponentials, likelihoods, logs, loss, model);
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
