import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Rainflow counting and Miner damage for a crane hook's stress record. */
public class Port {
    private static final int[] STRESS = {
        12, 48, 95, 95, -31, 64, 20, 143, 171, -88, -40, -67, 55, 31, 118, -15, 77, -15, 160, 102,
        131, -109, -52, 38, 9, 186, 44, 91, -73, -73, 26, -24, 149, 60, 83, -46, 107, 5,
    };
    private static final double ULTIMATE = 620.0;
    private static final double KNEE_RANGE = 84.0;
    private static final double KNEE_CYCLES = 5e6;
    private static final int BIN_WIDTH = 50;
    private static final int RECORDS_PER_YEAR = 14 * 250;

    record Cycle(int range, double mean, int halves) {
        static Cycle between(int from, int to, int halves) {
            return new Cycle(Math.abs(to - from), (from + to) / 2.0, halves);
        }

        double endurance() {
            double corrected = range / (1 - Math.max(mean, 0.0) / ULTIMATE);
            int slope = corrected >= KNEE_RANGE ? 3 : 5;
            return KNEE_CYCLES * Math.pow(KNEE_RANGE / corrected, slope);
        }

        double damage() {
            return 0.5 * halves / endurance();
        }
    }

    static List<Integer> reversals(int[] series) {
        List<Integer> points = new ArrayList<>(List.of(series[0]));
        int direction = 0;
        for (int i = 1; i < series.length; i++) {
            int step = Integer.signum(series[i] - series[i - 1]);
            if (step == 0) {
                continue;
            }
            if (step == direction) {
                points.set(points.size() - 1, series[i]);
            } else {
                points.add(series[i]);
            }
            direction = step;
        }
        return points;
    }

    static List<Cycle> rainflow(List<Integer> points) {
        List<Cycle> cycles = new ArrayList<>();
        List<Integer> stack = new ArrayList<>();
        for (int point : points) {
            stack.add(point);
            while (stack.size() >= 3) {
                int size = stack.size();
                int older = stack.get(size - 3);
                int newer = stack.get(size - 2);
                if (Math.abs(point - newer) < Math.abs(newer - older)) {
                    break;
                }
                if (size == 3) {
                    cycles.add(Cycle.between(older, newer, 1));
                    stack.remove(0);
                } else {
                    cycles.add(Cycle.between(older, newer, 2));
                    stack.subList(size - 3, size - 1).clear();
                }
            }
        }
        for (int i = 1; i < stack.size(); i++) {
            cycles.add(Cycle.between(stack.get(i - 1), stack.get(i), 1));
        }
        return cycles;
    }

    static Map<Integer, Integer> histogram(List<Cycle> cycles) {
        Map<Integer, Integer> bins = new HashMap<>();
        for (Cycle cycle : cycles) {
            bins.merge(cycle.range() / BIN_WIDTH * BIN_WIDTH, cycle.halves(), Integer::sum);
        }
        return bins;
    }

    static double equivalentRange(List<Cycle> cycles) {
        double cubes = cycles.stream().mapToDouble(c -> c.halves() * Math.pow(c.range(), 3)).sum();
        int halves = cycles.stream().mapToInt(Cycle::halves).sum();
        return Math.cbrt(cubes / halves);
    }

    public static void main(String[] args) {
        List<Integer> points = reversals(STRESS);
        List<Cycle> cycles = rainflow(points);
        System.out.println("reversals: " + points.size());
        System.out.println("closed cycles: " + cycles.stream().filter(c -> c.halves() == 2).count());

        Map<Integer, Integer> bins = histogram(cycles);
        for (int low = 0; low < 300; low += BIN_WIDTH) {
            System.out.printf("half cycles from %d MPa: %d%n", low, bins.getOrDefault(low, 0));
        }

        double damage = cycles.stream().mapToDouble(Cycle::damage).sum();
        System.out.printf("equivalent range: %.9f%n", equivalentRange(cycles));
        System.out.printf("damage ppm: %.10f%n", damage * 1e6);
        System.out.printf("life in years: %.10f%n", 1 / (damage * RECORDS_PER_YEAR));
    }
}
