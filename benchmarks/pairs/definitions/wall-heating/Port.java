import java.util.Arrays;

public class Port {
    static class Wall {
        final double dx, diffusivity;
        final double[] temps;

        Wall(double thickness, int nodes, double diffusivity, double start) {
            this.dx = thickness / (nodes - 1);
            this.diffusivity = diffusivity;
            this.temps = new double[nodes];
            Arrays.fill(temps, start);
        }

        void step(double dt, double inside) {
            double r = diffusivity * dt / (dx * dx);
            temps[0] = inside;
            double[] old = temps;
            for (int i = 1; i < old.length - 1; i++) {
                temps[i] = old[i] + r * (old[i - 1] - 2 * old[i] + old[i + 1]);
            }
            temps[temps.length - 1] = temps[temps.length - 2];
        }
    }

    public static void main(String[] args) {
        Wall wall = new Wall(0.12, 13, 5.2e-7, 18.0);
        for (int minute = 1; minute <= 180; minute++) {
            wall.step(60.0, Math.min(900.0, 18.0 + 12.5 * minute));
            if (minute % 30 == 0) {
                double[] t = wall.temps;
                System.out.println("minute " + minute + ": inner " + t[2] + " middle " + t[6] + " outer " + t[12]);
            }
        }
    }
}
