import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

public class Port {
    private static final double[] READINGS = {
        0.3, 1.1, 1.4, 2.6, 3.1, 3.7, 9.8, 5.4, 6.5, 7.0, 8.3, 8.9,
        10.2, 10.9, 6.1, 13.4, 14.1, 15.6, 16.4, 17.9
    };
    private static final double DT = 0.5;
    private static final double ACCEL_NOISE = 0.6;
    private static final double SENSOR_NOISE = 0.35;

    static class Tracker {
        double position = 0.0;
        double velocity = 1.0;
        double[][] cov = {{4.0, 0.0}, {0.0, 2.0}};
        double logLikelihood;

        void predict() {
            double[][] transition = {{1.0, DT}, {0.0, 1.0}};
            double[] push = {DT * DT / 2, DT};
            position += DT * velocity;
            cov = multiply(multiply(transition, cov), transpose(transition));
            for (int i = 0; i < 2; i++) {
                for (int j = 0; j < 2; j++) {
                    cov[i][j] += push[i] * push[j] * ACCEL_NOISE * ACCEL_NOISE;
                }
            }
        }

        /** Returns false when the reading is an outlier. */
        boolean update(double reading) {
            double residual = reading - position;
            double spread = cov[0][0] + SENSOR_NOISE * SENSOR_NOISE;
            double distance = residual * residual / spread;
            if (distance > 9) {
                return false;
            }
            double[] gain = {cov[0][0] / spread, cov[1][0] / spread};
            position += gain[0] * residual;
            velocity += gain[1] * residual;
            double[] topRow = cov[0].clone();
            for (int i = 0; i < 2; i++) {
                for (int j = 0; j < 2; j++) {
                    cov[i][j] -= gain[i] * topRow[j];
                }
            }
            logLikelihood -= 0.5 * (Math.log(2 * Math.PI * spread) + distance);
            return true;
        }

        double correlation() {
            return cov[0][1] / Math.sqrt(cov[0][0] * cov[1][1]);
        }
    }

    static double[][] multiply(double[][] a, double[][] b) {
        double[][] product = new double[2][2];
        for (int i = 0; i < 2; i++) {
            for (int j = 0; j < 2; j++) {
                product[i][j] = a[i][0] * b[0][j] + a[i][1] * b[1][j];
            }
        }
        return product;
    }

    static double[][] transpose(double[][] m) {
        return new double[][] {{m[0][0], m[1][0]}, {m[0][1], m[1][1]}};
    }

    public static void main(String[] args) {
        Locale.setDefault(Locale.ROOT);
        var tracker = new Tracker();
        List<Integer> rejected = new ArrayList<>();
        for (int step = 1; step <= READINGS.length; step++) {
            tracker.predict();
            if (!tracker.update(READINGS[step - 1])) {
                rejected.add(step);
            }
            if (step % 4 == 0) {
                System.out.printf("step %d position %.8f%n", step, tracker.position);
                System.out.printf("step %d velocity %.8f%n", step, tracker.velocity);
            }
        }
        System.out.println("rejected " + rejected);
        System.out.printf("log likelihood %.8f%n", tracker.logLikelihood);
        System.out.printf("correlation %.8f%n", tracker.correlation());
    }
}
