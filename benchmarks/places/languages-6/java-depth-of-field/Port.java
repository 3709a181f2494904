import java.util.List;
import java.util.Locale;

/** Depth of field, background blur and focus stacking. Lengths are in millimetres. */
public class Port {
    private static final double WAVELENGTH = 0.00055;

    record Sensor(double width, double height) {
        static final Sensor FULL = new Sensor(36.0, 24.0);
        static final Sensor CROP = new Sensor(23.5, 15.6);
        static final Sensor MEDIUM = new Sensor(43.8, 32.9);

        double diagonal() {
            return Math.hypot(width, height);
        }
    }

    record Zone(double near, double far) {}

    record Shot(String name, Sensor sensor, double focal, double fNumber, double distance) {
        double magnification() {
            return focal / (distance - focal);
        }

        double workingFNumber() {
            return fNumber * (1 + magnification());
        }

        double circleOfConfusion() {
            double allowed = sensor.diagonal() / 1500;
            double airy = 2.44 * WAVELENGTH * workingFNumber();
            return Math.sqrt(Math.max(square(allowed) - square(airy), square(allowed / 2)));
        }

        Zone sharpZone(double focus) {
            double hyperfocal = square(focal) / (fNumber * circleOfConfusion()) + focal;
            double reach = focus * (hyperfocal - focal);
            double near = reach / (hyperfocal + focus - 2 * focal);
            double far = reach / (hyperfocal - focus);
            return new Zone(near, far);
        }

        double viewAngle() {
            double imageDistance = focal * (1 + magnification());
            return Math.toDegrees(2 * Math.atan(sensor.width() / (2 * imageDistance)));
        }

        double blurPercent(double behind) {
            double disc = focal * magnification() / fNumber * behind / (distance + behind);
            return 100 * disc / sensor.width();
        }

        double apertureValue() {
            return Math.log(square(workingFNumber())) / Math.log(2);
        }

        int framesTo(double end) {
            int frames = 0;
            for (double focus = distance; focus < end; focus = sharpZone(focus).far()) {
                frames++;
            }
            return frames;
        }
    }

    private static final List<Shot> SHOTS = List.of(
            new Shot("portrait", Sensor.FULL, 85.0, 1.8, 2400.0),
            new Shot("street", Sensor.CROP, 23.0, 5.6, 3000.0),
            new Shot("product", Sensor.MEDIUM, 120.0, 11.0, 650.0),
            new Shot("flower", Sensor.CROP, 60.0, 8.0, 280.0));

    private static double square(double x) {
        return x * x;
    }

    private static void show(Shot shot, String label, double value) {
        System.out.printf(Locale.ROOT, "%s %s: %.11f%n", shot.name(), label, value);
    }

    public static void main(String[] args) {
        for (Shot shot : SHOTS) {
            Zone zone = shot.sharpZone(shot.distance());
            show(shot, "near", zone.near());
            show(shot, "far", zone.far());
            show(shot, "view angle", shot.viewAngle());
            show(shot, "blur percent", shot.blurPercent(4000.0));
            show(shot, "aperture value", shot.apertureValue());
            System.out.println(shot.name() + " frames: " + shot.framesTo(1.25 * shot.distance()));
        }
    }
}
