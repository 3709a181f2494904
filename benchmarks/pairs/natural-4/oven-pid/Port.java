import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Collections;
import java.util.Deque;
import java.util.List;

/** Compares PID tunings on a curing oven modelled as a first-order lag with dead time. */
public class Port {
    static final double GAIN = 2.6; // degrees C per percent of heater power
    static final double LAG = 185.0;
    static final int DEAD_TIME = 14;
    static final double AMBIENT = 21.5;
    static final double SETPOINT = 160.0;
    static final int DT = 2;
    static final int STEPS = 600;
    static final int DOOR_OPENS = 700;
    static final int DOOR_CLOSES = 760;

    record Tuning(String name, double kp, double ti, double td) {}

    static final class Controller {
        private final Tuning tuning;
        private final double smoothing;
        private double previous = AMBIENT;
        private double integral;
        private double slope;

        Controller(Tuning tuning) {
            this.tuning = tuning;
            this.smoothing = DT / (DT + tuning.td() / 8);
        }

        double update(double measured) {
            double error = SETPOINT - measured;
            slope += smoothing * ((measured - previous) / DT - slope);
            previous = measured;
            double demand = tuning.kp() * (error + integral / tuning.ti() - tuning.td() * slope);
            if (demand > 0 && demand < 100) {
                integral += error * DT;
            }
            return Math.max(0, Math.min(100, demand));
        }
    }

    static final class Oven {
        private static final double POLE = Math.exp(-DT / LAG);
        private final Deque<Double> pipeline =
                new ArrayDeque<>(Collections.nCopies(DEAD_TIME / DT, 0.0));
        private double temperature = AMBIENT;

        double temperature() {
            return temperature;
        }

        void advance(double power, boolean doorOpen) {
            pipeline.addLast(power);
            double target = AMBIENT + GAIN * pipeline.removeFirst() - (doorOpen ? 35.0 : 0.0);
            temperature = POLE * temperature + (1 - POLE) * target;
        }
    }

    static void evaluate(Tuning tuning) {
        var controller = new Controller(tuning);
        var oven = new Oven();
        double[] temps = new double[STEPS];
        double[] powers = new double[STEPS];
        for (int step = 0; step < STEPS; step++) {
            int time = step * DT;
            temps[step] = oven.temperature();
            powers[step] = controller.update(temps[step]);
            oven.advance(powers[step], time >= DOOR_OPENS && time < DOOR_CLOSES);
        }

        double[] errors = Arrays.stream(temps).map(t -> SETPOINT - t).toArray();
        double meanSquare = Arrays.stream(errors).map(e -> e * e).average().orElseThrow();
        print(tuning, "peak", Arrays.stream(temps).max().orElseThrow());
        print(tuning, "door_dip", Arrays.stream(temps, DOOR_OPENS / DT, STEPS).min().orElseThrow());
        print(tuning, "iae", Arrays.stream(errors).map(Math::abs).sum() * DT);
        print(tuning, "rms_error", Math.sqrt(meanSquare));
        print(tuning, "mean_power", Arrays.stream(powers).average().orElseThrow());
        print(tuning, "final", temps[STEPS - 1]);
    }

    static void print(Tuning tuning, String measure, double value) {
        System.out.println(tuning.name() + "_" + measure + " " + value);
    }

    public static void main(String[] args) {
        List.of(
                new Tuning("ziegler", 1.2 * LAG / (GAIN * DEAD_TIME), 2.0 * DEAD_TIME, 0.5 * DEAD_TIME),
                new Tuning("simc", LAG / (2 * GAIN * DEAD_TIME), Math.min(LAG, 8.0 * DEAD_TIME), 0.0),
                new Tuning("gentle", 0.9, 150.0, 5.0))
                .forEach(Port::evaluate);
    }
}
