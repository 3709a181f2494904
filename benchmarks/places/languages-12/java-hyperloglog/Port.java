import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** Counts distinct visitors with HyperLogLog sketches. */
public class Port {
    record Site(String name, int firstId, int stride, int distinct, int visits) {
        List<String> visitors() {
            return IntStream.range(0, visits)
                    .map(i -> firstId + stride * (i * 11 % distinct))
                    .mapToObj(id -> "user-" + id)
                    .toList();
        }
    }

    static final class Sketch {
        private static final int INDEX_BITS = 6;
        private static final int SIZE = 1 << INDEX_BITS;
        private final int[] registers = new int[SIZE];

        private static int digest(String text) {
            int h = 0x811C9DC5;
            for (byte b : text.getBytes(StandardCharsets.UTF_8)) {
                h = (h ^ Byte.toUnsignedInt(b)) * 0x01000193;
            }
            h ^= h >>> 16;
            h *= 0x85EBCA6B;
            return h ^ (h >>> 13);
        }

        void add(String key) {
            int h = digest(key);
            int slot = h & (SIZE - 1);
            int rank = Integer.numberOfLeadingZeros(h >>> INDEX_BITS) - INDEX_BITS + 1;
            registers[slot] = Math.max(registers[slot], rank);
        }

        Sketch union(Sketch other) {
            Sketch merged = new Sketch();
            Arrays.setAll(merged.registers, i -> Math.max(registers[i], other.registers[i]));
            return merged;
        }

        int topRank() {
            return Arrays.stream(registers).max().orElse(0);
        }

        double estimate() {
            double alpha = 0.7213 / (1 + 1.079 / SIZE);
            double harmonic = Arrays.stream(registers).mapToDouble(r -> Math.scalb(1.0, -r)).sum();
            double raw = alpha * SIZE * SIZE / harmonic;
            long empty = Arrays.stream(registers).filter(r -> r == 0).count();
            if (raw <= 2.5 * SIZE && empty > 0) {
                return SIZE * Math.log((double) SIZE / empty);
            }
            return raw;
        }
    }

    public static void main(String[] args) {
        Locale.setDefault(Locale.ROOT);
        var sites = List.of(
                new Site("shop", 0, 3, 900, 1500),
                new Site("forum", 600, 2, 1400, 1700),
                new Site("wiki", 90, 7, 45, 300));

        var sketches = new TreeMap<String, Sketch>();
        for (Site site : sites) {
            List<String> keys = site.visitors();
            Sketch sketch = new Sketch();
            keys.forEach(sketch::add);
            sketches.put(site.name(), sketch);
            System.out.printf("%s exact: %d%n", site.name(), Set.copyOf(keys).size());
            System.out.printf("%s top rank: %d%n", site.name(), sketch.topRank());
            System.out.printf("%s estimate: %.12g%n", site.name(), sketch.estimate());
        }

        sketches.forEach((a, left) -> sketches.tailMap(a, false).forEach((b, right) -> {
            double union = left.union(right).estimate();
            double shared = left.estimate() + right.estimate() - union;
            System.out.printf("%s and %s union: %.12g%n", a, b, union);
            System.out.printf("%s and %s overlap: %.12g%n", a, b, shared / union);
        }));
    }
}
