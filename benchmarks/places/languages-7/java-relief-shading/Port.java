import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Locale;

/** Shaded relief and hachure spacing for a small topographic map. */
public class Port {
    private static final double CELL = 25.0;
    private static final double LOWEST = 395;
    private static final double HIGHEST = 489;
    private static final double FLAT_TONE = 0.7;
    private static final double GAMMA = 2.2;

    private static final int[][] HEIGHTS = {
        {412, 418, 431, 447, 452, 444, 429},
        {409, 421, 442, 468, 474, 455, 433},
        {404, 419, 448, 481, 489, 461, 430},
        {398, 411, 436, 463, 470, 449, 422},
        {395, 402, 417, 432, 441, 428, 415},
        {397, 399, 406, 411, 419, 416, 413},
    };

    record Lamp(double azimuth, double altitude, double weight) {
        double illuminate(Facet facet) {
            double zenith = Math.toRadians(90 - altitude);
            double facing = Math.cos(Math.toRadians(azimuth - facet.aspect()));
            double overhead = Math.cos(zenith) * Math.cos(facet.slope());
            double oblique = Math.sin(zenith) * Math.sin(facet.slope()) * facing;
            return weight * Math.max(0.0, overhead + oblique);
        }
    }

    private static final List<Lamp> LAMPS =
            List.of(new Lamp(315, 40, 0.55), new Lamp(270, 30, 0.25), new Lamp(20, 55, 0.20));

    record Facet(int height, double slope, double aspect) {
        static Facet at(int row, int col) {
            double east = 0;
            double south = 0;
            for (int k = -1; k <= 1; k++) {
                int weight = k == 0 ? 2 : 1;
                east += weight * (HEIGHTS[row + k][col + 1] - HEIGHTS[row + k][col - 1]);
                south += weight * (HEIGHTS[row + 1][col + k] - HEIGHTS[row - 1][col + k]);
            }
            double dx = east / (8 * CELL);
            double dy = -south / (8 * CELL);
            double bearing = Math.toDegrees(Math.atan2(-dx, -dy));
            double aspect = (bearing + 360) % 360;
            return new Facet(HEIGHTS[row][col], Math.atan(Math.hypot(dx, dy)), aspect);
        }

        double grey() {
            double tone = LAMPS.stream().mapToDouble(lamp -> lamp.illuminate(this)).sum();
            double contrast = 0.6 + 0.4 * (height - LOWEST) / (HIGHEST - LOWEST);
            return 255 * Math.pow(FLAT_TONE + contrast * (tone - FLAT_TONE), 1 / GAMMA);
        }

        double area() {
            return CELL * CELL / Math.cos(slope);
        }
    }

    public static void main(String[] args) {
        Locale.setDefault(Locale.ROOT);
        double surface = 0;
        for (int row = 1; row < HEIGHTS.length - 1; row++) {
            List<Facet> facets = new ArrayList<>();
            for (int col = 1; col < HEIGHTS[row].length - 1; col++) {
                facets.add(Facet.at(row, col));
            }
            DoubleSummaryStatistics greys = facets.stream().mapToDouble(Facet::grey).summaryStatistics();
            Facet steepest = Collections.max(facets,
                    Comparator.comparingDouble(Facet::slope).thenComparingDouble(Facet::aspect));
            surface += facets.stream().mapToDouble(Facet::area).sum();

            System.out.printf("row %d mean grey: %.9f%n", row, greys.getAverage());
            System.out.printf("row %d darkest: %.9f%n", row, greys.getMin());
            System.out.printf("row %d steepest: %.9f%n", row, Math.toDegrees(steepest.slope()));
            System.out.printf("row %d steepest faces: %.9f%n", row, steepest.aspect());
            System.out.printf("row %d hachure length: %.9f%n", row, 10 / Math.tan(steepest.slope()));
        }
        System.out.printf("surface area: %.7f%n", surface);
    }
}
