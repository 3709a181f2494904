import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.stream.IntStream;

/** Groups wells by water chemistry with fuzzy c-means. */
public class Port {
    static final int CLUSTERS = 3;
    static final double FUZZINESS = 1.8;
    static final String[] IONS = {"calcium", "magnesium", "chloride", "nitrate"};

    record Scale(double mean, double spread) {
        static Scale fit(double[][] rows, int column) {
            double[] logs = Arrays.stream(rows).mapToDouble(r -> Math.log10(r[column])).toArray();
            double mean = Arrays.stream(logs).average().orElseThrow();
            double squares = Arrays.stream(logs).map(v -> (v - mean) * (v - mean)).sum();
            return new Scale(mean, Math.sqrt(squares / (logs.length - 1)));
        }

        double toScore(double concentration) {
            return (Math.log10(concentration) - mean) / spread;
        }

        double toConcentration(double score) {
            return Math.pow(10, score * spread + mean);
        }
    }

    static double squaredDistance(double[] a, double[] b) {
        double total = 0;
        for (int j = 0; j < a.length; j++) {
            double d = a[j] - b[j];
            total += d * d;
        }
        return total;
    }

    static double[] memberships(double[] point, double[][] centres) {
        double[] closeness = Arrays.stream(centres)
                .mapToDouble(c -> Math.max(squaredDistance(point, c), 1e-12))
                .map(d -> Math.pow(d, -1 / (FUZZINESS - 1)))
                .toArray();
        double total = Arrays.stream(closeness).sum();
        return Arrays.stream(closeness).map(c -> c / total).toArray();
    }

    static double[][] refine(double[][] points, double[][] centres) {
        double[][] next = new double[CLUSTERS][IONS.length];
        double[] mass = new double[CLUSTERS];
        for (double[] point : points) {
            double[] u = memberships(point, centres);
            for (int k = 0; k < CLUSTERS; k++) {
                double weight = Math.pow(u[k], FUZZINESS);
                mass[k] += weight;
                for (int j = 0; j < point.length; j++) {
                    next[k][j] += weight * point[j];
                }
            }
        }
        for (int k = 0; k < CLUSTERS; k++) {
            for (int j = 0; j < IONS.length; j++) {
                next[k][j] /= mass[k];
            }
        }
        return next;
    }

    public static void main(String[] args) throws IOException {
        double[][] samples = Files.readAllLines(Path.of("wells.csv")).stream()
                .skip(1)
                .map(line -> Arrays.stream(line.split(",")).mapToDouble(Double::parseDouble).toArray())
                .toArray(double[][]::new);
        int n = samples.length;
        Scale[] scales = new Scale[IONS.length];
        Arrays.setAll(scales, j -> Scale.fit(samples, j));
        double[][] scores = Arrays.stream(samples)
                .map(r -> IntStream.range(0, r.length).mapToDouble(j -> scales[j].toScore(r[j])).toArray())
                .toArray(double[][]::new);

        double[][] byChloride = scores.clone();
        Arrays.sort(byChloride, Comparator.comparingDouble(r -> r[2]));
        double[][] centres = {byChloride[0], byChloride[n / 2], byChloride[n - 1]};
        for (int pass = 0; pass < 200; pass++) {
            double[][] next = refine(scores, centres);
            double shift = 0;
            for (int k = 0; k < CLUSTERS; k++) {
                for (int j = 0; j < IONS.length; j++) {
                    shift = Math.max(shift, Math.abs(next[k][j] - centres[k][j]));
                }
            }
            centres = next;
            if (shift < 1e-7) {
                break;
            }
        }

        int[] sizes = new int[CLUSTERS];
        double objective = 0;
        double coefficient = 0;
        double entropy = 0;
        for (double[] point : scores) {
            double[] u = memberships(point, centres);
            int best = 0;
            for (int k = 0; k < CLUSTERS; k++) {
                if (u[k] > u[best]) {
                    best = k;
                }
                objective += Math.pow(u[k], FUZZINESS) * squaredDistance(point, centres[k]);
                coefficient += u[k] * u[k];
                entropy -= u[k] * Math.log(u[k]);
            }
            sizes[best]++;
        }
        for (int k = 0; k < CLUSTERS; k++) {
            System.out.println("cluster" + k + "_wells " + sizes[k]);
            for (int j = 0; j < IONS.length; j++) {
                System.out.println("cluster" + k + "_" + IONS[j] + " " + scales[j].toConcentration(centres[k][j]));
            }
        }
        System.out.println("objective " + objective);
        System.out.println("partition_coefficient " + coefficient / n);
        System.out.println("partition_entropy " + entropy / n);
    }
}
