import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.IntStream;

public class Port {
    static final String[] ASSETS = {"equity", "bonds", "property", "gold", "credit"};
    static final int HALF_LIFE = 24;
    static final double SHRINKAGE = 0.2;
    static final double CASH_RATE = 0.02;

    static double dot(double[] a, double[] b) {
        double sum = 0;
        for (int i = 0; i < a.length; i++) sum += a[i] * b[i];
        return sum;
    }

    static double[] times(double[][] matrix, double[] vector) {
        return Arrays.stream(matrix).mapToDouble(row -> dot(row, vector)).toArray();
    }

    static double[] normalize(double[] values) {
        double total = Arrays.stream(values).sum();
        return Arrays.stream(values).map(v -> v / total).toArray();
    }

    /** Solves a symmetric positive definite system by Cholesky factorization. */
    static double[] solve(double[][] a, double[] b) {
        int n = b.length;
        double[][] l = new double[n][n];
        for (int i = 0; i < n; i++) {
            for (int j = 0; j <= i; j++) {
                double s = a[i][j];
                for (int k = 0; k < j; k++) s -= l[i][k] * l[j][k];
                l[i][j] = i == j ? Math.sqrt(s) : s / l[j][j];
            }
        }
        double[] x = b.clone();
        for (int i = 0; i < n; i++) {
            for (int k = 0; k < i; k++) x[i] -= l[i][k] * x[k];
            x[i] /= l[i][i];
        }
        for (int i = n - 1; i >= 0; i--) {
            for (int k = i + 1; k < n; k++) x[i] -= l[k][i] * x[k];
            x[i] /= l[i][i];
        }
        return x;
    }

    static double percentile(double[] values, double percent) {
        double[] sorted = Arrays.stream(values).sorted().toArray();
        double position = percent / 100 * (sorted.length - 1);
        int below = (int) position;
        int above = Math.min(below + 1, sorted.length - 1);
        return sorted[below] + (position - below) * (sorted[above] - sorted[below]);
    }

    static double[][] covariance(double[][] returns) {
        int months = returns.length, n = ASSETS.length;
        double[] recency = normalize(IntStream.range(0, months)
                .mapToDouble(t -> Math.pow(0.5, (double) (months - 1 - t) / HALF_LIFE)).toArray());
        double[] mean = new double[n];
        for (int t = 0; t < months; t++) {
            for (int i = 0; i < n; i++) mean[i] += recency[t] * returns[t][i];
        }
        double[][] cov = new double[n][n];
        for (int i = 0; i < n; i++) {
            for (int j = 0; j <= i; j++) {
                double sum = 0;
                for (int t = 0; t < months; t++) {
                    sum += recency[t] * (returns[t][i] - mean[i]) * (returns[t][j] - mean[j]);
                }
                cov[i][j] = cov[j][i] = 12 * sum * (i == j ? 1 : 1 - SHRINKAGE);
            }
        }
        return cov;
    }

    public static void main(String[] args) throws IOException {
        double[][] prices = Files.readAllLines(Path.of("month_end_prices.csv")).stream().skip(1)
                .map(line -> Arrays.stream(line.split(",")).mapToDouble(Double::parseDouble).toArray())
                .toArray(double[][]::new);
        int months = prices.length - 1, n = ASSETS.length;
        double[][] returns = new double[months][n];
        for (int t = 0; t < months; t++) {
            for (int i = 0; i < n; i++) returns[t][i] = prices[t + 1][i] / prices[t][i] - 1;
        }

        double[][] cov = covariance(returns);
        double[] ones = new double[n];
        Arrays.fill(ones, 1);
        double[] weights = normalize(solve(cov, ones));
        double volatility = Math.sqrt(dot(weights, times(cov, weights)));
        double[] assetVolatility = IntStream.range(0, n).mapToDouble(i -> Math.sqrt(cov[i][i])).toArray();

        double[] portfolio = times(returns, weights);
        double wealth = 1, peak = 1, maxDrawdown = 0;
        for (double r : portfolio) {
            wealth *= 1 + r;
            peak = Math.max(peak, wealth);
            maxDrawdown = Math.max(maxDrawdown, 1 - wealth / peak);
        }
        double cutoff = percentile(portfolio, 10);
        double mean = Arrays.stream(portfolio).average().orElseThrow();
        double sd = Math.sqrt(Arrays.stream(portfolio).map(r -> (r - mean) * (r - mean)).sum() / (months - 1));

        for (int i = 0; i < n; i++) {
            System.out.println("weight_" + ASSETS[i] + " " + weights[i]);
            System.out.println("vol_" + ASSETS[i] + " " + assetVolatility[i]);
        }
        System.out.println("volatility " + volatility);
        System.out.println("diversification " + dot(weights, assetVolatility) / volatility);
        System.out.println("annual_growth " + (Math.pow(wealth, 12.0 / months) - 1));
        System.out.println("sharpe " + Math.sqrt(12) * (mean - CASH_RATE / 12) / sd);
        System.out.println("max_drawdown " + maxDrawdown);
        System.out.println("var_90 " + -cutoff);
        System.out.println("shortfall_90 "
                + -Arrays.stream(portfolio).filter(r -> r <= cutoff).average().orElseThrow());
    }
}
