import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** How much impurity each column's splits remove, by column name and in file order. */
final class Importances {
    private Importances() {}

    static Map<String, Double> ofTree(Forest.Member tree, List<String> names, Rules rules) {
        Map<String, Double> totals = zeros(tree.columns().stream().map(names::get).toList());
        // Gains are added one by one, parents first; another order would round differently.
        for (Node.Split split : tree.root().splits()) {
            totals.merge(names.get(split.column()), split.gain(), Double::sum);
        }
        return normalised(totals, rules);
    }

    static Map<String, Double> ofForest(Forest forest, List<String> names, Rules rules) {
        Map<String, Double> totals = zeros(names);
        int trees = forest.members().size();
        for (Forest.Member tree : forest.members()) {
            // Dividing each term rounds differently from dividing their sum.
            ofTree(tree, names, rules)
                    .forEach((name, value) -> totals.merge(name, value / trees, Double::sum));
        }
        return normalised(totals, rules);
    }

    static Map<String, Double> zeros(List<String> names) {
        Map<String, Double> totals = new LinkedHashMap<>();
        names.forEach(name -> totals.put(name, 0.0));
        return totals;
    }

    /** The sum visits the totals in the map's order. */
    static Map<String, Double> normalised(Map<String, Double> totals, Rules rules) {
        double sum = rules.sum(totals.values().stream().mapToDouble(Double::doubleValue));
        Map<String, Double> shares = new LinkedHashMap<>(totals);
        if (sum != 0) {
            shares.replaceAll((name, total) -> total / sum);
        }
        return shares;
    }
}
