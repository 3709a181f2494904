import java.util.Arrays;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

/** Put marks from a resit paper on the scale of the summer paper. */
public class Port {
    record Quantile(double mark, double height) {}

    static final class Paper {
        final int candidates;
        final double[] density;
        final double mean;
        final double sd;

        Paper(int... counts) {
            candidates = IntStream.of(counts).sum();
            density = smooth(counts);
            mean = expect(mark -> mark);
            sd = Math.sqrt(expect(mark -> Math.pow(mark - mean, 2)));
        }

        private static double[] smooth(int[] counts) {
            int last = counts.length - 1;
            double[] blended = new double[counts.length];
            for (int i = 0; i <= last; i++) {
                int left = counts[Math.max(i - 1, 0)];
                int right = counts[Math.min(i + 1, last)];
                blended[i] = 0.7 * counts[i] + 0.15 * (left + right);
            }
            double total = Arrays.stream(blended).sum();
            return Arrays.stream(blended).map(value -> value / total).toArray();
        }

        private double expect(IntToDoubleFunction f) {
            return IntStream.range(0, density.length).mapToDouble(m -> density[m] * f.applyAsDouble(m)).sum();
        }

        double skew() {
            return expect(mark -> Math.pow((mark - mean) / sd, 3));
        }

        double percentileRank(int mark) {
            return Arrays.stream(density, 0, mark).sum() + density[mark] / 2;
        }

        Quantile markAt(double rank) {
            double below = 0;
            for (int mark = 0; mark < density.length; mark++) {
                double p = density[mark];
                if (below + p > rank) {
                    return new Quantile(mark - 0.5 + (rank - below) / p, p);
                }
                below += p;
            }
            return new Quantile(density.length - 0.5, density[density.length - 1]);
        }

        void describe(String name) {
            System.out.printf("%s mean %.10f%n", name, mean);
            System.out.printf("%s sd %.10f%n", name, sd);
            System.out.printf("%s skew %.11f%n", name, skew());
        }
    }

    public static void main(String[] args) {
        var summer = new Paper(2, 5, 11, 19, 34, 52, 71, 83, 77, 58, 36, 17, 6);
        var resit = new Paper(4, 9, 21, 38, 55, 69, 66, 51, 37, 22, 12, 5, 2);
        summer.describe("summer");
        resit.describe("resit");
        double sampling = 1.0 / summer.candidates + 1.0 / resit.candidates;
        for (int mark : new int[] {3, 5, 7, 9, 11}) {
            double rank = resit.percentileRank(mark);
            Quantile equated = summer.markAt(rank);
            double linear = summer.mean + summer.sd / resit.sd * (mark - resit.mean);
            double error = Math.sqrt(rank * (1 - rank) * sampling) / equated.height();
            System.out.printf("mark_%d equipercentile %.10f%n", mark, equated.mark());
            System.out.printf("mark_%d linear %.10f%n", mark, linear);
            System.out.printf("mark_%d error %.10f%n", mark, error);
        }
    }
}
