public class Port {
    static final double[][] TANKS = {{0.45, 1.8}, {0.75, 3.2}, {1.1, 5.65}, {1.35, 8.4}};
    static final double WALL = 0.008;
    static final double STEEL = 7850.0;
    static final double PROPANE = 493.0;

    static double volume(double radius, double length) {
        double barrel = Math.PI * Math.pow(radius, 2) * length;
        double ends = 4 / 3 * Math.PI * Math.pow(radius, 3);
        return barrel + ends;
    }

    static double surface(double radius, double length) {
        return 2 * Math.PI * radius * length + 4 * Math.PI * Math.pow(radius, 2);
    }

    public static void main(String[] args) {
        double fleet = 0.0;
        for (int i = 0; i < TANKS.length; i++) {
            double radius = TANKS[i][0], length = TANKS[i][1];
            double inside = volume(radius, length);
            double shell = surface(radius, length) * WALL * STEEL;
            double loaded = shell + 0.85 * inside * PROPANE;
            fleet += loaded;
            System.out.println("tank " + (i + 1) + " volume " + inside + " shell " + shell + " loaded " + loaded);
        }
        System.out.println("fleet " + fleet);
    }
}
