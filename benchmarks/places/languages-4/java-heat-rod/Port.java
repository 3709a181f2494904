import java.util.Arrays;

public class Port {
    static final int N = 21;
    static final double LENGTH = 0.5;
    static final double ALPHA = 9.7e-5;
    static final double DT = 4.0;
    static final double LOSS = 0.0008;
    static final double AMBIENT = 20.0;

    static double[] thomas(double off, double[] diag, double[] rhs) {
        int n = rhs.length;
        double[] c = new double[n];
        double[] d = new double[n];
        c[0] = off / diag[0];
        d[0] = rhs[0] / diag[0];
        for (int i = 1; i < n; i++) {
            double m = diag[i] - off * c[i - 1];
            c[i] = off / m;
            d[i] = (rhs[i] - off * d[i - 1]) / m;
        }
        for (int i = n - 2; i >= 0; i--) {
            d[i] -= c[i] * d[i + 1];
        }
        return d;
    }

    static double[] step(double[] u, double t) {
        double dx = LENGTH / N;
        double r = ALPHA * DT / (dx * dx);
        double[] diag = new double[N];
        Arrays.fill(diag, 1 + 2 * r + LOSS * DT);
        diag[N - 1] -= r;
        double[] rhs = Arrays.stream(u).map(x -> x + LOSS * DT * AMBIENT).toArray();
        rhs[0] += r * (AMBIENT + 160 * (1 - Math.exp(-t / 90)));
        return thomas(-r, diag, rhs);
    }

    public static void main(String[] args) {
        double[] u = new double[N];
        Arrays.fill(u, AMBIENT);
        for (int k = 1; k <= 300; k++) {
            u = step(u, k * DT);
            if (k % 50 != 0) continue;
            String label = "step " + k;
            System.out.println(label + " middle: " + u[N / 2]);
            System.out.println(label + " tip: " + u[N - 1]);
            System.out.println(label + " mean: " + Arrays.stream(u).average().orElseThrow());
            System.out.println(label + " hot nodes: " + Arrays.stream(u).filter(x -> x > 60).count());
        }
    }
}
