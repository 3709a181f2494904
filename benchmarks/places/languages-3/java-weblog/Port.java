import java.time.LocalTime;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Per-section and per-visitor figures from a web server log. */
public class Port {
    private static final String LOG = """
            09:00:05 ana GET /shop/cart 200 5120 84
            09:00:41 ben GET /docs/intro?lang=en 200 20480 35
            09:02:10 ana POST /shop/pay 500 310 1210
            09:02:55 ana POST /shop/pay 200 890 640
            09:07:30 cho GET /Docs/api 304 0 12
            09:15:02 ben GET /docs/missing 404 512 9
            09:31:47 cho GET /blog?page=2 200 14336 150
            09:48:20 ana GET /blog/launch 200 30720 97
            09:52:13 ben POST /shop/cart 400 256 48
            10:01:09 cho GET /shop/list 200 9216 305
            10:04:58 ana GET /docs/api 200 18432 61
            10:40:33 ben GET /blog/launch 301 128 7
            10:42:00 cho POST /blog/comment 201 640 220
            """;
    private static final int IDLE_LIMIT = 1800;

    record Hit(int second, String user, String section, int status, int bytes, int millis) {
        static Hit parse(String line) {
            String[] fields = line.split(" ");
            int second = LocalTime.parse(fields[0]).toSecondOfDay();
            String path = fields[3].split("\\?")[0];
            String section = path.split("/")[1].toLowerCase(Locale.ROOT);
            int status = Integer.parseInt(fields[4]);
            int bytes = Integer.parseInt(fields[5]);
            int millis = Integer.parseInt(fields[6]);
            return new Hit(second, fields[1], section, status, bytes, millis);
        }

        boolean failed() {
            return status >= 400;
        }
    }

    static Map<String, List<Hit>> groupBy(List<Hit> hits, Function<Hit, String> key) {
        return hits.stream().collect(Collectors.groupingBy(key, TreeMap::new, Collectors.toList()));
    }

    static void reportSection(String section, List<Hit> hits) {
        int[] times = hits.stream().mapToInt(Hit::millis).sorted().toArray();
        double median = (times[(times.length - 1) / 2] + times[times.length / 2]) / 2.0;
        long errors = hits.stream().filter(Hit::failed).count();
        double errorRate = 100.0 * errors / hits.size();
        double kibibytes = hits.stream().mapToInt(Hit::bytes).sum() / 1024.0;
        System.out.printf("%s hits: %d errors %.1f%%%n", section, hits.size(), errorRate);
        System.out.printf("%s KiB: %.2f%n", section, kibibytes);
        System.out.printf("%s median ms: %.1f%n", section, median);
    }

    static void reportVisitor(String user, List<Hit> hits) {
        int sessions = 1;
        int active = 0;
        for (int i = 1; i < hits.size(); i++) {
            int pause = hits.get(i).second() - hits.get(i - 1).second();
            if (pause > IDLE_LIMIT) {
                sessions++;
            } else {
                active += pause;
            }
        }
        System.out.printf("%s sessions: %d active %d s%n", user, sessions, active);
    }

    public static void main(String[] args) {
        List<Hit> hits = LOG.lines().map(Hit::parse).toList();
        groupBy(hits, Hit::section).forEach(Port::reportSection);
        groupBy(hits, Hit::user).forEach(Port::reportVisitor);
    }
}
