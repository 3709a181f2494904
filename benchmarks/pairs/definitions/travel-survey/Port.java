import java.util.*;

public class Port {
    record Question(String name, int[] town, int[] country) {}

    static final List<Question> ANSWERS = List.of(
        new Question("owns_car", new int[] {142, 88}, new int[] {121, 29}),
        new Question("cycles", new int[] {67, 163}, new int[] {31, 119}),
        new Question("main_mode", new int[] {96, 81, 53}, new int[] {104, 22, 24}),
        new Question("rail_pass", new int[] {38, 192}, new int[] {11, 139}),
        new Question("trip_length", new int[] {71, 84, 49, 26}, new int[] {23, 45, 47, 35}),
        new Question("works_at_home", new int[] {59, 171}, new int[] {44, 106}));

    public static void main(String[] args) {
        for (Question q : ANSWERS) {
            double total = Arrays.stream(q.town).sum() + Arrays.stream(q.country).sum();
            double chi2 = 0;
            for (int[] row : List.of(q.town, q.country)) {
                double share = Arrays.stream(row).sum() / total;
                for (int j = 0; j < row.length; j++) {
                    double expected = share * (q.town[j] + q.country[j]);
                    chi2 += (row[j] - expected) * (row[j] - expected) / expected;
                }
            }
            System.out.printf(Locale.ROOT, "%-14s chi2=%.6f dof=%d V=%.6f%n",
                q.name, chi2, q.town.length - 1, Math.sqrt(chi2 / total));
        }
    }
}
