import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** Labelled rows, and the names of their columns. */
record Samples(List<String> columns, List<Sample> rows) {
    static Samples of(List<String> columns, double[][] cells, List<String> labels) {
        BadRequest.unless(!columns.isEmpty() && cells.length > 0, "the data is empty");
        BadRequest.unless(Set.copyOf(columns).size() == columns.size(), "column names repeat");
        BadRequest.unless(cells.length == labels.size(), "each row needs one label");
        for (double[] row : cells) {
            BadRequest.unless(row.length == columns.size(), "each row needs one cell per column");
        }
        var rows = IntStream.range(0, cells.length)
                .mapToObj(row -> new Sample(cells[row], labels.get(row)));
        return new Samples(columns, rows.toList());
    }

    int size() {
        return rows.size();
    }

    double[][] cells() {
        return rows.stream().map(Sample::cells).toArray(double[][]::new);
    }

    List<String> labels() {
        return rows.stream().map(Sample::label).toList();
    }

    DoubleStream column(int column) {
        return rows.stream().mapToDouble(row -> row.cells()[column]);
    }

    Samples take(List<Integer> positions) {
        return new Samples(columns, positions.stream().map(rows::get).toList());
    }

    Samples mapCells(UnaryOperator<double[]> change) {
        var changed = rows.stream().map(row -> new Sample(change.apply(row.cells()), row.label()));
        return new Samples(columns, changed.toList());
    }
}
