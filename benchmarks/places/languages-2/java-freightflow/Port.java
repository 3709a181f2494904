import java.util.*;

public class Port {
    private static final int[][] LINKS = {
        {0, 1, 11, 2}, {0, 2, 9, 6}, {0, 3, 6, 4}, {1, 2, 5, 1}, {1, 4, 7, 9}, {2, 4, 4, 2},
        {2, 5, 8, 5}, {3, 2, 3, 1}, {3, 6, 4, 12}, {4, 7, 9, 3}, {4, 5, 3, 1}, {5, 7, 7, 4},
        {5, 6, 4, 2}, {6, 7, 7, 1},
    };
    private static final int NODES = 8, SOURCE = 0, SINK = 7;
    private static final int FAR = 1_000_000;

    static final class Arc {
        final int from, to, capacity, cost;
        int flow;
        Arc twin;

        Arc(int from, int to, int capacity, int cost) {
            this.from = from;
            this.to = to;
            this.capacity = capacity;
            this.cost = cost;
        }

        int room() {
            return capacity - flow;
        }

        void push(int amount) {
            flow += amount;
            twin.flow -= amount;
        }
    }

    static Deque<Arc> cheapestPath(List<Arc> arcs) {
        int[] dist = new int[NODES];
        Arc[] via = new Arc[NODES];
        Arrays.fill(dist, FAR);
        dist[SOURCE] = 0;
        for (int pass = 1; pass < NODES; pass++) {
            for (Arc arc : arcs) {
                int candidate = dist[arc.from] + arc.cost;
                if (arc.room() > 0 && dist[arc.from] < FAR && candidate < dist[arc.to]) {
                    dist[arc.to] = candidate;
                    via[arc.to] = arc;
                }
            }
        }
        Deque<Arc> path = new ArrayDeque<>();
        for (Arc arc = via[SINK]; arc != null; arc = via[arc.from]) {
            path.addFirst(arc);
        }
        return path;
    }

    public static void main(String[] args) {
        List<Arc> arcs = new ArrayList<>();
        for (int[] link : LINKS) {
            Arc forward = new Arc(link[0], link[1], link[2], link[3]);
            Arc backward = new Arc(link[1], link[0], 0, -link[3]);
            forward.twin = backward;
            backward.twin = forward;
            Collections.addAll(arcs, forward, backward);
        }

        int shipped = 0, totalCost = 0, round = 0;
        for (var path = cheapestPath(arcs); !path.isEmpty(); path = cheapestPath(arcs)) {
            int amount = path.stream().mapToInt(Arc::room).min().orElseThrow();
            int unitCost = path.stream().mapToInt(arc -> arc.cost).sum();
            path.forEach(arc -> arc.push(amount));
            shipped += amount;
            totalCost += amount * unitCost;
            round++;
            List<Integer> stops = path.stream().map(arc -> arc.to).toList();
            System.out.printf("round %d sends %d at %d via %s%n", round, amount, unitCost, stops);
        }

        double[] loads = arcs.stream()
                .filter(arc -> arc.capacity > 0)
                .mapToDouble(arc -> (double) arc.flow / arc.capacity)
                .toArray();
        long full = Arrays.stream(loads).filter(load -> load >= 1).count();
        double meanCost = (double) totalCost / shipped;
        double meanLoad = Arrays.stream(loads).average().orElse(0);
        System.out.println("flow " + shipped);
        System.out.println("cost " + totalCost);
        System.out.printf(Locale.ROOT, "unit cost %.6f%n", meanCost);
        System.out.println("full links " + full);
        System.out.printf(Locale.ROOT, "mean load %.6f%n", meanLoad);
    }
}
