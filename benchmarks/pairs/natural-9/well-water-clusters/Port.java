import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** Groups wells by their major-ion chemistry with k-means. */
public class Port {
    static final int K = 3;
    static final String[] IONS = {"calcium", "sodium", "chloride", "sulphate"};

    record Cluster(double[] centre, List<double[]> members) {
        double totalDistance(double[] point) {
            return members.stream().mapToDouble(m -> Math.sqrt(squaredDistance(m, point))).sum();
        }
    }

    static double squaredDistance(double[] a, double[] b) {
        double sum = 0;
        for (int d = 0; d < a.length; d++) {
            double diff = a[d] - b[d];
            sum += diff * diff;
        }
        return sum;
    }

    static double[] centroid(List<double[]> points) {
        return IntStream.range(0, IONS.length)
                .mapToDouble(d -> points.stream().mapToDouble(p -> p[d]).average().orElseThrow())
                .toArray();
    }

    static List<Cluster> kMeans(List<double[]> points) {
        List<double[]> centres = new ArrayList<>(List.of(points.get(0)));
        while (centres.size() < K) {
            centres.add(Collections.max(points, Comparator.comparingDouble(
                    p -> centres.stream().mapToDouble(c -> squaredDistance(p, c)).min().orElseThrow())));
        }
        List<Cluster> clusters = List.of();
        for (int round = 0; round < 100; round++) {
            clusters = centres.stream().map(c -> new Cluster(c, new ArrayList<>())).toList();
            for (double[] p : points) {
                Collections.min(clusters, Comparator.comparingDouble(c -> squaredDistance(p, c.centre())))
                        .members().add(p);
            }
            boolean moved = false;
            for (int j = 0; j < K; j++) {
                double[] updated = centroid(clusters.get(j).members());
                moved |= !Arrays.equals(updated, centres.get(j));
                centres.set(j, updated);
            }
            if (!moved) {
                break;
            }
        }
        return clusters;
    }

    static double silhouette(double[] point, Cluster own, List<Cluster> clusters) {
        double within = own.totalDistance(point) / (own.members().size() - 1);
        double nearest = clusters.stream()
                .filter(c -> c != own)
                .mapToDouble(c -> c.totalDistance(point) / c.members().size())
                .min().orElseThrow();
        return (nearest - within) / Math.max(nearest, within);
    }

    public static void main(String[] args) throws IOException {
        List<double[]> logs = Files.readAllLines(Path.of("wells.csv")).stream()
                .skip(1)
                .map(line -> Arrays.stream(line.split(","))
                        .mapToDouble(Double::parseDouble).map(Math::log10).toArray())
                .toList();
        double[] mean = centroid(logs);
        double[] spread = new double[IONS.length];
        Arrays.setAll(spread, d -> Math.sqrt(
                logs.stream().mapToDouble(p -> Math.pow(p[d] - mean[d], 2)).average().orElseThrow()));
        List<double[]> scaled = logs.stream()
                .map(p -> IntStream.range(0, p.length).mapToDouble(d -> (p[d] - mean[d]) / spread[d]).toArray())
                .toList();

        List<Cluster> clusters = kMeans(scaled);
        double inertia = 0;
        double totalScore = 0;
        for (int j = 0; j < K; j++) {
            Cluster cluster = clusters.get(j);
            String prefix = "group" + j + "_";
            System.out.println(prefix + "wells " + cluster.members().size());
            for (int d = 0; d < IONS.length; d++) {
                System.out.println(prefix + IONS[d] + " " + Math.pow(10, cluster.centre()[d] * spread[d] + mean[d]));
            }
            var scores = cluster.members().stream()
                    .mapToDouble(p -> silhouette(p, cluster, clusters)).summaryStatistics();
            System.out.println(prefix + "silhouette " + scores.getAverage());
            totalScore += scores.getSum();
            inertia += cluster.members().stream().mapToDouble(p -> squaredDistance(p, cluster.centre())).sum();
        }
        System.out.println("inertia " + inertia);
        System.out.println("silhouette " + totalScore / scaled.size());
    }
}
