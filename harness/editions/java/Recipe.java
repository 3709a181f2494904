import java.util.ArrayList;
import java.util.List;

/** A candidate of the model search: a kind of model, with its settings. */
sealed interface Recipe {
    /** Every recipe that the parameters allow, in the order of the grid. */
    static List<Recipe> grid(Line parameters, int width) {
        List<Recipe> grid = new ArrayList<>();
        for (String model : parameters.texts("models")) {
            switch (model) {
                case "softmax" -> grid.addAll(softmaxes(parameters, width));
                case "tree" -> parameters.allAtLeast(0, "depths")
                        .forEach(depthLimit -> grid.add(new OfTree(depthLimit)));
                default -> throw new BadRequest("unknown model " + model);
            }
        }
        BadRequest.unless(!grid.isEmpty(), "there are no candidates");
        return grid;
    }

    private static List<Recipe> softmaxes(Line parameters, int width) {
        int epochs = parameters.atLeast(2, "epochs");
        List<Recipe> recipes = new ArrayList<>();
        for (String basis : parameters.texts("bases")) {
            for (double rate : parameters.numbers("rates")) {
                recipes.add(new OfSoftmax(Basis.parse(basis, width), rate, epochs));
            }
        }
        return recipes;
    }

    /** The name of the model's steps within a fit. */
    String kind();

    /** Trains and records the model; `inDetail` adds what a replay needs to check the training. */
    Classifier fit(String name, Samples train, boolean inDetail, Rules rules, Trace trace);

    record OfTree(int depthLimit) implements Recipe {
        @Override
        public String kind() {
            return "tree";
        }

        @Override
        public Classifier fit(
                String name, Samples train, boolean inDetail, Rules rules, Trace trace) {
            Node root = TreeGrower.onAllColumns(train, depthLimit, rules);
            new TreeSteps(train.columns(), rules, trace).tree(name, root);
            return root;
        }
    }

    record OfSoftmax(Basis basis, double rate, int epochs) implements Recipe {
        @Override
        public String kind() {
            return "softmax";
        }

        @Override
        public Classifier fit(
                String name, Samples train, boolean inDetail, Rules rules, Trace trace) {
            var descent = new GradientDescent(basis.applyTo(train), rate, rules);
            var steps = new LogisticSteps(name, descent, trace);
            Logistic model = inDetail ? steps.showingStart(epochs) : steps.showingResult(epochs);
            return cells -> model.predict(basis.features(cells));
        }
    }
}
