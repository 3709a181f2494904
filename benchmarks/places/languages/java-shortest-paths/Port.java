import java.util.*;

public class Port {
    record Road(String start, String end, int length) {}

    record Visit(int cost, String town) {}

    static final int TOLL = 2;
    static final List<Road> ROADS = List.of(
        new Road("a", "b", 7), new Road("a", "c", 9), new Road("a", "f", 16),
        new Road("b", "c", 10), new Road("b", "d", 15), new Road("c", "d", 11),
        new Road("c", "f", 2), new Road("e", "d", 6), new Road("e", "f", 8),
        new Road("g", "e", 4));

    public static void main(String[] args) {
        Map<String, List<Road>> graph = new HashMap<>();
        for (Road road : ROADS) {
            Road back = new Road(road.end(), road.start(), road.length());
            graph.computeIfAbsent(road.start(), k -> new ArrayList<>()).add(road);
            graph.computeIfAbsent(road.end(), k -> new ArrayList<>()).add(back);
        }

        Map<String, Integer> best = new TreeMap<>(Map.of("a", 0));
        Queue<Visit> queue =
            new PriorityQueue<>(Comparator.comparingInt(Visit::cost).thenComparing(Visit::town));
        queue.add(new Visit(0, "a"));
        int improved = 0;
        while (!queue.isEmpty()) {
            Visit visit = queue.poll();
            if (visit.cost() > best.get(visit.town())) {
                continue;
            }
            for (Road road : graph.get(visit.town())) {
                int total = visit.cost() + road.length() + (road.length() >= 9 ? TOLL : 0);
                if (total < best.getOrDefault(road.end(), Integer.MAX_VALUE)) {
                    best.put(road.end(), total);
                    improved += 1;
                    queue.add(new Visit(total, road.end()));
                }
            }
        }
        best.forEach((town, cost) -> System.out.println(town + " " + cost));
        System.out.println("improved " + improved);
    }
}
