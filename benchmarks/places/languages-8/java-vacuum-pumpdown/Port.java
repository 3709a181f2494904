import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;

public class Port {
    private static final double ATMOSPHERE = 1013.0;
    private static final int STEPS = 60;

    /** Pumping speed in l/s by inlet pressure in mbar. */
    private static final NavigableMap<Double, Double> PUMP_CURVE = new TreeMap<>(Map.of(
            0.001, 0.2,
            0.01, 2.1,
            0.1, 4.6,
            1.0, 5.8,
            30.0, 6.3,
            1100.0, 5.5));

    static double pumpSpeed(double pressure) {
        var below = PUMP_CURVE.floorEntry(pressure);
        var above = PUMP_CURVE.higherEntry(pressure);
        double share = Math.log(pressure / below.getKey()) / Math.log(above.getKey() / below.getKey());
        return below.getValue() + (above.getValue() - below.getValue()) * share;
    }

    record Pipe(double bore, double length) {
        double conductance(double pressure) {
            double viscous = 135 * Math.pow(bore, 4) / length * pressure;
            double blend = (1 + 192 * bore * pressure) / (1 + 237 * bore * pressure);
            double molecular = 12.1 * Math.pow(bore, 3) / (length + 4.0 / 3 * bore);
            return viscous + molecular * blend;
        }
    }

    record Rig(String name, double volume, double area, double leak, List<Pipe> pipes) {
        double effectiveSpeed(double pressure) {
            double resistance = pipes.stream()
                    .mapToDouble(pipe -> 1 / pipe.conductance(pressure / 2))
                    .sum();
            return 1 / (1 / pumpSpeed(pressure) + resistance);
        }

        double gasLoad(double seconds) {
            return leak + 2e-7 * area * Math.pow(3600 / (seconds + 60), 0.7);
        }

        double secondsToReach(double target) {
            double ratio = Math.pow(target / ATMOSPHERE, 1.0 / STEPS);
            double pressure = ATMOSPHERE;
            double elapsed = 0;
            for (int step = 0; step < STEPS; step++) {
                double mid = pressure * Math.sqrt(ratio);
                double net = effectiveSpeed(mid) - gasLoad(elapsed) / mid;
                elapsed -= volume / net * Math.log(ratio);
                pressure *= ratio;
            }
            return elapsed;
        }

        double basePressure(double seconds) {
            double load = gasLoad(seconds);
            double pressure = 0.05;
            for (int i = 0; i < 25; i++) {
                double balance = PUMP_CURVE.firstKey() + load / effectiveSpeed(pressure);
                pressure = Math.sqrt(pressure * balance);
            }
            return pressure;
        }
    }

    public static void main(String[] args) {
        var rigs = List.of(
                new Rig("belljar", 45, 7200, 2e-4, List.of(new Pipe(2.5, 120))),
                new Rig("coater", 160, 31000, 1.5e-3, List.of(new Pipe(4.0, 80), new Pipe(2.5, 45))),
                new Rig("loadlock", 12, 2900, 5e-5,
                        List.of(new Pipe(1.6, 150), new Pipe(2.5, 30), new Pipe(1.0, 8))));
        for (Rig rig : rigs) {
            System.out.printf("%s speed %.10f%n", rig.name(), rig.effectiveSpeed(0.5));
            System.out.printf("%s rough_s %.10f%n", rig.name(), rig.secondsToReach(5.0));
            System.out.printf("%s crossover_s %.10f%n", rig.name(), rig.secondsToReach(0.08));
            System.out.printf("%s base_ubar %.10f%n", rig.name(), 1000 * rig.basePressure(7200));
        }
    }
}
