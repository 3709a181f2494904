import java.util.List;
import java.util.Random;

/** A training and a test set with no empty cells. */
record HoldOut(Samples train, Samples test) {
    /** Divides and fills the table, and records the steps below `data`. */
    static HoldOut of(Samples table, Line parameters, Rules rules, Trace trace) {
        trace.step("data/cells", Fields.of("rows", table.size()).and("checksum", checksum(table)));

        List<Integer> rows = Indices.shuffled(table.size(), new Random(parameters.integer("seed")));
        trace.step("data/shuffle", Fields.of("rows", rows));

        Division division = Division.holdingOutLast(rows, parameters.number("test_share"));
        trace.step("data/holdout", division.fields());

        double[] means = Imputation.means(table.take(division.train()), rules);
        trace.step("data/means", Fields.of("values", means));

        return division.applyTo(table.mapCells(cells -> Imputation.filled(cells, means)));
    }

    private static long checksum(Samples table) {
        int hash = 0; // overflow takes it modulo 2^32
        for (Sample row : table.rows()) {
            for (double cell : row.cells()) {
                if (!Double.isNaN(cell)) {
                    long bits = Double.doubleToLongBits(cell);
                    hash = hash * 31 + (int) (bits >>> 32);
                    hash = hash * 31 + (int) bits;
                }
            }
        }
        return Integer.toUnsignedLong(hash);
    }
}
