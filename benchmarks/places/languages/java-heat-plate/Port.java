import java.util.Arrays;

public class Port {
    static final int ROWS = 5, COLUMNS = 6;

    record Sweep(double[][] plate, double change) {}

    static Sweep relax(double[][] plate) {
        double[][] next = Arrays.stream(plate).map(double[]::clone).toArray(double[][]::new);
        double change = 0.0;
        for (int r = 1; r < ROWS - 1; r++) {
            for (int c = 1; c < COLUMNS - 1; c++) {
                double around =
                    plate[r - 1][c] + plate[r + 1][c] + plate[r][c - 1] + plate[r][c + 1];
                next[r][c] = plate[r][c] + 0.21 * (around - 4 * plate[r][c]);
                change = Math.max(change, Math.abs(next[r][c] - plate[r][c]));
            }
        }
        return new Sweep(next, change);
    }

    public static void main(String[] args) {
        double[][] plate = new double[ROWS][COLUMNS];
        for (double[] row : plate) {
            Arrays.fill(row, 18.5);
        }
        Arrays.setAll(plate[0], c -> 90.0 - 7.3 * c);
        int sweeps = 0;
        double change = 1.0;
        while (change > 0.2 && sweeps < 40) {
            Sweep sweep = relax(plate);
            plate = sweep.plate();
            change = sweep.change();
            sweeps++;
        }
        double total = Arrays.stream(plate).flatMapToDouble(Arrays::stream).sum();
        System.out.println("sweeps " + sweeps);
        System.out.printf("change %.9f%n", change);
        System.out.printf("centre %.9f%n", plate[2][3]);
        System.out.printf("mean %.9f%n", total / (ROWS * COLUMNS));
    }
}
