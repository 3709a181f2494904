import java.util.List;

public class Port {
    public static int longestFlatRun(List<Integer> readings) {
        int best = 0;
        int run = 0;
        for (int i = 0; i < readings.size(); i++) {
            run = i > 0 && readings.get(i) == readings.get(i - 1) ? run + 1 : 1;
            best = Math.max(best, run);
        }
        return best;
    }
}
