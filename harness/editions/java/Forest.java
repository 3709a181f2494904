import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** A random forest: trees that each saw a sample of the rows and some of the columns. */
record Forest(List<Member> members) implements Classifier {
    record Member(List<Integer> rows, List<Integer> columns, Node root) {}

    record Settings(long seed, int trees, int maxFeatures, int depthLimit) {
        static Settings of(Line parameters, String depthField) {
            return new Settings(
                    parameters.integer("seed"),
                    parameters.atLeast(1, "trees"),
                    parameters.atLeast(1, "max_features"),
                    parameters.atLeast(0, depthField));
        }
    }

    static Forest grow(Samples train, Settings settings, Rules rules) {
        Random random = new Random(settings.seed());
        List<Member> members = new ArrayList<>();
        for (int tree = 0; tree < settings.trees(); tree++) {
            // One generator serves all trees, so the order of the draws matters: rows first.
            List<Integer> rows = Indices.drawnWithReplacement(train.size(), random);
            List<Integer> columns = Indices.shuffled(train.columns().size(), random).stream()
                    .limit(settings.maxFeatures())
                    .sorted()
                    .toList();
            var grower = new TreeGrower(columns, settings.depthLimit(), rules);
            members.add(new Member(rows, columns, grower.grow(train.take(rows))));
        }
        return new Forest(members);
    }

    static String vote(List<String> votes) {
        return LabelCounts.of(votes).majority();
    }

    @Override
    public String predict(double[] cells) {
        return vote(members.stream().map(member -> member.root().predict(cells)).toList());
    }

    int splitCount() {
        return members.stream().mapToInt(member -> member.root().splits().size()).sum();
    }
}
