import java.util.Arrays;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

/** Weighted Arrhenius fit of reaction rates, with influence diagnostics. */
public class Port {
    private static final double GAS_CONSTANT = 8.314462;
    private static final double[] CELSIUS = {12.0, 20.0, 27.5, 35.0, 44.0, 52.5, 61.0, 75.0};
    private static final double[] RATES = {0.0021, 0.0041, 0.0066, 0.0125, 0.0208, 0.0391, 0.0602, 0.1490};
    private static final int[] REPEATS = {2, 3, 5, 4, 4, 3, 2, 1};

    record Line(double slope, double intercept, double centre, double sxx) {
        double at(double x) {
            return intercept + slope * x;
        }
    }

    static double sum(int count, IntToDoubleFunction term) {
        return IntStream.range(0, count).mapToDouble(term).sum();
    }

    static double square(double value) {
        return value * value;
    }

    static double inverseKelvin(double celsius) {
        return 1000 / (celsius + 273.15);
    }

    static Line fit(double[] x, double[] y, int[] weights) {
        int n = x.length;
        int totalWeight = Arrays.stream(weights).sum();
        double meanX = sum(n, i -> weights[i] * x[i]) / totalWeight;
        double meanY = sum(n, i -> weights[i] * y[i]) / totalWeight;
        double sxx = sum(n, i -> weights[i] * square(x[i] - meanX));
        double sxy = sum(n, i -> weights[i] * (x[i] - meanX) * (y[i] - meanY));
        double slope = sxy / sxx;
        return new Line(slope, meanY - slope * meanX, meanX, sxx);
    }

    public static void main(String[] args) {
        double[] x = Arrays.stream(CELSIUS).map(Port::inverseKelvin).toArray();
        double[] y = Arrays.stream(RATES).map(Math::log).toArray();
        int n = x.length;
        Line line = fit(x, y, REPEATS);
        double[] residuals = new double[n];
        Arrays.setAll(residuals, i -> y[i] - line.at(x[i]));
        double variance = sum(n, i -> REPEATS[i] * square(residuals[i])) / (n - 2);
        double jumps = sum(n - 1, i -> square(residuals[i + 1] - residuals[i]));
        double durbinWatson = jumps / sum(n, i -> square(residuals[i]));
        double energy = -line.slope() * GAS_CONSTANT;
        double standardError = Math.sqrt(variance / line.sxx()) * GAS_CONSTANT;

        System.out.printf("activation energy: %.4f%n", energy);
        System.out.printf("standard error: %.4f%n", standardError);
        System.out.printf("log prefactor: %.4f%n", line.intercept());
        System.out.printf("durbin-watson: %.4f%n", durbinWatson);

        int runs = Arrays.stream(REPEATS).sum();
        int influential = 0;
        double largestCook = Double.NEGATIVE_INFINITY;
        for (int i = 0; i < n; i++) {
            double leverage = REPEATS[i] * (1.0 / runs + square(x[i] - line.centre()) / line.sxx());
            double student = residuals[i] * Math.sqrt(REPEATS[i] / (variance * (1 - leverage)));
            double cook = square(student) * leverage / (2 * (1 - leverage));
            if (cook > largestCook) {
                largestCook = cook;
                influential = i;
            }
            System.out.printf("point %d: leverage %.4f student %.4f%n", i, leverage, student);
        }
        System.out.printf("most influential: %d cook %.4f%n", influential, largestCook);

        for (int temperature : new int[] {5, 40, 90}) {
            double rate = Math.exp(line.at(inverseKelvin(temperature)));
            double halfLife = Math.log(2) / rate;
            System.out.printf("half-life at %d C: %.3f%n", temperature, halfLife);
        }
    }
}
