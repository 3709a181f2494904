import java.util.List;

/** A softmax regression model. Weights go by feature, then class. */
record Logistic(List<String> classes, double[][] weights, double[] bias) implements Classifier {
    static Logistic untrained(Samples train, Rules rules) {
        List<String> classes = Softmax.classesOf(train.labels(), rules);
        double[][] weights = new double[train.columns().size()][classes.size()];
        return new Logistic(classes, weights, new double[classes.size()]);
    }

    double[] scores(double[] cells) {
        return Softmax.scores(cells, weights, bias);
    }

    @Override
    public String predict(double[] cells) {
        return classes.get(Softmax.argmax(scores(cells)));
    }
}
