import static java.lang.Math.*;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;

/** Schedules maize irrigation from Penman-Monteith evapotranspiration and a soil water balance. */
public class Port {
    private static final double LATITUDE = toRadians(41.6);
    private static final double ELEVATION = 260.0;
    private static final double TRIGGER_MM = 55.0;
    private static final double EFFICIENCY = 0.85;
    private static final double GAMMA = 0.000665 * 101.3 * pow((293 - 0.0065 * ELEVATION) / 293, 5.26);

    record Weather(int day, double tmin, double tmax, double humidity, double wind, double radiation, double rain) {
        static Weather parse(String line) {
            double[] f = Arrays.stream(line.split(",")).mapToDouble(Double::parseDouble).toArray();
            return new Weather((int) f[0], f[1], f[2], f[3], f[4], f[5], f[6]);
        }

        double clearSky() {
            double angle = 2 * PI * day / 365;
            double declination = 0.409 * sin(angle - 1.39);
            double sunset = acos(-tan(LATITUDE) * tan(declination));
            double exposure = sunset * sin(LATITUDE) * sin(declination)
                    + cos(LATITUDE) * cos(declination) * sin(sunset);
            double top = 24 * 60 / PI * 0.082 * (1 + 0.033 * cos(angle)) * exposure;
            return (0.75 + 2e-5 * ELEVATION) * top;
        }

        double netRadiation(double vapourPressure) {
            double emitted = 4.903e-9 * (pow(tmin + 273.16, 4) + pow(tmax + 273.16, 4)) / 2;
            double cloud = 1.35 * min(radiation / clearSky(), 1.0) - 0.35;
            return 0.77 * radiation - emitted * (0.34 - 0.14 * sqrt(vapourPressure)) * cloud;
        }

        double referenceEt() {
            double temp = (tmin + tmax) / 2;
            double slope = 4098 * saturation(temp) / pow(temp + 237.3, 2);
            double saturated = (saturation(tmin) + saturation(tmax)) / 2;
            double actual = saturated * humidity / 100;
            double drying = GAMMA * 900 / (temp + 273) * wind * (saturated - actual);
            return (0.408 * slope * netRadiation(actual) + drying) / (slope + GAMMA * (1 + 0.34 * wind));
        }
    }

    static final class RootZone {
        double depletion = 20.0;
        double pumped;
        double drained;

        void advance(double use, double rain) {
            depletion += use - rain;
            if (depletion < 0) {
                drained -= depletion;
                depletion = 0;
            } else if (depletion > TRIGGER_MM) {
                pumped += depletion / EFFICIENCY;
                depletion = 0;
            }
        }
    }

    static double saturation(double temp) {
        return 0.6108 * exp(17.27 * temp / (temp + 237.3));
    }

    public static void main(String[] args) throws IOException {
        List<Weather> weather = Files.readAllLines(Path.of("weather.csv")).stream()
                .skip(1).map(Weather::parse).toList();
        var soil = new RootZone();
        double[] cropUse = new double[weather.size()];
        for (int i = 0; i < cropUse.length; i++) {
            Weather today = weather.get(i);
            double coefficient = 0.4 + 0.8 * min(i / 35.0, 1.0);
            cropUse[i] = coefficient * today.referenceEt();
            soil.advance(cropUse[i], today.rain());
            int elapsed = i + 1;
            if (elapsed % 10 == 0) {
                System.out.println("use_to_day_" + elapsed + " " + Arrays.stream(cropUse, elapsed - 10, elapsed).sum());
                System.out.println("depletion_day_" + elapsed + " " + soil.depletion);
            }
        }
        var season = Arrays.stream(cropUse).summaryStatistics();
        System.out.println("season_use_mm " + season.getSum());
        System.out.println("peak_use_mm " + season.getMax());
        System.out.println("pumped_mm " + soil.pumped);
        System.out.println("drained_mm " + soil.drained);
    }
}
