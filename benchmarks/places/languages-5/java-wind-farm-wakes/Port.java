import java.util.List;

/** Annual yield of a wind farm with Jensen wakes. */
public class Port {
    private static final double ROTOR_RADIUS = 46.0;
    private static final double WAKE_DECAY = 0.075;
    private static final double THRUST = 0.78;
    private static final double CUT_IN = 3.5;
    private static final double RATED_SPEED = 12.5;
    private static final int CUT_OUT = 25;
    private static final double RATED_MW = 2.3;
    private static final int HOURS_PER_YEAR = 8760;

    record Turbine(double east, double north) {}

    record Sector(double bearing, double share, double scale, double shape) {
        double exceedance(double speed) {
            return Math.exp(-Math.pow(speed / scale, shape));
        }

        double energy(double slowdown) {
            double meanPower = 0.0;
            for (int speed = 1; speed <= CUT_OUT; speed++) {
                double chance = exceedance(speed - 0.5) - exceedance(speed + 0.5);
                meanPower += chance * power(speed * (1 - slowdown));
            }
            return HOURS_PER_YEAR * share * meanPower;
        }
    }

    private static final List<Turbine> FARM = List.of(
            new Turbine(0, 0), new Turbine(430, 60), new Turbine(880, -40),
            new Turbine(120, 510), new Turbine(560, 590), new Turbine(1010, 470));

    private static final List<Sector> ROSE = List.of(
            new Sector(10, 0.14, 7.1, 1.9),
            new Sector(85, 0.17, 6.4, 2.0),
            new Sector(195, 0.26, 8.3, 2.2),
            new Sector(265, 0.43, 9.4, 2.35));

    static double square(double x) {
        return x * x;
    }

    static double power(double speed) {
        if (speed < CUT_IN) {
            return 0.0;
        }
        double floor = Math.pow(CUT_IN, 3);
        double load = (Math.pow(speed, 3) - floor) / (Math.pow(RATED_SPEED, 3) - floor);
        return RATED_MW * Math.min(load, 1.0);
    }

    static double halfAngle(double offset, double own, double other) {
        return Math.acos((square(offset) + square(own) - square(other)) / (2 * offset * own));
    }

    static double shadedShare(double wakeRadius, double offset) {
        if (offset >= wakeRadius + ROTOR_RADIUS) {
            return 0.0;
        }
        if (offset <= wakeRadius - ROTOR_RADIUS) {
            return 1.0;
        }
        double rotorAngle = halfAngle(offset, ROTOR_RADIUS, wakeRadius);
        double wakeAngle = halfAngle(offset, wakeRadius, ROTOR_RADIUS);
        double wedges = square(ROTOR_RADIUS) * rotorAngle + square(wakeRadius) * wakeAngle;
        double kite = offset * ROTOR_RADIUS * Math.sin(rotorAngle);
        return (wedges - kite) / (Math.PI * square(ROTOR_RADIUS));
    }

    static double deficit(Turbine target, Sector sector) {
        double angle = Math.toRadians(sector.bearing());
        double windEast = -Math.sin(angle);
        double windNorth = -Math.cos(angle);
        double initialLoss = 1 - Math.sqrt(1 - THRUST);
        double sumOfSquares = 0.0;
        for (Turbine source : FARM) {
            double dx = target.east() - source.east();
            double dy = target.north() - source.north();
            double downwind = dx * windEast + dy * windNorth;
            if (downwind <= 0) {
                continue;
            }
            double crosswind = Math.abs(dx * windNorth - dy * windEast);
            double wakeRadius = ROTOR_RADIUS + WAKE_DECAY * downwind;
            double loss = initialLoss * square(ROTOR_RADIUS / wakeRadius);
            sumOfSquares += square(loss * shadedShare(wakeRadius, crosswind));
        }
        return Math.sqrt(sumOfSquares);
    }

    public static void main(String[] args) {
        double net = 0.0;
        for (int i = 0; i < FARM.size(); i++) {
            double energy = 0.0;
            double worst = 0.0;
            for (Sector sector : ROSE) {
                double slowdown = deficit(FARM.get(i), sector);
                energy += sector.energy(slowdown);
                worst = Math.max(worst, slowdown);
            }
            net += energy;
            System.out.printf("turbine %d MWh: %.7f%n", i + 1, energy);
            System.out.printf("turbine %d worst deficit: %.12f%n", i + 1, worst);
        }
        double gross = FARM.size() * ROSE.stream().mapToDouble(sector -> sector.energy(0.0)).sum();
        System.out.printf("gross MWh: %.6f%n", gross);
        System.out.printf("wake loss percent: %.10f%n", 100 * (1 - net / gross));
        System.out.printf("capacity factor: %.11f%n", net / (FARM.size() * RATED_MW * HOURS_PER_YEAR));
    }
}
