import java.util.Collections;
import java.util.HashSet;
import java.util.List;

public class Port {
    public static double cohenKappa(List<Integer> first, List<Integer> second) {
        if (first.isEmpty() || first.size() != second.size()) {
            throw new IllegalArgumentException("need two lists of the same non-zero length");
        }
        int n = first.size();
        double matches = 0;
        for (int i = 0; i < n; i++) {
            if (first.get(i) == second.get(i)) matches++;
        }
        double pairs = 0;
        for (Integer c : new HashSet<>(first)) {
            pairs += (double) Collections.frequency(first, c) * Collections.frequency(second, c);
        }
        double chance = pairs / ((double) n * n);
        return chance == 1 ? 1.0 : (matches / n - chance) / (1 - chance);
    }
}
