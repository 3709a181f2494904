import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** Segments customers by recency, order count and basket size. */
public class Port {
    static final int K = 4;
    static final String[] FEATURES = {"recency", "orders", "basket"};
    static final int DIM = FEATURES.length;

    record Clustering(double[][] centres, int[] labels) {}

    static double squaredDistance(double[] a, double[] b) {
        double total = 0;
        for (int d = 0; d < DIM; d++) {
            double diff = a[d] - b[d];
            total += diff * diff;
        }
        return total;
    }

    static double distance(double[] a, double[] b) {
        return Math.sqrt(squaredDistance(a, b));
    }

    static double[] centroid(List<double[]> points) {
        return IntStream.range(0, DIM)
                .mapToDouble(d -> points.stream().mapToDouble(p -> p[d]).average().orElseThrow())
                .toArray();
    }

    static double[][] farthestFirst(List<double[]> points, int k) {
        double[] origin = new double[DIM];
        List<double[]> centres = new ArrayList<>();
        centres.add(Collections.min(points, Comparator.comparingDouble(p -> distance(p, origin))));
        while (centres.size() < k) {
            centres.add(Collections.max(points, Comparator.comparingDouble(
                    p -> centres.stream().mapToDouble(c -> distance(p, c)).min().orElseThrow())));
        }
        return centres.toArray(double[][]::new);
    }

    static int nearest(double[] point, double[][] centres) {
        int best = 0;
        for (int j = 1; j < centres.length; j++) {
            if (squaredDistance(point, centres[j]) < squaredDistance(point, centres[best])) {
                best = j;
            }
        }
        return best;
    }

    static List<double[]> members(List<double[]> points, int[] labels, int cluster) {
        return IntStream.range(0, labels.length)
                .filter(i -> labels[i] == cluster)
                .mapToObj(points::get)
                .toList();
    }

    static Clustering kmeans(List<double[]> points, int k, int maxIter) {
        double[][] centres = farthestFirst(points, k);
        int[] labels = new int[points.size()];
        for (int iter = 0; iter < maxIter; iter++) {
            Arrays.setAll(labels, i -> nearest(points.get(i), centres));
            double shift = 0;
            for (int j = 0; j < k; j++) {
                double[] updated = centroid(members(points, labels, j));
                for (int d = 0; d < DIM; d++) {
                    shift = Math.max(shift, Math.abs(updated[d] - centres[j][d]));
                }
                centres[j] = updated;
            }
            if (shift < 1e-10) {
                break;
            }
        }
        return new Clustering(centres, labels);
    }

    static double silhouette(List<double[]> points, int[] labels) {
        double total = 0;
        for (int i = 0; i < labels.length; i++) {
            double[] point = points.get(i);
            double inside = 0;
            double outside = Double.POSITIVE_INFINITY;
            for (int j = 0; j < K; j++) {
                var stats = members(points, labels, j).stream()
                        .mapToDouble(q -> distance(point, q))
                        .summaryStatistics();
                if (j == labels[i]) {
                    inside = stats.getSum() / (stats.getCount() - 1);
                } else {
                    outside = Math.min(outside, stats.getAverage());
                }
            }
            total += (outside - inside) / Math.max(inside, outside);
        }
        return total / labels.length;
    }

    public static void main(String[] args) throws IOException {
        List<double[]> logged = Files.readAllLines(Path.of("customers.csv")).stream()
                .skip(1)
                .map(line -> Arrays.stream(line.split(","))
                        .mapToDouble(Double::parseDouble)
                        .map(Math::log1p)
                        .toArray())
                .toList();
        double[] mean = centroid(logged);
        double[] std = new double[DIM];
        Arrays.setAll(std, d -> Math.sqrt(logged.stream()
                .mapToDouble(p -> Math.pow(p[d] - mean[d], 2))
                .average()
                .orElseThrow()));
        List<double[]> scaled = logged.stream()
                .map(p -> IntStream.range(0, DIM).mapToDouble(d -> (p[d] - mean[d]) / std[d]).toArray())
                .toList();

        Clustering result = kmeans(scaled, K, 100);
        double inertia = 0;
        for (int j = 0; j < K; j++) {
            double[] centre = result.centres()[j];
            List<double[]> segment = members(scaled, result.labels(), j);
            System.out.println("segment" + j + "_size " + segment.size());
            for (int d = 0; d < DIM; d++) {
                double value = Math.expm1(centre[d] * std[d] + mean[d]);
                System.out.println("segment" + j + "_" + FEATURES[d] + " " + value);
            }
            inertia += segment.stream().mapToDouble(p -> squaredDistance(p, centre)).sum();
        }
        System.out.println("inertia " + inertia);
        System.out.println("silhouette " + silhouette(scaled, result.labels()));
    }
}
