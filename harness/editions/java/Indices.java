import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/** Lists of row or column numbers. */
final class Indices {
    private Indices() {}

    static List<Integer> upTo(int size) {
        return IntStream.range(0, size).boxed().toList();
    }

    static List<Integer> shuffled(int size, Random random) {
        List<Integer> indices = new ArrayList<>(upTo(size));
        Collections.shuffle(indices, random);
        return indices;
    }

    static List<Integer> drawnWithReplacement(int size, Random random) {
        // Random.ints is not specified to draw as nextInt does.
        return IntStream.range(0, size).mapToObj(draw -> random.nextInt(size)).toList();
    }
}
