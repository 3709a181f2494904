import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Preheat, cooling time and hardness of the heat-affected zone for arc welds in steel. */
public class Port {
    enum Element {
        C(1), SI(11), MN(8), CU(9), CR(5), NI(17), MO(6);

        final double hardnessDivisor;

        Element(double hardnessDivisor) {
            this.hardnessDivisor = hardnessDivisor;
        }
    }

    enum Arc {
        SUBMERGED(1.0), MAG(0.8), TIG(0.6);

        final double efficiency;

        Arc(double efficiency) {
            this.efficiency = efficiency;
        }
    }

    record Steel(Map<Element, Double> analysis) {
        double percent(Element... elements) {
            return Arrays.stream(elements).mapToDouble(e -> analysis.getOrDefault(e, 0.0)).sum();
        }

        double carbonEquivalent() {
            return percent(Element.C)
                    + percent(Element.MN, Element.MO) / 10
                    + percent(Element.CR, Element.CU) / 20
                    + percent(Element.NI) / 40;
        }

        double hardness(double coolingTime) {
            double carbon = percent(Element.C);
            double alloy = 0;
            for (Element element : Element.values()) {
                alloy += percent(element) / element.hardnessDivisor;
            }
            double lg = Math.log10(coolingTime);
            double estimate = 2019 * (carbon * (1 - 0.5 * lg) + 0.3 * (alloy - carbon)) + 66 * (1 - 0.8 * lg);
            return Math.min(estimate, 802 * carbon + 305);
        }
    }

    record Joint(String name, Steel steel, Arc arc, int volts, int amps, int travel, int thickness, double hydrogen) {
        double heatInput() {
            double joulesPerMm = volts * amps * 60.0 / travel;
            return arc.efficiency * joulesPerMm / 1000;
        }

        double preheat() {
            double cet = steel.carbonEquivalent();
            double sectionTerm = 160 * Math.tanh(thickness / 35.0);
            double hydrogenTerm = 62 * Math.pow(hydrogen, 0.35);
            double heatTerm = (53 * cet - 32) * heatInput();
            return Math.max(697 * cet + sectionTerm + hydrogenTerm + heatTerm - 328, 20.0);
        }

        double coolingTime() {
            double start = preheat();
            double heat = heatInput();
            double low = 1 / (500 - start);
            double high = 1 / (800 - start);
            double thickPlate = (6700 - 5 * start) * heat * (low - high);
            double thinPlate = (4300 - 4.3 * start) * 1e5 * Math.pow(heat / thickness, 2) * (low * low - high * high);
            return Math.max(thickPlate, thinPlate);
        }
    }

    private static final Steel MILD = new Steel(Map.of(
            Element.C, 0.17, Element.SI, 0.35, Element.MN, 1.42, Element.CR, 0.06, Element.CU, 0.18));
    private static final Steel QUENCHED = new Steel(Map.of(
            Element.C, 0.15, Element.SI, 0.28, Element.MN, 1.25, Element.CR, 0.55, Element.MO, 0.32, Element.NI, 0.85));
    private static final Steel BOILER = new Steel(Map.of(
            Element.C, 0.13, Element.SI, 0.22, Element.MN, 0.58, Element.CR, 0.95, Element.MO, 0.48, Element.CU, 0.11));

    private static final List<Joint> JOINTS = List.of(
            new Joint("girder", MILD, Arc.SUBMERGED, 31, 580, 470, 42, 7.0),
            new Joint("boom", QUENCHED, Arc.MAG, 27, 245, 310, 14, 4.0),
            new Joint("header", BOILER, Arc.TIG, 13, 165, 95, 24, 3.0),
            new Joint("bracket", MILD, Arc.MAG, 24, 210, 380, 8, 2.5));

    private static void report(Joint joint, String label, double value) {
        System.out.printf(Locale.ROOT, "%s %s: %.10f%n", joint.name(), label, value);
    }

    public static void main(String[] args) {
        for (Joint joint : JOINTS) {
            double coolingTime = joint.coolingTime();
            report(joint, "carbon equivalent", joint.steel().carbonEquivalent());
            report(joint, "heat input", joint.heatInput());
            report(joint, "preheat", joint.preheat());
            report(joint, "cooling time", coolingTime);
            report(joint, "hardness", joint.steel().hardness(coolingTime));
        }
    }
}
