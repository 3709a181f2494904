import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** Splits a field into management zones by k-means on soil samples. */
public class Port {
    static final int ZONES = 4;
    static final String[] FEATURES = {"ph", "organic", "clay", "phosphorus"};

    record Cluster(double[] centre, List<double[]> members) {
        Cluster(double[] centre) {
            this(centre.clone(), new ArrayList<>());
        }

        double totalDistance(double[] p) {
            return members.stream().mapToDouble(m -> distance(m, p)).sum();
        }
    }

    static double squaredDistance(double[] a, double[] b) {
        double sum = 0;
        for (int i = 0; i < a.length; i++) {
            sum += (a[i] - b[i]) * (a[i] - b[i]);
        }
        return sum;
    }

    static double distance(double[] a, double[] b) {
        return Math.sqrt(squaredDistance(a, b));
    }

    static double[] centroid(List<double[]> points) {
        return IntStream.range(0, FEATURES.length)
                .mapToDouble(j -> points.stream().mapToDouble(p -> p[j]).average().orElseThrow())
                .toArray();
    }

    static Cluster closest(List<Cluster> clusters, double[] p) {
        return Collections.min(clusters, Comparator.comparingDouble(c -> squaredDistance(c.centre(), p)));
    }

    static List<Cluster> kmeans(List<double[]> points, int k) {
        List<Cluster> clusters = new ArrayList<>(List.of(new Cluster(points.get(0))));
        while (clusters.size() < k) {
            clusters.add(new Cluster(Collections.max(points,
                    Comparator.comparingDouble(p -> squaredDistance(p, closest(clusters, p).centre())))));
        }
        for (int pass = 0; pass < 100; pass++) {
            clusters.forEach(c -> c.members().clear());
            points.forEach(p -> closest(clusters, p).members().add(p));
            double shift = 0;
            for (Cluster c : clusters) {
                double[] updated = centroid(c.members());
                for (int j = 0; j < updated.length; j++) {
                    shift = Math.max(shift, Math.abs(updated[j] - c.centre()[j]));
                    c.centre()[j] = updated[j];
                }
            }
            if (shift < 1e-8) {
                break;
            }
        }
        return clusters;
    }

    static double silhouette(List<Cluster> clusters) {
        return clusters.stream().flatMapToDouble(own -> own.members().stream().mapToDouble(p -> {
            double within = own.totalDistance(p) / (own.members().size() - 1);
            double nearest = clusters.stream()
                    .filter(c -> c != own)
                    .mapToDouble(c -> c.totalDistance(p) / c.members().size())
                    .min().orElseThrow();
            return (nearest - within) / Math.max(nearest, within);
        })).average().orElseThrow();
    }

    public static void main(String[] args) throws IOException {
        List<double[]> samples = Files.readAllLines(Path.of("samples.csv")).stream().skip(1)
                .map(line -> Arrays.stream(line.split(",")).mapToDouble(Double::parseDouble).toArray())
                .toList();
        double[] mean = centroid(samples);
        double[] spread = new double[mean.length];
        Arrays.setAll(spread, j -> Math.sqrt(
                samples.stream().mapToDouble(s -> Math.pow(s[j] - mean[j], 2)).sum() / samples.size()));
        List<double[]> scaled = samples.stream()
                .map(s -> IntStream.range(0, s.length).mapToDouble(j -> (s[j] - mean[j]) / spread[j]).toArray())
                .toList();

        List<Cluster> zones = kmeans(scaled, ZONES);
        double inertia = 0;
        for (int z = 0; z < zones.size(); z++) {
            Cluster zone = zones.get(z);
            System.out.println("zone" + z + "_samples " + zone.members().size());
            for (int j = 0; j < FEATURES.length; j++) {
                System.out.println("zone" + z + "_" + FEATURES[j] + " " + (zone.centre()[j] * spread[j] + mean[j]));
            }
            inertia += zone.members().stream().mapToDouble(p -> squaredDistance(p, zone.centre())).sum();
        }
        System.out.println("inertia " + inertia);
        System.out.println("silhouette " + silhouette(zones));
    }
}
