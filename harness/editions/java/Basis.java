import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Turns cells into features. Each term lists the columns to multiply, with powers spelled out. */
record Basis(List<List<Integer>> terms) {
    private static final Pattern FACTOR = Pattern.compile("x([0-9]{1,9})(?:\\^([1-9]))?");

    /** Reads `all`, or terms such as `x1*x0^2,x0`, for data with `width` columns. */
    static Basis parse(String text, int width) {
        if (text.equals("all")) {
            return new Basis(Indices.upTo(width).stream().map(List::of).toList());
        }
        return new Basis(Arrays.stream(text.split(",", -1)).map(t -> term(t, width)).toList());
    }

    private static List<Integer> term(String text, int width) {
        List<Integer> columns = new ArrayList<>();
        for (String factor : text.split("\\*", -1)) {
            Matcher parts = FACTOR.matcher(factor);
            BadRequest.unless(parts.matches(), "`" + factor + "` is not a factor of a basis");
            int column = Integer.parseInt(parts.group(1));
            BadRequest.unless(column < width, "the data has no column x" + column);
            int power = parts.group(2) == null ? 1 : Integer.parseInt(parts.group(2));
            columns.addAll(Collections.nCopies(power, column));
        }
        return columns;
    }

    Samples applyTo(Samples samples) {
        List<String> names = terms.stream().map(List::toString).toList();
        return new Samples(names, samples.mapCells(this::features).rows());
    }

    double[] features(double[] cells) {
        return terms.stream().mapToDouble(term -> product(term, cells)).toArray();
    }

    /** One factor at a time, left to right: Math.pow would round differently. */
    private static double product(List<Integer> term, double[] cells) {
        double product = 1.0;
        for (int column : term) {
            product *= cells[column];
        }
        return product;
    }
}
