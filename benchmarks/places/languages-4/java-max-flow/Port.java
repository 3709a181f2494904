import java.util.*;

public class Port {
    record Pipe(int from, int to, int capacity) {}

    static final int N = 8;
    static final List<Pipe> PIPES = List.of(
            new Pipe(0, 1, 14), new Pipe(0, 2, 9), new Pipe(0, 3, 12), new Pipe(1, 2, 4),
            new Pipe(1, 4, 7), new Pipe(2, 4, 3), new Pipe(2, 5, 8), new Pipe(3, 2, 5),
            new Pipe(3, 6, 6), new Pipe(4, 7, 13), new Pipe(5, 4, 4), new Pipe(5, 7, 6),
            new Pipe(6, 5, 3), new Pipe(6, 7, 10));

    private final int[][] residual = new int[N][N];

    Port(List<Pipe> pipes) {
        pipes.forEach(p -> residual[p.from()][p.to()] = p.capacity());
    }

    int[] search(int source) {
        int[] parent = new int[N];
        Arrays.fill(parent, -1);
        parent[source] = source;
        Deque<Integer> queue = new ArrayDeque<>(List.of(source));
        while (!queue.isEmpty()) {
            int u = queue.pollFirst();
            for (int v = 0; v < N; v++) {
                if (parent[v] < 0 && residual[u][v] > 0) {
                    parent[v] = u;
                    queue.addLast(v);
                }
            }
        }
        return parent;
    }

    IntSummaryStatistics maxFlow(int source, int sink) {
        var pushes = new IntSummaryStatistics();
        for (int[] parent = search(source); parent[sink] >= 0; parent = search(source)) {
            int amount = Integer.MAX_VALUE;
            for (int v = sink; v != source; v = parent[v]) {
                amount = Math.min(amount, residual[parent[v]][v]);
            }
            for (int v = sink; v != source; v = parent[v]) {
                residual[parent[v]][v] -= amount;
                residual[v][parent[v]] += amount;
            }
            pushes.accept(amount);
        }
        return pushes;
    }

    public static void main(String[] args) {
        var network = new Port(PIPES);
        var pushes = network.maxFlow(0, N - 1);
        for (Pipe p : PIPES) {
            int used = p.capacity() - network.residual[p.from()][p.to()];
            System.out.printf("pipe %d-%d percent: %d%n", p.from(), p.to(), 100 * used / p.capacity());
        }
        int[] side = network.search(0);
        long cut = PIPES.stream().filter(p -> side[p.from()] >= 0 && side[p.to()] < 0).count();
        System.out.println("flow: " + pushes.getSum());
        System.out.println("paths: " + pushes.getCount());
        System.out.println("mean push: " + pushes.getAverage());
        System.out.println("cut pipes: " + cut);
    }
}
