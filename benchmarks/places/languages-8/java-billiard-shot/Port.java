import java.util.List;

public class Port {
    private static final double RADIUS = 0.028575;
    private static final double GRAVITY = 9.81;
    private static final double SLIDE_DECEL = 0.2 * GRAVITY;
    private static final double ROLL_DECEL = 0.011 * GRAVITY;
    private static final double RESTITUTION = 0.94;
    private static final double TABLE_LENGTH = 2.54;
    private static final double TABLE_WIDTH = 1.27;

    record Vec(double x, double y) {
        static final Vec ZERO = new Vec(0, 0);

        Vec plus(Vec o) { return new Vec(x + o.x, y + o.y); }

        Vec minus(Vec o) { return new Vec(x - o.x, y - o.y); }

        Vec times(double k) { return new Vec(k * x, k * y); }

        double length() { return Math.hypot(x, y); }

        double heading() { return Math.toDegrees(Math.atan2(y, x)); }
    }

    record Ball(Vec velocity, Vec spin) {
        Vec travel() {
            Vec slip = velocity.minus(spin);
            double skidTime = 2 * slip.length() / (7 * SLIDE_DECEL);
            Vec rolling = velocity.minus(slip.times(2.0 / 7));
            double coast = rolling.length() / (2 * ROLL_DECEL);
            return velocity.plus(rolling).times(skidTime / 2).plus(rolling.times(coast));
        }
    }

    record Shot(String name, double speed, double tip, double distance, double cutDegrees) {
        Ball approach() {
            double spin = 2.5 * tip * speed;
            double skidTime = 2 * (speed - spin) / (7 * SLIDE_DECEL);
            double skid = speed * skidTime - 0.5 * SLIDE_DECEL * skidTime * skidTime;
            if (distance < skid) {
                double v = Math.sqrt(speed * speed - 2 * SLIDE_DECEL * distance);
                return new Ball(new Vec(v, 0), new Vec(spin + 2.5 * (speed - v), 0));
            }
            double rolling = speed - SLIDE_DECEL * skidTime;
            Vec arrival = new Vec(Math.sqrt(rolling * rolling - 2 * ROLL_DECEL * (distance - skid)), 0);
            return new Ball(arrival, arrival);
        }
    }

    record Rest(double position, int cushions) {}

    private static Vec objectVelocity(double speed, double cut) {
        double cos = Math.cos(cut);
        double sin = Math.sin(cut);
        double tangent = speed * sin;
        double friction = 0.00995 + 0.108 * Math.exp(-1.088 * Math.abs(tangent));
        double push = speed * cos * (1 + RESTITUTION) / 2;
        double thrown = Math.copySign(Math.min(friction * push, Math.abs(tangent) / 7), tangent);
        return new Vec(push * cos + thrown * sin, push * sin - thrown * cos);
    }

    private static Rest rebound(double position, double size) {
        double low = RADIUS;
        double high = size - RADIUS;
        int cushions = 0;
        for (; position < low || position > high; cushions++) {
            double wall = position < low ? low : high;
            position = wall - 0.6 * (position - wall);
        }
        return new Rest(position, cushions);
    }

    public static void main(String[] args) {
        List<Shot> shots = List.of(
                new Shot("follow", 1.6, 0.3, 0.9, 22),
                new Shot("stun", 2.1, -0.1, 0.25, -38),
                new Shot("draw", 2.6, -0.45, 0.5, 14),
                new Shot("thin", 1.2, 0.0, 0.7, -61));
        for (Shot shot : shots) {
            Ball cue = shot.approach();
            Vec target = objectVelocity(cue.velocity().x(), Math.toRadians(shot.cutDegrees()));
            Vec path = new Ball(cue.velocity().minus(target), cue.spin()).travel();
            Rest along = rebound(0.4 + shot.distance() + path.x(), TABLE_LENGTH);
            Rest across = rebound(0.55 + path.y(), TABLE_WIDTH);
            double run = new Ball(target, Vec.ZERO).travel().length();
            System.out.printf("%s object_angle %.10f%n", shot.name(), target.heading());
            System.out.printf("%s object_run %.10f%n", shot.name(), run);
            System.out.printf("%s cue_x %.12f%n", shot.name(), along.position());
            System.out.printf("%s cue_y %.12f%n", shot.name(), across.position());
            System.out.printf("%s cushions %d%n", shot.name(), along.cushions() + across.cushions());
        }
    }
}
