import java.util.ArrayList;
import java.util.List;

/** A decision tree, or a part of one. */
sealed interface Node extends Classifier {
    /** How many training rows reached this node. */
    int rows();

    /** The inner nodes, in the order node, left subtree, right subtree. */
    default List<Split> splits() {
        List<Split> splits = new ArrayList<>();
        collectSplits(this, splits);
        return splits;
    }

    private static void collectSplits(Node node, List<Split> splits) {
        if (node instanceof Split split) {
            splits.add(split);
            collectSplits(split.left(), splits);
            collectSplits(split.right(), splits);
        }
    }

    record Leaf(int rows, String label) implements Node {
        @Override
        public String predict(double[] cells) {
            return label;
        }
    }

    record Split(
            int rows,
            double impurity,
            int column,
            double threshold,
            double score,
            Node left,
            Node right)
            implements Node {
        @Override
        public String predict(double[] cells) {
            return (cells[column] <= threshold ? left : right).predict(cells);
        }

        double gain() {
            return rows * (impurity - score);
        }
    }
}
