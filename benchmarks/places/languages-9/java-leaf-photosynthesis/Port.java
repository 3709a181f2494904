import java.util.List;
import java.util.Locale;

/** Farquhar leaf photosynthesis, coupled to stomata and summed over a canopy. */
public class Port {
    record Weather(String name, double light, double celsius, double humidity, double ca) {
        Weather shaded(double fraction) {
            return new Weather(name, light * fraction, celsius, humidity, ca);
        }

        double scale(double base, double q10) {
            return base * Math.pow(q10, (celsius - 25) / 10);
        }
    }

    record Leaf(double net, double conductance, double ci) {}

    private static final double OXYGEN = 210;
    private static final double TOP_CAPACITY = 70;
    private static final List<Weather> DAY = List.of(
        new Weather("dawn", 220, 13, 0.9, 440),
        new Weather("morning", 950, 21, 0.7, 420),
        new Weather("noon", 1850, 31, 0.42, 405),
        new Weather("evening", 480, 26, 0.55, 410));

    static double smoothMin(double a, double b, double curvature) {
        double total = a + b;
        return (total - Math.sqrt(total * total - 4 * curvature * a * b)) / (2 * curvature);
    }

    static double assimilation(double ci, Weather w, double capacity) {
        double vcmax = w.scale(capacity, 2.1) / (1 + Math.exp(0.3 * (w.celsius() - 37)));
        double jmax = w.scale(1.9 * capacity, 1.7);
        double gamma = w.scale(42.75, 1.65);
        double km = w.scale(404.9, 2.8) * (1 + OXYGEN / w.scale(278.4, 1.6));
        double electrons = smoothMin(0.36 * w.light(), jmax, 0.7);
        double rubisco = vcmax * (ci - gamma) / (ci + km);
        double regeneration = electrons * (ci - gamma) / (4 * ci + 8 * gamma);
        return smoothMin(rubisco, regeneration, 0.98) - 0.015 * vcmax;
    }

    static Leaf solveLeaf(Weather w, double capacity) {
        Leaf leaf = new Leaf(0, 0, 0.7 * w.ca());
        for (int pass = 0; pass < 25; pass++) {
            double net = assimilation(leaf.ci(), w, capacity);
            double conductance = 0.02 + 9 * Math.max(net, 0) * w.humidity() / w.ca();
            leaf = new Leaf(net, conductance, 0.5 * (leaf.ci() + w.ca() - 1.6 * net / conductance));
        }
        return leaf;
    }

    static double canopy(Weather w, int layers, double leafArea) {
        double step = leafArea / layers;
        double total = 0;
        for (int k = 0; k < layers; k++) {
            double above = (k + 0.5) * step;
            Weather inside = w.shaded(Math.exp(-0.55 * above));
            total += step * solveLeaf(inside, TOP_CAPACITY * Math.exp(-0.2 * above)).net();
        }
        return total;
    }

    public static void main(String[] args) {
        Locale.setDefault(Locale.ROOT);
        for (Weather w : DAY) {
            Leaf top = solveLeaf(w, TOP_CAPACITY);
            System.out.printf("%s net %.10f%n", w.name(), top.net());
            System.out.printf("%s conductance %.11f%n", w.name(), top.conductance());
            System.out.printf("%s internal %.8f%n", w.name(), top.ci());
            System.out.printf("%s canopy %.10f%n", w.name(), canopy(w, 6, 4));
        }
    }
}
