import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** One line of a request: a keyword, any names, and fields that are decoded on demand. */
record Line(String keyword, List<String> names, Map<String, String> fields) {
    static Line parse(String text) {
        String[] words = text.split(" ", -1);
        var line = new Line(words[0], new ArrayList<>(), new HashMap<>());
        for (int i = 1; i < words.length; i++) {
            String[] pair = words[i].split("=", 2);
            if (pair.length == 2) {
                line.fields.put(pair[0], pair[1]);
            } else {
                line.names.add(words[i]);
            }
        }
        return line;
    }

    long integer(String field) {
        return Wire.decodeInteger(spelling(field));
    }

    /** A size, an index or a limit. */
    int atLeast(int minimum, String field) {
        return inRange(integer(field), minimum, field);
    }

    List<Integer> allAtLeast(int minimum, String field) {
        return items(field).map(item -> inRange(Wire.decodeInteger(item), minimum, field)).toList();
    }

    double number(String field) {
        return Wire.decodeFloat(spelling(field));
    }

    double[] numbers(String field) {
        return items(field).mapToDouble(Wire::decodeFloat).toArray();
    }

    /** A matrix that was flattened row by row. */
    double[][] matrix(String field, int width) {
        double[] cells = numbers(field);
        BadRequest.unless(width > 0 && cells.length % width == 0, field + " must hold whole rows");
        double[][] rows = new double[cells.length / width][];
        Arrays.setAll(rows, row -> Arrays.copyOfRange(cells, row * width, (row + 1) * width));
        return rows;
    }

    String text(String field) {
        return Wire.decodeText(spelling(field));
    }

    List<String> texts(String field) {
        return items(field).map(Wire::decodeText).toList();
    }

    private Stream<String> items(String field) {
        String list = spelling(field);
        return list.isEmpty() ? Stream.empty() : Arrays.stream(list.split(",", -1));
    }

    private String spelling(String field) {
        BadRequest.unless(fields.containsKey(field), "a `" + keyword + "` line lacks " + field);
        return fields.get(field);
    }

    private static int inRange(long value, int minimum, String field) {
        BadRequest.unless(
                minimum <= value && value <= Integer.MAX_VALUE,
                field + " must be from " + minimum + " to " + Integer.MAX_VALUE);
        return (int) value;
    }
}
