import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

public class Port {
    static final int K = 3;
    static final String[] PERIODS = {"early", "morning", "midday", "evening", "night"};

    static double squaredDistance(double[] a, double[] b) {
        double sum = 0;
        for (int j = 0; j < a.length; j++) {
            double d = a[j] - b[j];
            sum += d * d;
        }
        return sum;
    }

    static int argMin(int n, IntToDoubleFunction cost) {
        return IntStream.range(0, n).boxed()
                .min(Comparator.comparingDouble(cost::applyAsDouble)).orElseThrow();
    }

    static IntStream members(int[] labels, int k) {
        return IntStream.range(0, labels.length).filter(i -> labels[i] == k);
    }

    static double[] centroid(double[][] rows, int[] labels, int k) {
        return IntStream.range(0, rows[0].length)
                .mapToDouble(j -> members(labels, k).mapToDouble(i -> rows[i][j]).average().orElseThrow())
                .toArray();
    }

    static double[][] standardize(double[][] rows) {
        double[][] z = new double[rows.length][rows[0].length];
        for (int j = 0; j < rows[0].length; j++) {
            int col = j;
            double[] values = Arrays.stream(rows).mapToDouble(r -> r[col]).toArray();
            double mean = Arrays.stream(values).average().orElseThrow();
            double squares = Arrays.stream(values).map(v -> (v - mean) * (v - mean)).sum();
            double sd = Math.sqrt(squares / values.length);
            for (int i = 0; i < rows.length; i++) {
                z[i][j] = (values[i] - mean) / sd;
            }
        }
        return z;
    }

    static double silhouette(double[][] z, int[] labels, int i) {
        double[] sums = new double[K];
        int[] counts = new int[K];
        for (int other = 0; other < z.length; other++) {
            if (other == i) continue;
            sums[labels[other]] += Math.sqrt(squaredDistance(z[i], z[other]));
            counts[labels[other]]++;
        }
        double within = sums[labels[i]] / counts[labels[i]];
        double between = Double.POSITIVE_INFINITY;
        for (int k = 0; k < K; k++) {
            if (k != labels[i]) between = Math.min(between, sums[k] / counts[k]);
        }
        return (between - within) / Math.max(within, between);
    }

    public static void main(String[] args) throws IOException {
        double[][] trips = Files.readAllLines(Path.of("departures.csv")).stream().skip(1)
                .map(line -> Arrays.stream(line.split(",")).mapToDouble(Double::parseDouble).toArray())
                .toArray(double[][]::new);
        int n = trips.length;
        double[] totals = Arrays.stream(trips).mapToDouble(r -> Arrays.stream(r).sum()).toArray();
        double[][] features = new double[n][PERIODS.length + 1];
        for (int i = 0; i < n; i++) {
            for (int j = 0; j < PERIODS.length; j++) {
                features[i][j] = trips[i][j] / totals[i];
            }
            features[i][PERIODS.length] = Math.log(totals[i]);
        }
        double[][] z = standardize(features);

        List<double[]> centres = new ArrayList<>();
        centres.add(z[argMin(n, i -> -totals[i])]);
        while (centres.size() < K) {
            centres.add(z[argMin(n, i -> -centres.stream()
                    .mapToDouble(c -> squaredDistance(z[i], c)).min().orElseThrow())]);
        }

        int[] labels = new int[n];
        Arrays.fill(labels, -1);
        for (int round = 0; round < 50; round++) {
            int[] nearest = Arrays.stream(z)
                    .mapToInt(p -> argMin(K, k -> squaredDistance(p, centres.get(k)))).toArray();
            if (Arrays.equals(nearest, labels)) break;
            System.arraycopy(nearest, 0, labels, 0, n);
            for (int k = 0; k < K; k++) {
                centres.set(k, centroid(z, labels, k));
            }
        }

        System.out.println("inertia " + IntStream.range(0, n)
                .mapToDouble(i -> squaredDistance(z[i], centres.get(labels[i]))).sum());
        System.out.println("silhouette " + IntStream.range(0, n)
                .mapToDouble(i -> silhouette(z, labels, i)).average().orElseThrow());
        for (int k = 0; k < K; k++) {
            System.out.println("cluster" + k + "_docks " + members(labels, k).count());
            double[] profile = centroid(features, labels, k);
            for (int j = 0; j < PERIODS.length; j++) {
                System.out.println("cluster" + k + "_" + PERIODS[j] + " " + profile[j]);
            }
        }
    }
}
