import java.time.Month;
import java.util.stream.IntStream;

/** Monthly output and lifetime value of a south-facing rooftop solar array. */
public class Port {
    private static final double LATITUDE = Math.toRadians(47.3);
    private static final double TILT = Math.toRadians(32);
    private static final double PEAK_KW = 6.4;
    private static final double LOSSES = 0.14;
    private static final double COST = 9800.0;
    private static final double[] SUNSHINE = {
        0.28, 0.37, 0.45, 0.52, 0.54, 0.59, 0.64, 0.62, 0.54, 0.41, 0.29, 0.24
    };
    private static final double[] AIR_TEMP = {
        1.2, 2.6, 6.8, 10.9, 15.1, 18.7, 20.6, 20.1, 15.8, 11.0, 5.4, 2.0
    };

    private record Sun(double declination, double hourAngle) {
        static Sun at(int day, double hour) {
            double declination = Math.toRadians(23.45) * Math.sin(2 * Math.PI * (284 + day) / 365);
            return new Sun(declination, Math.toRadians(15 * (hour - 12)));
        }

        /** Cosine of the angle of incidence on a level surface at the given latitude. */
        double incidence(double latitude) {
            return Math.sin(latitude) * Math.sin(declination)
                    + Math.cos(latitude) * Math.cos(declination) * Math.cos(hourAngle);
        }
    }

    private static double powerKw(Sun sun, Month month) {
        double cosZenith = sun.incidence(LATITUDE);
        if (cosZenith <= 0.02) {
            return 0;
        }
        double zenith = Math.toDegrees(Math.acos(cosZenith));
        double airMass = 1 / (cosZenith + 0.50572 * Math.pow(96.07995 - zenith, -1.6364));
        double beam = 1353 * Math.pow(0.7, Math.pow(airMass, 0.678));
        double facing = Math.max(sun.incidence(LATITUDE - TILT), 0);
        double diffuse = 0.12 * beam * (1 + Math.cos(TILT)) / 2;
        double irradiance = SUNSHINE[month.ordinal()] * beam * facing + diffuse;
        double cellTemp = AIR_TEMP[month.ordinal()] + irradiance * 25 / 800;
        return PEAK_KW * irradiance / 1000 * (1 - 0.0038 * (cellTemp - 25)) * (1 - LOSSES);
    }

    private static double energyKwh(Month month) {
        int first = month.firstDayOfYear(false);
        double total = 0;
        for (int day = first; day < first + month.length(false); day++) {
            for (int hour = 0; hour < 24; hour++) {
                total += powerKw(Sun.at(day, hour + 0.5), month);
            }
        }
        return total;
    }

    private static double discountedKwh(double annual) {
        return IntStream.rangeClosed(1, 25)
                .mapToDouble(year -> annual * Math.pow(0.995, year - 1) / Math.pow(1.04, year))
                .sum();
    }

    public static void main(String[] args) {
        double annual = 0;
        for (Month month : Month.values()) {
            double kwh = energyKwh(month);
            annual += kwh;
            System.out.println("kwh_month" + month.getValue() + " " + kwh);
        }
        System.out.println("kwh_year " + annual);
        System.out.println("capacity_factor " + annual / (PEAK_KW * 8760));

        double lifetime = discountedKwh(annual);
        System.out.println("cost_per_kwh " + COST / lifetime);
        System.out.println("net_present_value " + (0.17 * lifetime - COST));
    }
}
