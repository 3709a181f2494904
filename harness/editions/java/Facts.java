import java.util.List;

/** What only this runtime knows, read from the maps and functions that the models use. */
final class Facts {
    private Facts() {}

    static Fields labelOrder(List<String> labels, Rules rules) {
        var counts = rules.inSummingOrder(LabelCounts.of(labels).counts());
        return Fields.of("inserted", labels.stream().distinct().toList())
                .and("iterated", counts.keySet());
    }

    static Fields columnOrder(List<String> columns) {
        return Fields.of("inserted", columns).and("iterated", Importances.zeros(columns).keySet());
    }

    static Fields squares(OrdinaryRules rules) {
        var squares = rules.oddSquares();
        return Fields.of("asked", squares.keySet()).and("answered", squares.values());
    }
}
