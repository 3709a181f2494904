import java.util.List;

/** The lines between one `begin` and its `end`. */
record Request(String workload, List<Line> lines) {
    Line parameters() {
        return only("param");
    }

    boolean isStrict() {
        long strict = parameters().integer("strict");
        BadRequest.unless(strict == 0 || strict == 1, "strict must be 0 or 1");
        return strict == 1;
    }

    /** The data set, with NaN in its empty cells. */
    Samples table() {
        List<Line> rows = all("row");
        return Samples.of(
                only("columns").texts("names"),
                rows.stream().map(row -> row.numbers("cells")).toArray(double[][]::new),
                rows.stream().map(row -> row.text("label")).toList());
    }

    List<Line> all(String... keywords) {
        List<String> wanted = List.of(keywords);
        return lines.stream().filter(line -> wanted.contains(line.keyword())).toList();
    }

    private Line only(String keyword) {
        List<Line> found = all(keyword);
        BadRequest.unless(found.size() == 1, "a request needs one `" + keyword + "` line");
        return found.get(0);
    }
}
