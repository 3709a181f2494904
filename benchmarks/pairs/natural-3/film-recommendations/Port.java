import java.util.Arrays;
import java.util.function.IntBinaryOperator;

public class Port {
    private static final int RANK = 3;
    private static final double RIDGE = 0.12;
    private static final int SWEEPS = 12;
    private static final int[][] RATINGS = {
        {5, 4, 0, 1, 0, 2, 0, 4},
        {4, 0, 5, 0, 1, 0, 2, 5},
        {0, 2, 1, 5, 4, 0, 4, 0},
        {1, 0, 0, 4, 5, 4, 0, 2},
        {3, 5, 4, 0, 0, 1, 3, 0},
        {0, 1, 0, 3, 4, 5, 5, 0},
        {4, 0, 3, 2, 0, 0, 1, 3},
    };
    private static final double AVERAGE = Arrays.stream(RATINGS)
            .flatMapToInt(Arrays::stream).filter(r -> r > 0).average().orElseThrow();

    static double dot(double[] a, double[] b) {
        double sum = 0;
        for (int i = 0; i < a.length; i++) {
            sum += a[i] * b[i];
        }
        return sum;
    }

    /** Solves a positive definite system, overwriting both arguments. */
    static double[] solve(double[][] a, double[] b) {
        for (int p = 0; p < RANK; p++) {
            for (int r = p + 1; r < RANK; r++) {
                double factor = a[r][p] / a[p][p];
                for (int c = p; c < RANK; c++) {
                    a[r][c] -= factor * a[p][c];
                }
                b[r] -= factor * b[p];
            }
        }
        for (int r = RANK - 1; r >= 0; r--) {
            for (int c = r + 1; c < RANK; c++) {
                b[r] -= a[r][c] * b[c];
            }
            b[r] /= a[r][r];
        }
        return b;
    }

    static void refit(double[][] factors, double[][] fixed, IntBinaryOperator ratingAt) {
        for (int row = 0; row < factors.length; row++) {
            double[][] gram = new double[RANK][RANK];
            double[] rhs = new double[RANK];
            int known = 0;
            for (int other = 0; other < fixed.length; other++) {
                int rating = ratingAt.applyAsInt(row, other);
                if (rating == 0) {
                    continue;
                }
                known++;
                for (int i = 0; i < RANK; i++) {
                    rhs[i] += fixed[other][i] * (rating - AVERAGE);
                    for (int j = 0; j < RANK; j++) {
                        gram[i][j] += fixed[other][i] * fixed[other][j];
                    }
                }
            }
            for (int i = 0; i < RANK; i++) {
                gram[i][i] += RIDGE * known;
            }
            factors[row] = solve(gram, rhs);
        }
    }

    static double rmse(double[][] viewers, double[][] films) {
        double sum = 0;
        int count = 0;
        for (int v = 0; v < viewers.length; v++) {
            for (int f = 0; f < films.length; f++) {
                if (RATINGS[v][f] > 0) {
                    double error = dot(viewers[v], films[f]) + AVERAGE - RATINGS[v][f];
                    sum += error * error;
                    count++;
                }
            }
        }
        return Math.sqrt(sum / count);
    }

    public static void main(String[] args) {
        double[][] viewers = new double[RATINGS.length][RANK];
        double[][] films = new double[RATINGS[0].length][RANK];
        for (int f = 0; f < films.length; f++) {
            for (int k = 0; k < RANK; k++) {
                films[f][k] = 0.5 * Math.cos((f + 1) * (k + 1));
            }
        }
        for (int sweep = 1; sweep <= SWEEPS; sweep++) {
            refit(viewers, films, (v, f) -> RATINGS[v][f]);
            refit(films, viewers, (f, v) -> RATINGS[v][f]);
            if (sweep % 3 == 0) {
                System.out.println("rmse_" + sweep + " " + rmse(viewers, films));
            }
        }
        for (int v = 0; v < viewers.length; v++) {
            int pick = -1;
            double best = Double.NEGATIVE_INFINITY;
            for (int f = 0; f < films.length; f++) {
                double predicted = dot(viewers[v], films[f]) + AVERAGE;
                if (RATINGS[v][f] == 0 && predicted > best) {
                    pick = f;
                    best = predicted;
                }
            }
            System.out.println("viewer_" + v + "_pick " + pick);
            System.out.println("viewer_" + v + "_rating " + best);
        }
        for (int f = 1; f < 4; f++) {
            double norms = Math.sqrt(dot(films[0], films[0]) * dot(films[f], films[f]));
            System.out.println("similarity_0_" + f + " " + dot(films[0], films[f]) / norms);
        }
    }
}
