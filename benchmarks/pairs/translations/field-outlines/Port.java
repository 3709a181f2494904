public class Port {
    static final double[][][] FIELDS = {
        {{12.4, 8.1}, {96.7, 15.3}, {88.2, 71.9}, {20.6, 64.5}},
        {{-140.3, 22.8}, {-35.9, 10.2}, {-28.4, 83.7}, {-77.1, 118.6}, {-131.5, 90.4}},
        {{-18.7, -95.2}, {64.3, -102.6}, {71.8, -31.4}, {5.5, -19.9}},
    };

    static double extent(double[][] points, int axis) {
        double low = Double.MAX_VALUE;
        double high = Double.MIN_VALUE;
        for (double[] p : points) {
            low = Math.min(low, p[axis]);
            high = Math.max(high, p[axis]);
        }
        return high - low;
    }

    public static void main(String[] args) {
        for (int n = 0; n < FIELDS.length; n++) {
            double[][] points = FIELDS[n];
            double area = 0.0;
            double fence = 0.0;
            for (int i = 0; i < points.length; i++) {
                double[] a = points[i];
                double[] b = points[(i + 1) % points.length];
                area += (a[0] * b[1] - b[0] * a[1]) / 2;
                fence += Math.hypot(b[0] - a[0], b[1] - a[1]);
            }
            double box = extent(points, 0) * extent(points, 1);
            System.out.println("field " + (n + 1) + " area " + area + " fence " + fence + " fill " + area / box);
        }
    }
}
