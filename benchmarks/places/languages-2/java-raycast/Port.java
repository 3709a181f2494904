import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;

public class Port {
    record Vec(double x, double y, double z) {
        double dot(Vec o) {
            return x * o.x + y * o.y + z * o.z;
        }

        Vec minus(Vec o) {
            return new Vec(x - o.x, y - o.y, z - o.z);
        }

        Vec times(double k) {
            return new Vec(x * k, y * k, z * k);
        }

        Vec unit() {
            double length = Math.sqrt(dot(this));
            return new Vec(x / length, y / length, z / length);
        }
    }

    record Sphere(Vec centre, double radius, double albedo) {
        double reach(Vec origin, Vec ray) {
            Vec offset = origin.minus(centre);
            double b = offset.dot(ray);
            double disc = b * b - offset.dot(offset) + radius * radius;
            if (disc < 0) {
                return Double.POSITIVE_INFINITY;
            }
            double t = -b - Math.sqrt(disc);
            return t > 1e-6 ? t : Double.POSITIVE_INFINITY;
        }
    }

    static final List<Sphere> SPHERES = List.of(
            new Sphere(new Vec(-1.1, 0.0, 4.0), 1.0, 0.9),
            new Sphere(new Vec(1.2, -0.3, 3.2), 0.7, 0.6),
            new Sphere(new Vec(0.4, 1.3, 6.0), 1.4, 0.75));
    static final Vec LIGHT = new Vec(4.0, 5.0, -1.0);
    static final Vec EYE = new Vec(0, 0, 0);
    static final int WIDTH = 12, HEIGHT = 8;

    static double illuminate(Vec point, Vec normal, double albedo) {
        Vec toLight = LIGHT.minus(point).unit();
        boolean hidden = SPHERES.stream().anyMatch(s -> Double.isFinite(s.reach(point, toLight)));
        double diffuse = hidden ? 0.0 : Math.max(0.0, normal.dot(toLight));
        return albedo * (0.1 + 0.9 * diffuse);
    }

    static double shade(Vec ray) {
        Sphere nearest = Collections.min(SPHERES, Comparator.comparingDouble(s -> s.reach(EYE, ray)));
        double t = nearest.reach(EYE, ray);
        if (Double.isFinite(t)) {
            Vec point = ray.times(t);
            return illuminate(point, point.minus(nearest.centre()).unit(), nearest.albedo());
        }
        if (ray.y() < 0) {
            Vec point = ray.times(-1.03 / ray.y());
            int tile = (int) Math.floor(point.x()) + (int) Math.floor(point.z());
            return illuminate(point, new Vec(0, 1, 0), Math.floorMod(tile, 2) == 1 ? 0.8 : 0.3);
        }
        return 0.2 + 0.3 * ray.y();
    }

    public static void main(String[] args) {
        for (int row = 0; row < HEIGHT; row++) {
            double total = 0;
            for (int col = 0; col < WIDTH; col++) {
                double x = (col + 0.5 - WIDTH / 2.0) / HEIGHT;
                double y = (HEIGHT / 2.0 - row - 0.5) / HEIGHT;
                total += Math.pow(shade(new Vec(x, y, 1).unit()), 1 / 2.2);
            }
            System.out.printf(Locale.ROOT, "row %d brightness %.8f%n", row, total / WIDTH);
        }
    }
}
