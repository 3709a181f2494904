import java.util.Arrays;
import java.util.Locale;

public class Port {
    static final int COME_UP_MINUTES = 8;
    static final int COOLING_MINUTES = 40;
    static final double RETORT = 118.5;
    static final double WATER = 22.0;
    static final double STEP = 0.5;
    static final double REFERENCE = 121.1;
    static final double Z_SPORES = 10.0;
    static final double Z_THIAMINE = 26.0;

    enum Can {
        TUNA(42, 39, 0.142, 35),
        SOUP(33, 101, 0.165, 72),
        PUMPKIN(41, 113, 0.158, 80);

        final double heatingRate;
        final double fillTemperature;

        Can(double radius, double height, double diffusivity, double fillTemperature) {
            double radial = Math.pow(2.4048 / radius, 2);
            double axial = Math.pow(Math.PI / height, 2);
            this.heatingRate = Math.log(10) / (diffusivity * (radial + axial)) / 60;
            this.fillTemperature = fillTemperature;
        }
    }

    static double retortTemperature(double minute, int hold) {
        if (minute < COME_UP_MINUTES) {
            return 60 + (RETORT - 60) * minute / COME_UP_MINUTES;
        }
        int steamOff = COME_UP_MINUTES + hold;
        return minute < steamOff ? RETORT : Math.max(WATER, RETORT - 15 * (minute - steamOff));
    }

    static double[] coreHistory(Can can, int hold) {
        int steps = (int) ((COME_UP_MINUTES + hold + COOLING_MINUTES) / STEP);
        double slow = 1 - Math.pow(10, -STEP / can.heatingRate);
        double fast = 1 - Math.pow(10, -STEP / (0.4 * can.heatingRate));
        double[] core = new double[steps + 1];
        double outer = can.fillTemperature;
        core[0] = outer;
        for (int i = 0; i < steps; i++) {
            outer += fast * (retortTemperature(i * STEP, hold) - outer);
            core[i + 1] = core[i] + slow * (outer - core[i]);
        }
        return core;
    }

    static double equivalentMinutes(double[] history, double z) {
        double[] rates = Arrays.stream(history)
                .map(t -> Math.pow(10, (t - REFERENCE) / z))
                .toArray();
        double ends = (rates[0] + rates[rates.length - 1]) / 2;
        return STEP * (Arrays.stream(rates).sum() - ends);
    }

    static int shortestHold(Can can, double target) {
        int low = 0;
        int high = 240;
        while (low < high) {
            int mid = (low + high) >>> 1;
            if (equivalentMinutes(coreHistory(can, mid), Z_SPORES) >= target) {
                high = mid;
            } else {
                low = mid + 1;
            }
        }
        return low;
    }

    static void report(String name, String label, double value) {
        System.out.printf(Locale.ROOT, "%s %s %.10f%n", name, label, value);
    }

    public static void main(String[] args) {
        for (Can can : Can.values()) {
            String name = can.name().toLowerCase(Locale.ROOT);
            int hold = shortestHold(can, 6.0);
            double[] history = coreHistory(can, hold);
            double cook = equivalentMinutes(history, Z_THIAMINE);
            report(name, "fh", can.heatingRate);
            System.out.println(name + " hold " + hold);
            report(name, "f0", equivalentMinutes(history, Z_SPORES));
            report(name, "peak", Arrays.stream(history).max().orElseThrow());
            report(name, "thiamine", 100 * Math.pow(10, -cook / 165));
            report(name, "exit", history[history.length - 1]);
        }
    }
}
