import java.util.List;
import java.util.stream.IntStream;

/** A no-claims discount scale for motor insurance, as a Markov chain. */
public class Port {
    record Driver(String name, double claimRate, double share) {}

    private static final double[] LEVELS = {0.45, 0.55, 0.70, 0.85, 1.00, 1.30, 1.75};
    private static final int CLASSES = LEVELS.length;
    private static final int ENTRY = 4;
    private static final int PENALTY = 2;
    private static final double BASE_PREMIUM = 640.0;
    private static final List<Driver> DRIVERS = List.of(
            new Driver("careful", 0.045, 0.50),
            new Driver("average", 0.11, 0.35),
            new Driver("young", 0.27, 0.15));

    static double[][] transitions(double rate) {
        var matrix = new double[CLASSES][CLASSES];
        for (int from = 0; from < CLASSES; from++) {
            double chance = Math.exp(-rate);
            matrix[from][Math.max(from - 1, 0)] += chance;
            for (int claims = 1; claims < 12; claims++) {
                chance *= rate / claims;
                int to = Math.min(from + PENALTY * claims, CLASSES - 1);
                matrix[from][to] += chance;
            }
        }
        return matrix;
    }

    static double[] afterYears(double rate, int years) {
        var matrix = transitions(rate);
        var state = new double[CLASSES];
        state[ENTRY] = 1.0;
        for (int year = 0; year < years; year++) {
            var next = new double[CLASSES];
            for (int from = 0; from < CLASSES; from++) {
                for (int to = 0; to < CLASSES; to++) {
                    next[to] += state[from] * matrix[from][to];
                }
            }
            state = next;
        }
        return state;
    }

    static double meanLevel(double[] state) {
        return IntStream.range(0, CLASSES).mapToDouble(i -> state[i] * LEVELS[i]).sum();
    }

    static double efficiency(double rate) {
        double up = meanLevel(afterYears(rate * 1.01, 80));
        double down = meanLevel(afterYears(rate / 1.01, 80));
        return Math.log(up / down) / (2 * Math.log(1.01));
    }

    static double discountedPremiums(double rate, int horizon) {
        return IntStream.range(0, horizon)
                .mapToDouble(t -> BASE_PREMIUM * meanLevel(afterYears(rate, t)) / Math.pow(1.035, t))
                .sum();
    }

    public static void main(String[] args) {
        double income = 0;
        for (Driver driver : DRIVERS) {
            double[] steady = afterYears(driver.claimRate(), 80);
            double mean = meanLevel(steady);
            double variance = 0;
            for (int i = 0; i < CLASSES; i++) {
                variance += steady[i] * Math.pow(LEVELS[i] - mean, 2);
            }
            income += driver.share() * mean * BASE_PREMIUM;
            System.out.printf("%s mean_level %.10f%n", driver.name(), mean);
            System.out.printf("%s variation %.10f%n", driver.name(), Math.sqrt(variance) / mean);
            System.out.printf("%s efficiency %.12f%n", driver.name(), efficiency(driver.claimRate()));
            System.out.printf("%s ten_year_cost %.7f%n", driver.name(), discountedPremiums(driver.claimRate(), 10));
        }
        System.out.printf("income_per_policy %.8f%n", income);
    }
}
