import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleUnaryOperator;

/** Water surface upstream of a weir in a trapezoidal channel, by the standard step method. */
public class Port {
    private static final double GRAVITY = 9.81;
    private static final double CORIOLIS = 1.08;
    private static final double MIN_DEPTH = 0.01;
    private static final double MAX_DEPTH = 10.0;

    record Channel(double bottomWidth, double sideSlope, double manning) {
        double area(double depth) {
            return (bottomWidth + sideSlope * depth) * depth;
        }

        double frictionSlope(double flow, double depth) {
            double perimeter = bottomWidth + 2 * depth * Math.hypot(1, sideSlope);
            double radius = area(depth) / perimeter;
            return Math.pow(manning * flow / area(depth), 2) / Math.pow(radius, 4.0 / 3);
        }

        double specificEnergy(double flow, double depth) {
            double velocity = flow / area(depth);
            return depth + CORIOLIS * velocity * velocity / (2 * GRAVITY);
        }

        double froude(double flow, double depth) {
            double topWidth = bottomWidth + 2 * sideSlope * depth;
            return flow / area(depth) / Math.sqrt(GRAVITY * area(depth) / topWidth);
        }
    }

    record Weir(double height, double width, double coefficient) {
        double poolDepth(double flow) {
            return height + Math.pow(flow / (coefficient * width), 2.0 / 3);
        }
    }

    record Reach(double length, double bedSlope, int steps) {}

    record Profile(List<Double> depths, double volume) {}

    private static final Channel CHANNEL = new Channel(6.5, 1.5, 0.024);
    private static final Weir WEIR = new Weir(2.2, 11.0, 1.84);
    private static final List<Reach> REACHES = List.of(
            new Reach(450, 0.0008, 4),
            new Reach(700, 0.0013, 6),
            new Reach(520, 0.0005, 3));

    static double bisect(DoubleUnaryOperator f, double low, double high) {
        for (int i = 0; i < 60; i++) {
            double middle = (low + high) / 2;
            if (f.applyAsDouble(middle) < 0) {
                low = middle;
            } else {
                high = middle;
            }
        }
        return (low + high) / 2;
    }

    static Profile profile(double flow, double critical) {
        List<Double> depths = new ArrayList<>();
        double depth = WEIR.poolDepth(flow);
        double volume = 0.0;
        for (Reach reach : REACHES) {
            double dx = reach.length() / reach.steps();
            DoubleUnaryOperator halfLoss = y -> dx * CHANNEL.frictionSlope(flow, y) / 2;
            for (int step = 0; step < reach.steps(); step++) {
                double target = CHANNEL.specificEnergy(flow, depth) + halfLoss.applyAsDouble(depth) - dx * reach.bedSlope();
                DoubleUnaryOperator balance = y -> CHANNEL.specificEnergy(flow, y) - halfLoss.applyAsDouble(y) - target;
                double upstream = bisect(balance, critical, MAX_DEPTH);
                volume += dx * (CHANNEL.area(depth) + CHANNEL.area(upstream)) / 2;
                depth = upstream;
            }
            depths.add(depth);
        }
        return new Profile(depths, volume);
    }

    public static void main(String[] args) {
        double bedSlope = REACHES.get(0).bedSlope();
        for (int flow : new int[] {12, 30, 55}) {
            double critical = bisect(y -> 1 - CHANNEL.froude(flow, y), MIN_DEPTH, MAX_DEPTH);
            double normal = bisect(y -> bedSlope - CHANNEL.frictionSlope(flow, y), MIN_DEPTH, MAX_DEPTH);
            Profile profile = profile(flow, critical);
            System.out.printf("flow %d critical depth: %.11f%n", flow, critical);
            System.out.printf("flow %d normal depth: %.11f%n", flow, normal);
            for (int i = 0; i < profile.depths().size(); i++) {
                System.out.printf("flow %d reach %d depth: %.11f%n", flow, i + 1, profile.depths().get(i));
            }
            System.out.printf("flow %d stored volume: %.6f%n", flow, profile.volume());
        }
    }
}
