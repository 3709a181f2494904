import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Locale;

/** Decode honeybee waggle runs into forage sites. */
public class Port {
    record Run(double angle, double seconds) {}
    record Dance(String name, int minutes, List<Run> runs) {}
    record Direction(double degrees, double scatter) {}
    record Site(double east, double north) {
        double distanceTo(Site other) {
            return Math.hypot(east - other.east, north - other.north);
        }
    }

    static final double LATITUDE = Math.toRadians(50.9);
    static final double DECLINATION = Math.toRadians(19.4);
    static final List<Dance> DANCES = List.of(
        new Dance("clover", 565, List.of(new Run(32, 1.42), new Run(41, 1.55), new Run(27, 1.31), new Run(38, 1.61), new Run(35, 1.48))),
        new Dance("lime", 700, List.of(new Run(352, 2.9), new Run(8, 3.2), new Run(357, 2.7), new Run(14, 3.05), new Run(349, 3.3), new Run(3, 2.85))),
        new Dance("bramble", 835, List.of(new Run(201, 0.62), new Run(224, 0.71), new Run(188, 0.55), new Run(215, 0.8))),
        new Dance("heather", 990, List.of(new Run(118, 4.4), new Run(124, 4.9), new Run(113, 4.1), new Run(121, 4.65), new Run(127, 5.2))));

    static double sunAzimuth(int minutes) {
        double hourAngle = Math.toRadians(15 * (minutes / 60.0 - 12));
        double south = Math.cos(hourAngle) * Math.sin(LATITUDE) - Math.tan(DECLINATION) * Math.cos(LATITUDE);
        return 180 + Math.toDegrees(Math.atan2(Math.sin(hourAngle), south));
    }

    static Direction meanDirection(List<Run> runs) {
        double east = 0, north = 0, total = 0;
        for (Run run : runs) {
            double theta = Math.toRadians(run.angle());
            east += run.seconds() * Math.sin(theta);
            north += run.seconds() * Math.cos(theta);
            total += run.seconds();
        }
        double scatter = Math.sqrt(-2 * Math.log(Math.hypot(east, north) / total));
        return new Direction(Math.toDegrees(Math.atan2(east, north)), scatter);
    }

    static double distance(List<Run> runs) {
        double seconds = runs.stream().mapToDouble(Run::seconds).sorted()
            .skip(1).limit(runs.size() - 2)
            .average().orElseThrow();
        return seconds < 1.6 ? (seconds - 0.17) * 690 : 986.7 + (seconds - 1.6) * 1120;
    }

    public static void main(String[] args) {
        Locale.setDefault(Locale.ROOT);
        List<Site> sites = new ArrayList<>();
        for (Dance dance : DANCES) {
            Direction direction = meanDirection(dance.runs());
            double bearing = (sunAzimuth(dance.minutes()) + direction.degrees() + 360) % 360;
            double metres = distance(dance.runs());
            double theta = Math.toRadians(bearing);
            sites.add(new Site(metres * Math.sin(theta), metres * Math.cos(theta)));
            System.out.printf("%s bearing %.9f%n", dance.name(), bearing);
            System.out.printf("%s metres %.8f%n", dance.name(), metres);
            System.out.printf("%s patch_width %.8f%n", dance.name(), 2 * metres * Math.tan(direction.scatter()));
        }
        var gaps = new DoubleSummaryStatistics();
        for (int i = 0; i < sites.size(); i++) {
            for (int j = i + 1; j < sites.size(); j++) {
                gaps.accept(sites.get(i).distanceTo(sites.get(j)));
            }
        }
        System.out.printf("closest_sites %.8f%n", gaps.getMin());
        System.out.printf("mean_gap %.8f%n", gaps.getAverage());
    }
}
