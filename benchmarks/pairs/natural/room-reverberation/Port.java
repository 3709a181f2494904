import java.util.List;
import java.util.stream.IntStream;

/** Reverberation time and loudspeaker level by octave band for a lecture room. */
public class Port {
    static final double LENGTH = 14.6;
    static final double WIDTH = 9.2;
    static final double HEIGHT = 3.85;
    static final int[] BANDS = {125, 250, 500, 1000, 2000, 4000};
    static final double[] AIR = {0.0001, 0.0003, 0.0006, 0.0011, 0.0023, 0.0068};
    static final double[] SOURCE_POWER_DB = {74.0, 79.5, 82.0, 78.5, 73.0, 67.5};
    static final double[] A_WEIGHTING = {-16.1, -8.6, -3.2, 0.0, 1.2, 1.0};
    static final double DIRECTIVITY = 2.5;
    static final double DISTANCE = 7.5;
    static final double GLAZING = 21.4;

    record Surface(double size, double... absorption) {}

    record Band(int hertz, double rt60, double level, double weightedLevel) {
        double clarity() {
            return decibels(Math.expm1(13.82 * 0.05 / rt60));
        }
    }

    record Room(double volume, List<Surface> surfaces) {
        Band analyse(int i) {
            double area = surfaces.stream().mapToDouble(Surface::size).sum();
            double alpha = surfaces.stream().mapToDouble(s -> s.size() * s.absorption()[i]).sum() / area;
            double rt60 = 0.161 * volume / (-area * Math.log(1 - alpha) + 4 * AIR[i] * volume);
            double roomConstant = area * alpha / (1 - alpha);
            double direct = DIRECTIVITY / (4 * Math.PI * DISTANCE * DISTANCE);
            double level = SOURCE_POWER_DB[i] + decibels(direct + 4 / roomConstant);
            return new Band(BANDS[i], rt60, level, level + A_WEIGHTING[i]);
        }
    }

    static double decibels(double ratio) {
        return 10 * Math.log10(ratio);
    }

    static double meanTime(List<Band> bands) {
        return bands.stream().mapToDouble(Band::rt60).average().orElseThrow();
    }

    public static void main(String[] args) {
        double floor = LENGTH * WIDTH;
        double walls = 2 * (LENGTH + WIDTH) * HEIGHT;
        var room = new Room(floor * HEIGHT, List.of(
                new Surface(floor, 0.05, 0.08, 0.17, 0.28, 0.36, 0.41),
                new Surface(floor, 0.32, 0.44, 0.58, 0.69, 0.71, 0.64),
                new Surface(walls - GLAZING, 0.14, 0.10, 0.06, 0.05, 0.04, 0.04),
                new Surface(GLAZING, 0.28, 0.20, 0.13, 0.09, 0.06, 0.04)));

        List<Band> bands = IntStream.range(0, BANDS.length).mapToObj(room::analyse).toList();
        for (Band band : bands) {
            System.out.println("rt60_" + band.hertz() + " " + band.rt60());
            System.out.println("level_" + band.hertz() + " " + band.level());
            System.out.println("c50_" + band.hertz() + " " + band.clarity());
        }

        double mid = meanTime(bands.subList(2, 4));
        double energy = bands.stream().mapToDouble(b -> Math.pow(10, b.weightedLevel() / 10)).sum();
        System.out.println("rt60_mid " + mid);
        System.out.println("bass_ratio " + meanTime(bands.subList(0, 2)) / mid);
        System.out.println("schroeder_hz " + 2000 * Math.sqrt(mid / room.volume()));
        System.out.println("level_dba " + decibels(energy));
    }
}
