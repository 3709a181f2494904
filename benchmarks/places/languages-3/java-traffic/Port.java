import java.util.ArrayList;
import java.util.List;

/** Nagel-Schreckenberg traffic on a ring road with one signal. */
public class Port {
    private static final int ROAD = 120;
    private static final int MAX_SPEED = 5;
    private static final int STEPS = 200;
    private static final int WARMUP = 40;
    private static final int SIGNAL = 70;
    private static final int CYCLE = 30;
    private static final int GREEN = 21;

    static final class Lehmer {
        private static final long MODULUS = 2147483647L;
        private long state;

        Lehmer(long seed) {
            state = seed;
        }

        double nextDouble() {
            state = state * 48271 % MODULUS;
            return (double) state / MODULUS;
        }
    }

    static final class Car {
        int cell;
        int speed;

        Car(int cell) {
            this.cell = cell;
        }

        void chooseSpeed(Car leader, boolean red, Lehmer random) {
            int gap = Math.floorMod(leader.cell - cell - 1, ROAD);
            if (red && cell < SIGNAL) {
                gap = Math.min(gap, SIGNAL - cell - 1);
            }
            double dawdle = speed == 0 ? 0.4 : 0.15;
            speed = Math.min(Math.min(speed + 1, MAX_SPEED), gap);
            if (random.nextDouble() < dawdle && speed > 0) {
                speed--;
            }
        }

        boolean advance() {
            int reached = cell + speed;
            cell = reached % ROAD;
            return reached >= ROAD;
        }
    }

    record Summary(double meanSpeed, double standing, int laps, int peak) {}

    static Summary simulate(int count, Lehmer random) {
        List<Car> cars = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            cars.add(new Car(i * ROAD / count));
        }
        int moved = 0;
        int stopped = 0;
        int laps = 0;
        int peak = 0;
        for (int step = 0; step < STEPS; step++) {
            boolean red = step % CYCLE >= GREEN;
            for (int i = 0; i < count; i++) {
                cars.get(i).chooseSpeed(cars.get((i + 1) % count), red, random);
            }
            for (Car car : cars) {
                if (car.advance()) {
                    laps++;
                }
            }
            if (step >= WARMUP) {
                int waiting = (int) cars.stream().filter(car -> car.speed == 0).count();
                moved += cars.stream().mapToInt(car -> car.speed).sum();
                stopped += waiting;
                peak = Math.max(peak, waiting);
            }
        }
        double samples = (STEPS - WARMUP) * count;
        return new Summary(moved / samples, stopped / samples, laps, peak);
    }

    public static void main(String[] args) {
        Lehmer random = new Lehmer(90210);
        for (int count : List.of(9, 17, 31, 53)) {
            Summary summary = simulate(count, random);
            double flow = summary.meanSpeed() * count / ROAD;
            System.out.printf("%d cars mean speed: %.4f%n", count, summary.meanSpeed());
            System.out.printf("%d cars flow: %.4f%n", count, flow);
            System.out.printf("%d cars standing: %.4f peak %d%n", count, summary.standing(), summary.peak());
            System.out.printf("%d cars laps: %d%n", count, summary.laps());
        }
    }
}
