import java.util.List;
import java.util.Locale;

/** Tightening torque, load sharing and safety factors of bolted flange joints (N, mm). */
public class Port {
    private static final double STEEL_MODULUS = 207_000.0;
    private static final double ENDURANCE_LIMIT = 129.0;
    private static final double EMBEDDING = 0.008;

    record Bolt(double diameter, double pitch, double proofStress) {
        double stressArea() {
            return Math.PI / 4 * Math.pow(diameter - 0.9382 * pitch, 2);
        }

        double stiffness(int grip) {
            double length = 5 * Math.ceil((grip + 1.4 * diameter) / 5);
            double shank = Math.max(length - (2 * diameter + 6), 0.0);
            double threaded = grip - shank;
            double shankArea = Math.PI * diameter * diameter / 4;
            return STEEL_MODULUS / (shank / shankArea + threaded / stressArea());
        }

        double torqueFor(double preload, double mu) {
            double meanDiameter = diameter - 0.6495 * pitch;
            double leadAngle = Math.atan(pitch / (Math.PI * meanDiameter));
            double frictionAngle = Math.atan(mu / Math.cos(Math.toRadians(30)));
            double threadArm = meanDiameter / 2 * Math.tan(leadAngle + frictionAngle);
            double collarArm = 0.625 * diameter * mu;
            return preload * (threadArm + collarArm) / 1000;
        }

        double goodmanFactor(double preload, double swing) {
            double ultimate = 1.3 * proofStress;
            double amplitude = swing / (2 * stressArea());
            double reserve = ultimate - preload / stressArea();
            return ENDURANCE_LIMIT * reserve / (amplitude * (ultimate + ENDURANCE_LIMIT));
        }
    }

    record Joint(String name, Bolt bolt, int grip, double modulus, double friction, double load) {
        double memberStiffness() {
            double d = bolt.diameter();
            double slope = Math.tan(Math.toRadians(30));
            double washer = 1.5 * d;
            double coneHeight = grip / 2.0;
            double base = washer + 2 * coneHeight * slope;
            double ratio = (base - d) * (washer + d) / ((base + d) * (washer - d));
            return Math.PI * modulus * d * slope / (2 * Math.log(ratio));
        }

        void show(String label, double value) {
            System.out.printf(Locale.ROOT, "%s %s: %.12g%n", name, label, value);
        }
    }

    public static void main(String[] args) {
        var joints = List.of(
                new Joint("pump", new Bolt(10, 1.5, 600), 25, 100_000, 0.14, 9_000),
                new Joint("gearbox", new Bolt(12, 1.75, 830), 37, 71_000, 0.11, 16_500),
                new Joint("press", new Bolt(20, 2.5, 650), 64, 207_000, 0.16, 58_000));

        for (Joint joint : joints) {
            Bolt bolt = joint.bolt();
            double preload = 0.75 * bolt.proofStress() * bolt.stressArea();
            double kb = bolt.stiffness(joint.grip());
            double km = joint.memberStiffness();
            double share = kb / (kb + km);
            double settled = preload - EMBEDDING * share * km;
            joint.show("torque", bolt.torqueFor(preload, joint.friction()));
            joint.show("bolt share", share);
            joint.show("settled preload", settled);
            joint.show("separation factor", settled / (joint.load() * (1 - share)));
            joint.show("fatigue factor", bolt.goodmanFactor(settled, share * joint.load()));
        }
    }
}
