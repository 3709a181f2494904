import java.util.List;

/** Records trees and forests whose columns have these names. */
record TreeSteps(List<String> columns, Rules rules, Trace trace) {
    void tree(String name, Node node) {
        trace.step(name, fieldsOf(node, columns));
        branches(name + "/", node);
    }

    private void branches(String path, Node node) {
        if (node instanceof Node.Split split) {
            branch(path + "L", split.left());
            branch(path + "R", split.right());
        }
    }

    private void branch(String path, Node node) {
        trace.step(path, fieldsOf(node, columns));
        branches(path, node);
    }

    void forest(String name, Forest forest) {
        for (int index = 0; index < forest.members().size(); index++) {
            member(name + "/tree/" + index, forest.members().get(index));
        }
        var importances = Importances.ofForest(forest, columns, rules);
        trace.step(name + "/importances", Fields.of("values", importances.values()));
        trace.step(name + "/splits", Fields.of("count", forest.splitCount()));
    }

    private void member(String name, Forest.Member member) {
        List<String> names = member.columns().stream().map(columns::get).toList();
        trace.step(name + "/sample", Fields.of("rows", member.rows()).and("columns", names));
        tree(name, member.root());
        var importances = Importances.ofTree(member, columns, rules);
        trace.step(name + "/importances", Fields.of("values", importances.values()));
    }

    static Fields fieldsOf(Node node, List<String> columns) {
        Fields rows = Fields.of("rows", node.rows());
        if (node instanceof Node.Split split) {
            return rows.and("impurity", split.impurity())
                    .and("column", columns.get(split.column()))
                    .and("left", split.left().rows())
                    .and("threshold", split.threshold())
                    .and("score", split.score());
        }
        return rows.and("label", ((Node.Leaf) node).label());
    }
}
