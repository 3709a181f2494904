import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** Jacketed batch reactor with the exothermic reactions A -> B -> C, integrated by RK4. */
public class Port {
    static final double GAS_CONSTANT = 8.314;
    static final double HEAT_CAPACITY = 3900.0;
    static final double COOLING = 0.004;
    static final double STEP = 5.0;
    static final int STEPS = 720;
    static final double[] JACKET_TIMES = {0, 600, 1800, 3600};
    static final double[] JACKET_TEMPS = {300, 335, 330, 305};
    static final Reaction FIRST = new Reaction(4.0e6, 61_000, 72_000);
    static final Reaction SECOND = new Reaction(9.0e8, 80_000, 45_000);

    record Reaction(double prefactor, double activation, double heat) {
        double rate(double concentration, double temperature) {
            return prefactor * Math.exp(-activation / (GAS_CONSTANT * temperature)) * concentration;
        }
    }

    record State(double a, double b, double c, double temperature) {
        State plus(double h, State d) {
            return new State(a + h * d.a, b + h * d.b, c + h * d.c, temperature + h * d.temperature);
        }
    }

    static double jacket(double t) {
        for (int i = 1; i < JACKET_TIMES.length; i++) {
            if (t <= JACKET_TIMES[i]) {
                double f = (t - JACKET_TIMES[i - 1]) / (JACKET_TIMES[i] - JACKET_TIMES[i - 1]);
                return JACKET_TEMPS[i - 1] + f * (JACKET_TEMPS[i] - JACKET_TEMPS[i - 1]);
            }
        }
        return JACKET_TEMPS[JACKET_TEMPS.length - 1];
    }

    static State derivative(double t, State s) {
        double r1 = FIRST.rate(s.a(), s.temperature());
        double r2 = SECOND.rate(s.b(), s.temperature());
        double warming = (FIRST.heat() * r1 + SECOND.heat() * r2) / HEAT_CAPACITY
                - COOLING * (s.temperature() - jacket(t));
        return new State(-r1, r1 - r2, r2, warming);
    }

    static State rk4(double t, State s, double h) {
        State k1 = derivative(t, s);
        State k2 = derivative(t + h / 2, s.plus(h / 2, k1));
        State k3 = derivative(t + h / 2, s.plus(h / 2, k2));
        State k4 = derivative(t + h, s.plus(h, k3));
        return s.plus(h / 6, k1.plus(2, k2).plus(2, k3).plus(1, k4));
    }

    public static void main(String[] args) {
        List<State> history = new ArrayList<>(List.of(new State(2.2, 0, 0, 298.15)));
        for (int i = 0; i < STEPS; i++) {
            history.add(rk4(i * STEP, history.get(i), STEP));
        }

        for (int i = 120; i <= STEPS; i += 120) {
            int minute = (int) (i * STEP / 60);
            State s = history.get(i);
            System.out.println("a_" + minute + "min " + s.a());
            System.out.println("b_" + minute + "min " + s.b());
            System.out.println("temperature_" + minute + "min " + s.temperature());
        }

        State best = Collections.max(history, Comparator.comparingDouble(State::b));
        System.out.println("best_stop_s " + history.indexOf(best) * STEP);
        System.out.println("best_yield " + best.b() / history.get(0).a());
        System.out.println("selectivity " + best.b() / (best.b() + best.c()));
        System.out.println("peak_temperature "
                + history.stream().mapToDouble(State::temperature).max().orElseThrow());

        double[] duty = IntStream.rangeClosed(0, STEPS)
                .mapToDouble(i -> COOLING * HEAT_CAPACITY * (history.get(i).temperature() - jacket(i * STEP)))
                .toArray();
        double removed = IntStream.range(0, STEPS)
                .mapToDouble(i -> 0.5 * STEP * (duty[i] + duty[i + 1]))
                .sum();
        System.out.println("heat_removed_kj_per_l " + removed / 1000);
    }
}
