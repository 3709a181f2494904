import java.util.List;

/** How high corrugated cartons can be stacked on a pallet. */
public class Port {
    static final int DECK_LENGTH = 1200;
    static final int DECK_WIDTH = 800;
    static final int MAX_HEIGHT = 1650;
    static final double GRAVITY = 9.80665;
    static final int[] HUMIDITY_POINTS = {50, 60, 70, 80, 90};
    static final double[] RETAINED = {1.0, 0.9, 0.8, 0.68, 0.48};

    record Carton(String name, int length, int width, int height, double mass,
                  double edgeCrush, double board, int humidity, int days) {
        int perLayer() {
            int best = 0;
            for (int columns = 0; columns <= DECK_LENGTH / length; columns++) {
                int rest = DECK_LENGTH - columns * length;
                int straight = columns * (DECK_WIDTH / width);
                int turned = (rest / width) * (DECK_WIDTH / length);
                best = Math.max(best, straight + turned);
            }
            return best;
        }

        double mckeeStrength() {
            int perimeter = 2 * (length + width);
            return 5.874 * edgeCrush * Math.sqrt(board * perimeter);
        }

        double volume() {
            return (double) length * width * height;
        }
    }

    static double humidityFactor(int humidity) {
        for (int i = 1; i < HUMIDITY_POINTS.length; i++) {
            int low = HUMIDITY_POINTS[i - 1];
            int high = HUMIDITY_POINTS[i];
            if (humidity <= high) {
                double along = (double) (humidity - low) / (high - low);
                return RETAINED[i - 1] + (RETAINED[i] - RETAINED[i - 1]) * along;
            }
        }
        return RETAINED[RETAINED.length - 1];
    }

    static double creepFactor(int days) {
        return 0.72 - 0.085 * Math.log10(days);
    }

    public static void main(String[] args) {
        var range = List.of(
                new Carton("cereal", 390, 260, 310, 5.2, 4.1, 3.0, 55, 30),
                new Carton("juice", 295, 195, 215, 12.6, 5.6, 4.0, 78, 14),
                new Carton("soap", 340, 225, 180, 9.4, 4.8, 3.6, 66, 90),
                new Carton("tins", 310, 152, 125, 10.1, 3.9, 2.8, 86, 180));
        double envelope = (double) DECK_LENGTH * DECK_WIDTH * MAX_HEIGHT;
        double shipped = 0;
        for (Carton c : range) {
            double safeLoad = c.mckeeStrength() * humidityFactor(c.humidity()) * creepFactor(c.days()) / 1.4;
            double weight = c.mass() * GRAVITY;
            int layers = Math.min((int) Math.floor(safeLoad / weight) + 1, MAX_HEIGHT / c.height());
            int cartons = layers * c.perLayer();
            shipped += cartons * c.mass();
            System.out.printf("%s safe_load %.8f%n", c.name(), safeLoad);
            System.out.printf("%s cartons %d%n", c.name(), cartons);
            System.out.printf("%s margin %.10f%n", c.name(), safeLoad / ((layers - 1) * weight));
            System.out.printf("%s fill %.10f%n", c.name(), cartons * c.volume() / envelope);
        }
        System.out.printf("shipped_kg %.7f%n", shipped);
    }
}
