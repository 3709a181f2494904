import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;

/** Compares the dissolution profiles of tablet batches with that of the branded product. */
public class Port {
    private static final int[] MINUTES = {5, 10, 15, 20, 30, 45, 60};
    private static final int VESSEL_ML = 900;
    private static final int SAMPLE_ML = 10;
    private static final int LABEL_MG = 250;

    record FitFactors(double difference, double similarity) {}

    static final class Profile {
        private final String name;
        private final double[] percent;

        Profile(String name, double... mgPerMl) {
            this.name = name;
            this.percent = new double[mgPerMl.length];
            double removedMg = 0;
            for (int i = 0; i < mgPerMl.length; i++) {
                percent[i] = 100 * (mgPerMl[i] * VESSEL_ML + removedMg) / LABEL_MG;
                removedMg += mgPerMl[i] * SAMPLE_ML;
            }
        }

        double finalRelease() {
            return percent[percent.length - 1];
        }

        FitFactors against(Profile brand) {
            int plateau = IntStream.range(0, percent.length)
                    .filter(i -> brand.percent[i] > 85)
                    .findFirst()
                    .orElseThrow();
            double absolute = 0;
            double squared = 0;
            double brandTotal = 0;
            for (int i = 0; i <= plateau; i++) {
                double gap = brand.percent[i] - percent[i];
                absolute += Math.abs(gap);
                squared += gap * gap;
                brandTotal += brand.percent[i];
            }
            double similarity = 50 * Math.log10(100 / Math.sqrt(1 + squared / (plateau + 1)));
            return new FitFactors(100 * absolute / brandTotal, similarity);
        }

        private int minutesBefore(int i) {
            return i == 0 ? 0 : MINUTES[i - 1];
        }

        private double percentBefore(int i) {
            return i == 0 ? 0 : percent[i - 1];
        }

        double efficiency() {
            double area = 0;
            for (int i = 0; i < percent.length; i++) {
                area += (MINUTES[i] - minutesBefore(i)) * (percent[i] + percentBefore(i)) / 2;
            }
            return area / MINUTES[MINUTES.length - 1];
        }

        double meanTime() {
            double moment = 0;
            for (int i = 0; i < percent.length; i++) {
                double midpoint = (MINUTES[i] + minutesBefore(i)) / 2.0;
                moment += midpoint * (percent[i] - percentBefore(i));
            }
            return moment / finalRelease();
        }

        double timeTo(double target) {
            for (int i = 1; i < percent.length; i++) {
                if (percent[i] >= target) {
                    double share = (target - percent[i - 1]) / (percent[i] - percent[i - 1]);
                    return MINUTES[i - 1] + share * (MINUTES[i] - MINUTES[i - 1]);
                }
            }
            return MINUTES[MINUTES.length - 1];
        }

        void print(String label, double value) {
            System.out.printf(Locale.ROOT, "%s %s: %.9f%n", name, label, value);
        }
    }

    public static void main(String[] args) {
        var brand = new Profile("brand", 0.058, 0.112, 0.157, 0.190, 0.231, 0.252, 0.257);
        var batches = List.of(
                new Profile("pilot", 0.049, 0.101, 0.143, 0.178, 0.222, 0.247, 0.254),
                new Profile("coated", 0.021, 0.060, 0.104, 0.141, 0.196, 0.236, 0.250),
                new Profile("milled", 0.087, 0.151, 0.194, 0.220, 0.245, 0.255, 0.256));

        for (Profile batch : batches) {
            FitFactors fit = batch.against(brand);
            batch.print("final release", batch.finalRelease());
            batch.print("difference", fit.difference());
            batch.print("similarity", fit.similarity());
            batch.print("efficiency", batch.efficiency());
            batch.print("mean time", batch.meanTime());
            batch.print("time to target", batch.timeTo(80));
        }
    }
}
