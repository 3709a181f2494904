import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;

/** Check and describe juggling patterns in siteswap notation. */
public class Port {
    record Search(String name, int balls, int period, int ceiling) {}

    static final List<String> PATTERNS = List.of("531", "97531", "b1", "7441", "5514", "db97531", "6424", "50505", "543");

    static int[] heightsOf(String pattern) {
        return pattern.chars().map(ch -> Character.digit(ch, 36)).toArray();
    }

    static int collisions(int[] heights) {
        Map<Integer, Integer> landings = new HashMap<>();
        for (int i = 0; i < heights.length; i++) {
            landings.merge((i + heights[i]) % heights.length, 1, Integer::sum);
        }
        return landings.values().stream().mapToInt(n -> n - 1).sum();
    }

    static int state(int[] heights) {
        int highest = Arrays.stream(heights).max().orElseThrow();
        int mask = 0;
        for (int beat = -highest; beat < 0; beat++) {
            int lands = beat + heights[Math.floorMod(beat, heights.length)];
            if (lands >= 0) {
                mask |= 1 << lands;
            }
        }
        return mask;
    }

    static int effort(int[] heights) {
        int lift = Arrays.stream(heights).filter(h -> h > 2).map(h -> (h - 1) * (h - 1)).sum();
        int crossings = Arrays.stream(heights).map(h -> h % 2).sum();
        return lift + 3 * crossings;
    }

    static String canonical(String pattern) {
        return IntStream.range(0, pattern.length())
            .mapToObj(k -> pattern.substring(k) + pattern.substring(0, k))
            .max(Comparator.naturalOrder())
            .orElseThrow();
    }

    static List<String> catalogue(Search search) {
        int radix = search.ceiling() + 1;
        int codes = (int) Math.pow(radix, search.period());
        Set<String> found = new HashSet<>();
        for (int code = 0; code < codes; code++) {
            String digits = Integer.toString(code, radix);
            String pattern = "0".repeat(search.period() - digits.length()) + digits;
            int[] heights = heightsOf(pattern);
            if (Arrays.stream(heights).sum() == search.balls() * search.period() && collisions(heights) == 0) {
                found.add(canonical(pattern));
            }
        }
        Comparator<String> byEffort = Comparator.comparingInt(p -> effort(heightsOf(p)));
        return found.stream().sorted(byEffort.reversed().thenComparing(Comparator.naturalOrder())).toList();
    }

    public static void main(String[] args) {
        for (String pattern : PATTERNS) {
            int[] heights = heightsOf(pattern);
            System.out.println("p" + pattern + " collisions " + collisions(heights));
            System.out.println("p" + pattern + " state " + state(heights));
            System.out.println("p" + pattern + " effort " + effort(heights));
        }
        for (Search search : List.of(new Search("three", 3, 4, 7), new Search("four", 4, 3, 9), new Search("five", 5, 4, 8))) {
            List<String> ranked = catalogue(search);
            System.out.println(search.name() + " patterns " + ranked.size());
            System.out.println(search.name() + " hardest " + ranked.get(0));
            System.out.println(search.name() + " middle " + ranked.get(ranked.size() / 2));
        }
    }
}
