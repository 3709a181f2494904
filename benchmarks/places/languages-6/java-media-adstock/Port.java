import java.util.Arrays;
import java.util.Locale;
import java.util.stream.IntStream;

/** Advertising carry-over, saturation and the return on each medium. */
public class Port {
    private static final int MAX_LAG = 5;
    private static final int WEEKS = 10;
    private static final double BASE_SALES = 340.0;

    enum Medium {
        TV(0.72, 1.0, 46.0, 1.8, 210.0, 80, 95, 0, 0, 60, 75, 0, 0, 110, 40),
        RADIO(0.45, 0.0, 14.0, 1.3, 52.0, 12, 12, 18, 25, 0, 0, 9, 16, 22, 10),
        POSTERS(0.81, 2.0, 21.0, 2.2, 64.0, 0, 30, 30, 30, 0, 0, 24, 24, 0, 15);

        private final double retention, peak, half, shape, ceiling;
        private final double[] spend;

        Medium(double retention, double peak, double half, double shape, double ceiling, double... spend) {
            this.retention = retention;
            this.peak = peak;
            this.half = half;
            this.shape = shape;
            this.ceiling = ceiling;
            this.spend = spend;
        }

        double[] lagWeights() {
            double[] raw = IntStream.rangeClosed(0, MAX_LAG)
                    .mapToDouble(lag -> Math.pow(retention, Math.pow(lag - peak, 2)))
                    .toArray();
            double total = Arrays.stream(raw).sum();
            return Arrays.stream(raw).map(w -> w / total).toArray();
        }

        double meanLag() {
            double[] weights = lagWeights();
            return IntStream.range(0, weights.length).mapToDouble(lag -> lag * weights[lag]).sum();
        }

        double saturate(double level) {
            double power = Math.pow(level, shape);
            return power / (power + Math.pow(half, shape));
        }

        double uplift(double scale) {
            double[] stock = adstock(Arrays.stream(spend).map(s -> s * scale).toArray(), lagWeights());
            double sales = 0;
            for (int week = 0; week < stock.length; week++) {
                sales += ceiling * saturate(stock[week]) * season(week);
            }
            return sales;
        }

        double cost() {
            return Arrays.stream(spend).sum();
        }
    }

    static double[] adstock(double[] spend, double[] weights) {
        double[] stock = new double[spend.length];
        for (int week = 0; week < spend.length; week++) {
            for (int lag = 0; lag <= week && lag < weights.length; lag++) {
                stock[week] += weights[lag] * spend[week - lag];
            }
        }
        return stock;
    }

    static double season(int week) {
        return 1 + 0.15 * Math.sin(2 * Math.PI * (week + 3) / 52);
    }

    private static void print(String label, double value) {
        System.out.printf(Locale.ROOT, "%s: %.11f%n", label, value);
    }

    public static void main(String[] args) {
        double driven = 0;
        for (Medium medium : Medium.values()) {
            String name = medium.name().toLowerCase(Locale.ROOT);
            double gain = medium.uplift(1.0);
            double marginal = (medium.uplift(1.05) - gain) / (0.05 * medium.cost());
            driven += gain;
            print(name + " mean lag", medium.meanLag());
            print(name + " uplift", gain);
            print(name + " return", gain / medium.cost());
            print(name + " marginal return", marginal);
        }
        double base = IntStream.range(0, WEEKS).mapToDouble(w -> BASE_SALES * season(w)).sum();
        print("media share of sales", driven / (base + driven));
    }
}
