import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Row numbers, divided into those to learn from and those to test on. */
record Division(List<Integer> train, List<Integer> test) {
    Division {
        BadRequest.unless(!train.isEmpty() && !test.isEmpty(), "too few rows to divide");
    }

    static Division holdingOutLast(List<Integer> rows, double testShare) {
        BadRequest.unless(0 < testShare && testShare < 1, "test_share must be between 0 and 1");
        int cut = rows.size() - (int) Math.ceil(rows.size() * testShare);
        return new Division(rows.subList(0, cut), rows.subList(cut, rows.size()));
    }

    /** Trains on all other rows, in ascending order. */
    static Division holdingOut(List<Integer> test, int size) {
        Set<Integer> held = new HashSet<>(test);
        var train = Indices.upTo(size).stream().filter(row -> !held.contains(row));
        return new Division(train.toList(), test);
    }

    HoldOut applyTo(Samples samples) {
        return new HoldOut(samples.take(train), samples.take(test));
    }

    Fields fields() {
        return Fields.of("train", train).and("test", test);
    }
}
