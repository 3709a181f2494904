import java.util.Arrays;
import java.util.List;

public class Port {
    record Point(double x, double y) {}

    static final List<Point> POINTS = List.of(
        new Point(1.2, 3.9), new Point(2.1, 5.2), new Point(2.9, 7.7),
        new Point(4.4, 9.1), new Point(5.3, 12.8), new Point(6.8, 13.4),
        new Point(7.5, 17.3), new Point(9.1, 18.2), new Point(10.4, 22.6));

    public static void main(String[] args) {
        int n = POINTS.size();
        double meanX = POINTS.stream().mapToDouble(Point::x).average().orElseThrow();
        double meanY = POINTS.stream().mapToDouble(Point::y).average().orElseThrow();
        double sxx = POINTS.stream().mapToDouble(p -> Math.pow(p.x() - meanX, 2)).sum();
        double sxy = POINTS.stream()
            .mapToDouble(p -> (p.x() - meanX) * (p.y() - meanY))
            .sum();
        double slope = sxy / sxx;
        double intercept = meanY - slope * meanX;
        double[] residuals = POINTS.stream()
            .mapToDouble(p -> p.y() - (intercept + slope * p.x()))
            .toArray();
        double error = Math.sqrt(Arrays.stream(residuals).map(r -> r * r).sum() / (n - 2));
        double above = (double) Arrays.stream(residuals).filter(r -> r > 0).count() / n;
        System.out.printf("slope %.9f%n", slope);
        System.out.printf("intercept %.9f%n", intercept);
        System.out.printf("error %.9f%n", error);
        System.out.printf("above %.9f%n", above);
    }
}
