import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.IntStream;

public class Port {
    private static final int TRADING_DAYS = 252;
    private static final double Z_99 = 2.3263478740408408;
    private static final double DECAY = 0.94;
    private static final String[] NAMES = {"equity", "credit", "bonds", "gold"};
    private static final double[] WEIGHTS = {0.45, 0.2, 0.25, 0.1};

    static double mean(double[] values) {
        return Arrays.stream(values).average().orElseThrow();
    }

    static double dot(double[] a, double[] b) {
        return IntStream.range(0, a.length).mapToDouble(i -> a[i] * b[i]).sum();
    }

    static double covariance(double[] a, double[] b) {
        double meanA = mean(a);
        double meanB = mean(b);
        double sum = 0;
        for (int i = 0; i < a.length; i++) {
            sum += (a[i] - meanA) * (b[i] - meanB);
        }
        return sum / (a.length - 1);
    }

    static double percentile(double[] values, double percent) {
        double[] sorted = Arrays.stream(values).sorted().toArray();
        double rank = percent / 100 * (sorted.length - 1);
        int below = (int) rank;
        return sorted[below] + (rank - below) * (sorted[below + 1] - sorted[below]);
    }

    public static void main(String[] args) throws IOException {
        double[][] prices = Files.readAllLines(Path.of("prices.csv")).stream()
                .skip(1)
                .map(row -> Arrays.stream(row.split(",")).mapToDouble(Double::parseDouble).toArray())
                .toArray(double[][]::new);
        int days = prices.length - 1;
        int assets = NAMES.length;

        double[][] returns = new double[assets][days];
        double[] daily = new double[days];
        for (int a = 0; a < assets; a++) {
            for (int d = 0; d < days; d++) {
                returns[a][d] = Math.log(prices[d + 1][a] / prices[d][a]);
                daily[d] += WEIGHTS[a] * returns[a][d];
            }
        }

        double[][] cov = new double[assets][assets];
        double[] marginal = new double[assets];
        for (int a = 0; a < assets; a++) {
            for (int b = 0; b < assets; b++) {
                cov[a][b] = covariance(returns[a], returns[b]);
            }
            marginal[a] = dot(cov[a], WEIGHTS);
        }
        double variance = dot(WEIGHTS, marginal);
        double sigma = Math.sqrt(variance);

        double cutoff = percentile(daily, 5);
        double shortfall = -mean(Arrays.stream(daily).filter(r -> r <= cutoff).toArray());

        double weighted = 0, weightSum = 0, wealth = 1, peak = 0, maxDrawdown = 0;
        for (int d = 0; d < days; d++) {
            double weight = Math.pow(DECAY, days - 1 - d);
            weighted += weight * daily[d] * daily[d];
            weightSum += weight;
            wealth *= Math.exp(daily[d]);
            peak = Math.max(peak, wealth);
            maxDrawdown = Math.max(maxDrawdown, 1 - wealth / peak);
        }

        for (int a = 0; a < assets; a++) {
            System.out.println("vol_" + NAMES[a] + " " + Math.sqrt(cov[a][a] * TRADING_DAYS));
            System.out.println("risk_share_" + NAMES[a] + " " + WEIGHTS[a] * marginal[a] / variance);
        }
        System.out.println("annual_vol " + sigma * Math.sqrt(TRADING_DAYS));
        System.out.println("parametric_var " + (Z_99 * sigma - mean(daily)));
        System.out.println("historical_var " + -cutoff);
        System.out.println("expected_shortfall " + shortfall);
        System.out.println("ewma_vol " + Math.sqrt(weighted / weightSum));
        System.out.println("max_drawdown " + maxDrawdown);
        System.out.println("sharpe " + mean(daily) / sigma * Math.sqrt(TRADING_DAYS));
    }
}
