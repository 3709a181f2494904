/** Runs gradient descent and records it. */
record LogisticSteps(Trace trace) {
    Logistic train(String name, GradientDescent descent, int epochs) {
        trace.step(name + "/classes", Fields.of("labels", descent.model().classes()));
        for (int index = 0; index < epochs; index++) {
            String step = name + "/epoch/" + index;
            if (index <= 1 || index == epochs / 2 || index == epochs - 1) {
                wholeEpoch(step, descent);
            } else {
                trace.step(step, Fields.of("loss", descent.runEpoch().loss()));
            }
        }
        weights(name + "/model", descent.model());
        return descent.model();
    }

    private void wholeEpoch(String step, GradientDescent descent) {
        weights(step + "/in", descent.model());
        GradientDescent.Epoch epoch = descent.runEpoch();
        calls(step + "/exp", epoch.shiftedScores(), epoch.exponentials());
        calls(step + "/log", epoch.likelihoods(), epoch.logs());
        trace.step(step, Fields.of("loss", epoch.loss()));
        weights(step + "/out", epoch.model());
    }

    private void weights(String step, Logistic model) {
        trace.step(step, Fields.of("weights", model.weights()).and("bias", model.bias()));
    }

    private void calls(String step, Object asked, Object answered) {
        trace.step(step, Fields.of("asked", asked).and("answered", answered));
    }
}
