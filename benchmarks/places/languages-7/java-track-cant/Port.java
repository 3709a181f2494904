import java.util.List;
import java.util.Locale;
import java.util.stream.LongStream;

/** Cant, permitted speed and transition geometry for the curves of a railway line. */
public class Port {
    private static final double GRAVITY = 9.80665;
    private static final double RAIL_CENTRES_MM = 1502.0;
    private static final double MAX_CANT = 150.0;
    private static final double MAX_DEFICIENCY = 110.0;
    private static final double MAX_EXCESS = 70.0;

    record Curve(String name, double radius, double passengerKmh, double freightKmh) {
        double equilibriumCant(double kmh) {
            double v = metresPerSecond(kmh);
            return RAIL_CENTRES_MM * v * v / (GRAVITY * radius);
        }

        int appliedCant() {
            double wanted = 0.67 * equilibriumCant(passengerKmh);
            double ceiling = Math.min(MAX_CANT, equilibriumCant(freightKmh) + MAX_EXCESS);
            return 5 * (int) Math.floor(Math.min(wanted, ceiling) / 5);
        }

        double deficiency() {
            return equilibriumCant(passengerKmh) - appliedCant();
        }

        double permittedSpeed() {
            return 3.6 * Math.sqrt((appliedCant() + MAX_DEFICIENCY) * GRAVITY * radius / RAIL_CENTRES_MM);
        }

        double transitionLength() {
            double v = metresPerSecond(passengerKmh);
            int cant = appliedCant();
            double byTwist = 0.4 * cant;
            double byCantRate = cant * v / 55.0;
            double byDeficiencyRate = deficiency() * v / 35.0;
            return Math.max(byTwist, Math.max(byCantRate, byDeficiencyRate));
        }
    }

    record SpiralEnd(double x, double y, double angle) {
        static SpiralEnd of(double radius, double length) {
            double angle = length / (2 * radius);
            double along = 0;
            double across = 0;
            for (int n = 0; n < 5; n++) {
                int sign = n % 2 == 0 ? 1 : -1;
                along += sign * Math.pow(angle, 2 * n) / ((4 * n + 1) * factorial(2 * n));
                across += sign * Math.pow(angle, 2 * n + 1) / ((4 * n + 3) * factorial(2 * n + 1));
            }
            return new SpiralEnd(length * along, length * across, angle);
        }
    }

    private static final List<Curve> CURVES = List.of(
            new Curve("ashby", 1850, 160, 90),
            new Curve("brook", 620, 105, 60),
            new Curve("colne", 2900, 175, 75),
            new Curve("denby", 410, 80, 55));

    private static double metresPerSecond(double kmh) {
        return kmh / 3.6;
    }

    private static long factorial(int n) {
        return LongStream.rangeClosed(1, n).reduce(1, (a, b) -> a * b);
    }

    public static void main(String[] args) {
        Locale.setDefault(Locale.ROOT);
        double total = 0;
        for (Curve curve : CURVES) {
            double length = curve.transitionLength();
            SpiralEnd end = SpiralEnd.of(curve.radius(), length);
            double shift = end.y() - curve.radius() * (1 - Math.cos(end.angle()));
            double tangentRun = end.x() - curve.radius() * Math.sin(end.angle());
            total += 2 * length;
            String name = curve.name();
            System.out.printf("%s cant: %d%n", name, curve.appliedCant());
            System.out.printf("%s deficiency: %.9f%n", name, curve.deficiency());
            System.out.printf("%s permitted speed: %.9f%n", name, curve.permittedSpeed());
            System.out.printf("%s transition: %.9f%n", name, length);
            System.out.printf("%s tangent run: %.9f%n", name, tangentRun);
            System.out.printf("%s shift mm: %.8f%n", name, 1000 * shift);
        }
        System.out.printf("total transition: %.9f%n", total);
    }
}
