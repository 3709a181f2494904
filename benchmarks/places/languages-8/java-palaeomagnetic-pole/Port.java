import static java.lang.Math.*;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

public class Port {
    private static final double FLATTENING = 0.85;

    record Direction(double dec, double inc) {
        double north() { return cos(toRadians(inc)) * cos(toRadians(dec)); }

        double east() { return cos(toRadians(inc)) * sin(toRadians(dec)); }

        double down() { return sin(toRadians(inc)); }

        Direction normalPolarity() {
            return inc < 0 ? new Direction(dec + 180, -inc) : this;
        }

        Direction untilt(double azimuth, double dip) {
            var local = new Direction(dec - azimuth, inc);
            double c = cos(toRadians(dip));
            double s = sin(toRadians(dip));
            double x = local.north() * c + local.down() * s;
            double z = local.down() * c - local.north() * s;
            return new Direction(azimuth + toDegrees(atan2(local.east(), x)), toDegrees(asin(z)));
        }
    }

    record Fisher(Direction mean, double precision, double alpha95) {
        static Fisher of(List<Direction> directions) {
            double x = directions.stream().mapToDouble(Direction::north).sum();
            double y = directions.stream().mapToDouble(Direction::east).sum();
            double z = directions.stream().mapToDouble(Direction::down).sum();
            int n = directions.size();
            double r = sqrt(x * x + y * y + z * z);
            double tail = pow(20, 1.0 / (n - 1)) - 1;
            double cone = toDegrees(acos(1 - (n - r) / r * tail));
            var mean = new Direction(wrap(toDegrees(atan2(y, x))), toDegrees(asin(z / r)));
            return new Fisher(mean, (n - 1) / (n - r), cone);
        }
    }

    record Site(String name, double lat, double lon, double azimuth, double dip, double[][] cores) {
        List<Direction> corrected() {
            return Arrays.stream(cores)
                    .map(core -> new Direction(core[0], core[1]).normalPolarity())
                    .map(d -> d.untilt(azimuth, dip))
                    .toList();
        }

        Direction pole(Direction field) {
            double unflattened = tan(toRadians(field.inc())) / FLATTENING;
            double colat = PI / 2 - atan(unflattened / 2);
            double siteLat = toRadians(lat);
            double dec = toRadians(field.dec());
            double poleLat = asin(sin(siteLat) * cos(colat) + cos(siteLat) * sin(colat) * cos(dec));
            double beta = toDegrees(asin(sin(colat) * sin(dec) / cos(poleLat)));
            boolean nearSide = cos(colat) >= sin(siteLat) * sin(poleLat);
            double poleLon = nearSide ? lon + beta : lon + 180 - beta;
            return new Direction(wrap(poleLon), toDegrees(poleLat));
        }
    }

    private static final List<Site> SITES = List.of(
            new Site("quarry", 46.2, 7.4, 120, 18,
                    new double[][] {{352, 51}, {4, 47}, {347, 56}, {358, 44}, {9, 53}}),
            new Site("gorge", 44.8, 11.9, 285, 27,
                    new double[][] {{17, 58}, {203, -61}, {25, 52}, {191, -55}, {12, 64}, {30, 60}}),
            new Site("coast", 41.3, -8.6, 40, 12,
                    new double[][] {{158, -49}, {149, -55}, {166, -52}, {331, 46}}));

    static double wrap(double degrees) {
        return degrees - 360 * floor(degrees / 360);
    }

    public static void main(String[] args) {
        List<Direction> poles = new ArrayList<>();
        for (Site site : SITES) {
            Fisher stats = Fisher.of(site.corrected());
            poles.add(site.pole(stats.mean()));
            System.out.printf("%s declination %.10f%n", site.name(), stats.mean().dec());
            System.out.printf("%s inclination %.10f%n", site.name(), stats.mean().inc());
            System.out.printf("%s precision %.8f%n", site.name(), stats.precision());
            System.out.printf("%s alpha95 %.10f%n", site.name(), stats.alpha95());
        }
        Fisher overall = Fisher.of(poles);
        System.out.printf("pole longitude %.10f%n", overall.mean().dec());
        System.out.printf("pole latitude %.10f%n", overall.mean().inc());
        System.out.printf("pole scatter %.10f%n", 81 / sqrt(overall.precision()));
        System.out.printf("pole alpha95 %.10f%n", overall.alpha95());
    }
}
