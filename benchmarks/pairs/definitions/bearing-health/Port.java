import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Locale;

public class Port {
    static final String[] SENSORS = {"drive_end", "fan_end", "gearbox", "idler"};

    static double powerSum(double[] xs, int power) {
        return Arrays.stream(xs).map(x -> Math.pow(x, power)).sum();
    }

    static double skewness(double[] centred) {
        double n = centred.length;
        double variance = powerSum(centred, 2) / (n - 1);
        return n / ((n - 1) * (n - 2)) * powerSum(centred, 3) / Math.pow(variance, 1.5);
    }

    static double kurtosis(double[] centred) {
        double n = centred.length;
        double variance = powerSum(centred, 2) / (n - 1);
        double scale = n * (n + 1) / ((n - 1) * (n - 2) * (n - 3));
        return scale * powerSum(centred, 4) / (variance * variance) - 3 * (n - 1) * (n - 1) / ((n - 2) * (n - 3));
    }

    static void show(String sensor, String label, double value) {
        System.out.printf(Locale.ROOT, "%s.%s = %.8f%n", sensor, label, value);
    }

    public static void main(String[] args) throws Exception {
        var rows = Files.readAllLines(Path.of("data.csv")).stream().skip(1).map(l -> l.split(",")).toList();
        for (int i = 0; i < SENSORS.length; i++) {
            int column = i;
            double[] signal = rows.stream().mapToDouble(row -> Double.parseDouble(row[column])).toArray();
            double mean = Arrays.stream(signal).average().orElseThrow();
            double[] centred = Arrays.stream(signal).map(x -> x - mean).toArray();
            double rms = Math.sqrt(powerSum(centred, 2) / centred.length);
            show(SENSORS[i], "rms", rms);
            show(SENSORS[i], "crest", Arrays.stream(centred).map(Math::abs).max().orElseThrow() / rms);
            show(SENSORS[i], "skew", skewness(centred));
            show(SENSORS[i], "kurtosis", kurtosis(centred));
        }
    }
}
