import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/** Hydraulic model of a building emptying through doors and one stair. */
public class Port {
    static final double TICK = 2.0;
    static final double LANDING_AREA = 11.0;
    static final double BOUNDARY_LAYER = 0.3;

    record Floor(int people, double doorWidth, double walk, int delay) {
        int startTick() {
            double walking = walk / speed(people / 140.0, 1.4);
            return (int) Math.ceil((delay + walking) / TICK);
        }

        double doorFlow(double density) {
            return 1.3 * (doorWidth - BOUNDARY_LAYER) * TICK * Math.max(0, 1 - density / 2.8);
        }
    }

    record Building(String name, double stairWidth, Floor... floors) {}
    record Outcome(double seconds, double meanTime, double peakDensity, double remaining) {}

    static final List<Building> BUILDINGS = List.of(
        new Building("office", 1.4, new Floor(85, 0.9, 28, 45), new Floor(120, 1.1, 35, 65), new Floor(64, 0.85, 22, 25), new Floor(97, 0.9, 40, 90)),
        new Building("school", 1.8, new Floor(150, 1.5, 18, 15), new Floor(180, 1.6, 25, 25), new Floor(110, 1.2, 30, 35)),
        new Building("flats", 1.1, new Floor(22, 0.8, 12, 125), new Floor(30, 0.8, 15, 85), new Floor(18, 0.8, 9, 145), new Floor(26, 0.8, 14, 105)));

    static double speed(double density, double k) {
        return k * (1 - 0.266 * Math.min(Math.max(density, 0.54), 3.2));
    }

    static Outcome evacuate(Building building) {
        Floor[] floors = building.floors();
        double[] waiting = Arrays.stream(floors).mapToDouble(Floor::people).toArray();
        double[] stair = new double[floors.length];
        double everyone = Arrays.stream(waiting).sum();
        double out = 0, exposure = 0, crush = 0;
        int tick = 0;
        for (; out < 0.98 * everyone && tick < 2000; tick++) {
            double[] before = stair.clone();
            for (int i = 0; i < floors.length; i++) {
                double density = before[i] / LANDING_AREA;
                crush = Math.max(crush, density);
                double down = density * speed(density, 1.08) * (building.stairWidth() - BOUNDARY_LAYER) * TICK;
                if (i == 0) {
                    out += down;
                } else {
                    down *= Math.max(0, 1 - before[i - 1] / (3.5 * LANDING_AREA));
                    stair[i - 1] += down;
                }
                boolean moving = tick >= floors[i].startTick();
                double entering = moving ? Math.min(waiting[i], floors[i].doorFlow(density)) : 0;
                waiting[i] -= entering;
                stair[i] += entering - down;
            }
            exposure += (everyone - out) * TICK;
        }
        return new Outcome(tick * TICK, exposure / everyone, crush, everyone - out);
    }

    public static void main(String[] args) {
        Locale.setDefault(Locale.ROOT);
        for (Building building : BUILDINGS) {
            Outcome outcome = evacuate(building);
            System.out.printf("%s clear_time %.8f%n", building.name(), outcome.seconds());
            System.out.printf("%s mean_time %.8f%n", building.name(), outcome.meanTime());
            System.out.printf("%s peak_density %.10f%n", building.name(), outcome.peakDensity());
            System.out.printf("%s remaining %.10f%n", building.name(), outcome.remaining());
        }
    }
}
