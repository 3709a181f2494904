import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

public class Port {
    private static final String POOL = "10.40.8.0/21";
    private static final List<String> RESERVED = List.of("10.40.8.64/26", "10.40.13.0/25");
    private static final int GROWTH_PERCENT = 20;
    private static final int OVERHEAD = 3;
    private static final List<Request> REQUESTS = List.of(
            new Request("office", 190),
            new Request("lab", 50),
            new Request("voice", 104),
            new Request("guests", 340),
            new Request("cameras", 25),
            new Request("admin", 50),
            new Request("uplink", 1));

    record Request(String name, int hosts) {
        int blockSize() {
            int growth = (hosts * GROWTH_PERCENT + 99) / 100;
            int wanted = hosts + growth + OVERHEAD;
            return Integer.highestOneBit(wanted - 1) << 1;
        }
    }

    record Block(long start, int size) {
        static Block parse(String cidr) {
            String[] parts = cidr.split("/");
            long address = 0;
            for (String octet : parts[0].split("\\.")) {
                address = address << 8 | Integer.parseInt(octet);
            }
            return new Block(address, 1 << (32 - Integer.parseInt(parts[1])));
        }

        int prefix() {
            return 32 - Integer.numberOfTrailingZeros(size);
        }
    }

    private final TreeMap<Long, Integer> free = new TreeMap<>();

    Port(Block pool) {
        free.put(pool.start(), pool.size());
    }

    void take(Block block) {
        long home = free.floorKey(block.start());
        int span = free.remove(home);
        while (span > block.size()) {
            span /= 2;
            if (block.start() >= home + span) {
                free.put(home, span);
                home += span;
            } else {
                free.put(home + span, span);
            }
        }
    }

    Block allocate(int size) {
        long start = free.entrySet().stream()
                .filter(entry -> entry.getValue() >= size)
                .min(Map.Entry.<Long, Integer>comparingByValue().thenComparing(Map.Entry.comparingByKey()))
                .orElseThrow()
                .getKey();
        Block block = new Block(start, size);
        take(block);
        return block;
    }

    public static void main(String[] args) {
        Block pool = Block.parse(POOL);
        Port allocator = new Port(pool);
        RESERVED.stream().map(Block::parse).forEach(allocator::take);

        Map<Request, Block> plan = new TreeMap<>(Comparator.comparing(Request::name));
        REQUESTS.stream()
                .sorted(Comparator.comparingInt(Request::hosts).reversed().thenComparing(Request::name))
                .forEachOrdered(request -> plan.put(request, allocator.allocate(request.blockSize())));

        plan.forEach((request, block) -> {
            System.out.println(request.name() + " offset " + (block.start() - pool.start()));
            System.out.println(request.name() + " prefix " + block.prefix());
            System.out.println(request.name() + " spare " + (block.size() - OVERHEAD - request.hosts()));
        });

        var left = allocator.free.values().stream().mapToInt(Integer::intValue).summaryStatistics();
        int hosts = REQUESTS.stream().mapToInt(Request::hosts).sum();
        int assigned = plan.values().stream().mapToInt(Block::size).sum();
        System.out.println("free_blocks " + left.getCount());
        System.out.println("free_addresses " + left.getSum());
        System.out.printf("fragmentation %.12f%n", 1 - (double) left.getMax() / left.getSum());
        System.out.printf("utilisation %.12f%n", (double) hosts / assigned);
    }
}
