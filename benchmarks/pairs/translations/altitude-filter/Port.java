import java.util.Locale;

// One-dimensional Kalman filter for a barometric altimeter.
public class Port {
    static final double[] READINGS = {312.4, 313.9, 311.7, 315.2, 316.8, 315.9, 318.3, 319.6};

    static class Filter {
        double estimate, variance, drift, noise;

        Filter(double estimate, double variance, double drift, double noise) {
            this.estimate = estimate;
            this.variance = variance;
            drift = drift;
            this.noise = noise;
        }

        double update(double reading) {
            double prior = variance + drift;
            double gain = prior / (prior + noise);
            estimate += gain * (reading - estimate);
            variance = (1 - gain) * prior;
            return gain;
        }
    }

    public static void main(String[] args) {
        Filter altimeter = new Filter(310.0, 25.0, 0.45, 2.3);
        for (int i = 0; i < READINGS.length; i++) {
            double gain = altimeter.update(READINGS[i]);
            System.out.printf(Locale.ROOT, "sample %d altitude %.3f gain %.4f%n",
                    i, altimeter.estimate, gain);
        }
        System.out.printf(Locale.ROOT, "uncertainty %.4f%n", Math.sqrt(altimeter.variance));
    }
}
