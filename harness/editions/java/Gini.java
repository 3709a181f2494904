import java.math.BigInteger;

/** Gini impurity, and the two ways of rating a split by it. Smaller is better in both. */
final class Gini {
    private Gini() {}

    /** The order and method of this sum set the last bit, and that bit settles tied splits. */
    static double impurity(LabelCounts labels, Rules rules) {
        var squaredShares = rules.inSummingOrder(labels.counts()).values().stream()
                .mapToDouble(count -> rules.square((double) count / labels.size()));
        return 1.0 - rules.sum(squaredShares);
    }

    static double score(LabelCounts left, LabelCounts right, Rules rules) {
        return (left.size() * impurity(left, rules) + right.size() * impurity(right, rules))
                / (left.size() + right.size());
    }

    /** Ranks a node's splits as their scores would without rounding: it is n * (score - 1). */
    static Fraction exactCost(LabelCounts left, LabelCounts right) {
        long purity = Math.addExact(
                Math.multiplyExact(sumOfSquares(left), right.size()),
                Math.multiplyExact(sumOfSquares(right), left.size()));
        return new Fraction(-purity, (long) left.size() * right.size());
    }

    private static long sumOfSquares(LabelCounts labels) {
        return labels.counts().values().stream().mapToLong(count -> (long) count * count).sum();
    }

    record Fraction(long numerator, long denominator) implements Comparable<Fraction> {
        /** The cross products outgrow a long from about 10,000 rows. */
        @Override
        public int compareTo(Fraction other) {
            return product(numerator, other.denominator)
                    .compareTo(product(other.numerator, denominator));
        }

        private static BigInteger product(long a, long b) {
            return BigInteger.valueOf(a).multiply(BigInteger.valueOf(b));
        }
    }
}
