import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** The three ways of cutting a training set into folds for cross-validation. */
final class Folds {
    private Folds() {}

    static List<Division> of(List<String> labels, Line parameters) {
        int size = labels.size();
        int folds = parameters.atLeast(2, "folds");
        Random random = new Random(parameters.integer("seed"));
        String splitter = parameters.text("splitter");
        IntFunction<List<Integer>> validated = switch (splitter) {
            case "kfold" -> blocks(Indices.shuffled(size, random), folds);
            case "stratified" -> dealt(grouped(Indices.shuffled(size, random), labels), folds);
            case "shuffle" -> reshuffled(size, parameters.number("test_share"), random);
            default -> throw new BadRequest("unknown splitter " + splitter);
        };
        return IntStream.range(0, folds)
                .mapToObj(fold -> Division.holdingOut(validated.apply(fold), size))
                .toList();
    }

    /** The first blocks share the remainder, one position each. */
    private static IntFunction<List<Integer>> blocks(List<Integer> positions, int folds) {
        int length = positions.size() / folds;
        int remainder = positions.size() % folds;
        return fold -> {
            int start = fold * length + Math.min(fold, remainder);
            return positions.subList(start, start + length + (fold < remainder ? 1 : 0));
        };
    }

    private static List<Integer> grouped(List<Integer> positions, List<String> labels) {
        var groups = positions.stream()
                .collect(groupingBy(labels::get, LinkedHashMap::new, toList()));
        return groups.values().stream().flatMap(List::stream).toList();
    }

    private static IntFunction<List<Integer>> dealt(List<Integer> positions, int folds) {
        return fold -> IntStream.iterate(fold, i -> i < positions.size(), i -> i + folds)
                .mapToObj(positions::get)
                .toList();
    }

    private static IntFunction<List<Integer>> reshuffled(int size, double share, Random random) {
        return fold -> Division.holdingOutLast(Indices.shuffled(size, random), share).test();
    }
}
