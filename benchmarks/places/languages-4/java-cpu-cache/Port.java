import java.util.*;

public class Port {
    static final int LINE = 32;
    static final int CAPACITY = 64;
    static final int MEMORY = 6144;

    record Access(int address, boolean write) {}

    record Stats(int hits, int writebacks) {}

    static List<Access> makeTrace(int count) {
        List<Access> trace = new ArrayList<>();
        long state = 20240611;
        int cursor = 0;
        while (trace.size() < count) {
            state = (state * 1103515245 + 12345) % (1L << 31);
            long roll = (state >> 16) % 100;
            int stride = roll < 70 ? 12 : (int) ((state >> 8) % 1024) - 600;
            cursor = Math.floorMod(cursor + stride, MEMORY);
            trace.add(new Access(cursor, roll % 4 == 0));
        }
        return trace;
    }

    static Stats simulate(List<Access> trace, int ways) {
        Map<Integer, Map<Integer, Boolean>> sets = new HashMap<>();
        int setCount = CAPACITY / ways;
        int hits = 0, writebacks = 0;
        for (Access access : trace) {
            int block = access.address() / LINE;
            var lines = sets.computeIfAbsent(block % setCount, k -> new LinkedHashMap<>(16, 0.75f, true));
            if (lines.containsKey(block)) {
                hits++;
            } else if (lines.size() == ways) {
                Integer eldest = lines.keySet().iterator().next();
                if (lines.remove(eldest)) writebacks++;
            }
            lines.merge(block, access.write(), Boolean::logicalOr);
        }
        return new Stats(hits, writebacks);
    }

    public static void main(String[] args) {
        List<Access> trace = makeTrace(4000);
        for (int ways : new int[] {1, 2, 4, 8, 16}) {
            Stats stats = simulate(trace, ways);
            int misses = trace.size() - stats.hits();
            int cycles = trace.size() * 2 + misses * 40 + stats.writebacks() * 25;
            System.out.println(ways + "-way hits: " + stats.hits());
            System.out.println(ways + "-way writebacks: " + stats.writebacks());
            System.out.println(ways + "-way cycles: " + cycles);
        }
    }
}
