import java.util.List;

/** Row numbers, divided into those to learn from and those to test on. */
record Division(List<Integer> train, List<Integer> test) {
    static Division holdingOutLast(List<Integer> rows, double testShare) {
        int cut = rows.size() - (int) Math.ceil(rows.size() * testShare);
        BadRequest.unless(0 < cut && cut < rows.size(), "test_share leaves one of the sets empty");
        return new Division(rows.subList(0, cut), rows.subList(cut, rows.size()));
    }

    Fields fields() {
        return Fields.of("train", train).and("test", test);
    }
}
