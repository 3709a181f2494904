import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Locale;

/** Daylight on the desks of a side-lit room under an overcast sky. */
public class Port {
    private static final double WIDTH = 6.0;
    private static final double DEPTH = 5.4;
    private static final double HEIGHT = 2.9;
    private static final double DESK_HEIGHT = 0.8;
    private static final double TRANSMITTANCE = 0.68;
    private static final double OBSTRUCTION_DEGREES = 14.0;
    private static final int PATCHES = 12;

    private static final List<Window> WINDOWS = List.of(
            new Window(0.5, 0.9, 1.8, 1.6),
            new Window(3.4, 1.2, 2.1, 1.3));

    record Window(double left, double sill, double width, double height) {
        double area() {
            return width * height;
        }

        double skyComponent(double x, double y) {
            double total = 0;
            for (int i = 0; i < PATCHES; i++) {
                double dx = left + (i + 0.5) * width / PATCHES - x;
                for (int j = 0; j < PATCHES; j++) {
                    double dz = sill + (j + 0.5) * height / PATCHES - DESK_HEIGHT;
                    double distance = Math.sqrt(dx * dx + y * y + dz * dz);
                    double luminance = (1 + 2 * dz / distance) / 3;
                    if (Math.toDegrees(Math.atan2(dz, y)) < OBSTRUCTION_DEGREES) {
                        luminance *= 0.2;
                    }
                    total += luminance * dz * y / Math.pow(distance, 4);
                }
            }
            double patchArea = area() / (PATCHES * PATCHES);
            return 100 * TRANSMITTANCE * total * patchArea / (7 * Math.PI / 9);
        }
    }

    static double reflectedComponent() {
        double glazing = WINDOWS.stream().mapToDouble(Window::area).sum();
        double floor = WIDTH * DEPTH;
        double walls = 2 * (WIDTH + DEPTH) * HEIGHT;
        double surfaces = 2 * floor + walls;
        double reflectance = (floor * (0.25 + 0.8) + (walls - glazing) * 0.55 + glazing * 0.1) / surfaces;
        double sky = 39 - 0.4 * OBSTRUCTION_DEGREES;
        return TRANSMITTANCE * glazing * (sky * 0.36 + 5 * 0.69) / (surfaces * (1 - reflectance));
    }

    static double[][] survey(int rows, int columns, double reflected) {
        double[][] grid = new double[rows][columns];
        for (int row = 0; row < rows; row++) {
            double y = (row + 0.5) * DEPTH / rows;
            for (int col = 0; col < columns; col++) {
                double x = (col + 0.5) * WIDTH / columns;
                grid[row][col] = reflected + WINDOWS.stream().mapToDouble(w -> w.skyComponent(x, y)).sum();
            }
        }
        return grid;
    }

    static double median(double[] values) {
        double[] sorted = Arrays.stream(values).sorted().toArray();
        int mid = sorted.length / 2;
        return sorted.length % 2 == 1 ? sorted[mid] : (sorted[mid - 1] + sorted[mid]) / 2;
    }

    static void show(String label, double value) {
        System.out.printf(Locale.ROOT, "%s: %.12g%n", label, value);
    }

    public static void main(String[] args) {
        double reflected = reflectedComponent();
        double[][] grid = survey(4, 5, reflected);
        show("reflected", reflected);
        char name = 'A';
        for (double[] row : grid) {
            DoubleSummaryStatistics stats = Arrays.stream(row).summaryStatistics();
            show("row " + name + " mean", stats.getAverage());
            show("row " + name + " brightest", stats.getMax());
            name++;
        }

        double[] values = Arrays.stream(grid).flatMapToDouble(Arrays::stream).toArray();
        DoubleSummaryStatistics room = Arrays.stream(values).summaryStatistics();
        show("median", median(values));
        show("uniformity", room.getMin() / room.getAverage());
        System.out.println("well lit desks: " + Arrays.stream(values).filter(v -> v >= 2.0).count());
        double shortfall = Arrays.stream(values).map(v -> Math.max(0, 300 - v / 100 * 14_000)).sum();
        show("top-up lux", shortfall / values.length);
    }
}
