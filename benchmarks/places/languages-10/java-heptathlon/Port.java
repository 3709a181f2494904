import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;

/** Heptathlon points from a result sheet. */
public class Port {
    record Event(String label, boolean timed, double a, double b, double c) {
        int points(String entry) {
            double[] marks = Arrays.stream(entry.split("/"))
                    .filter(attempt -> !attempt.equals("X"))
                    .mapToDouble(Port::parseMark)
                    .toArray();
            if (marks.length == 0) {
                return 0;
            }
            double gap = timed ? b - marks[0] : Arrays.stream(marks).max().orElseThrow() - b;
            return gap > 0 ? (int) (a * Math.pow(gap, c)) : 0;
        }

        double timeNeeded(int target) {
            return b - Math.pow(target / a, 1 / c);
        }
    }

    record Card(String name, int[] points) {
        static Card of(String name, String row) {
            String[] entries = row.split(" ");
            int[] points = new int[EVENTS.size()];
            Arrays.setAll(points, i -> EVENTS.get(i).points(entries[i]));
            return new Card(name, points);
        }

        int after(int events) {
            return Arrays.stream(points, 0, events).sum();
        }

        int total() {
            return after(points.length);
        }
    }

    static final List<Event> EVENTS = List.of(
            new Event("hurdles", true, 9.23076, 26.7, 1.835),
            new Event("high", false, 1.84523, 75.0, 1.348),
            new Event("shot", false, 56.0211, 1.5, 1.05),
            new Event("sprint", true, 4.99087, 42.5, 1.81),
            new Event("long", false, 0.188807, 210.0, 1.41),
            new Event("javelin", false, 15.9803, 3.8, 1.04),
            new Event("run", true, 0.11193, 254.0, 1.88));

    static double parseMark(String text) {
        double value = 0;
        for (String part : text.split(":")) {
            value = value * 60 + Double.parseDouble(part);
        }
        return value;
    }

    public static void main(String[] args) {
        var cards = new ArrayList<>(List.of(
                Card.of("Okafor", "13.21 183 13.92/X/14.35 23.84 631/644/X 44.10/47.52/45.03 2:11.46"),
                Card.of("Lindqvist", "13.68 189 12.77/13.05/12.91 24.51 X/618/609 51.26/X/49.80 2:08.93"),
                Card.of("Moreau", "12.97 174 X/14.88/15.12 23.37 X/X/X 39.95/41.07/X 2:17.20"),
                Card.of("Tanaka", "13.44 177 11.86/12.40/X 24.09 602/625/637 42.68/40.11/43.94 2:06.58")));
        cards.sort(Comparator.comparingInt(Card::total).reversed());
        int winning = cards.get(0).total();
        int last = EVENTS.size() - 1;
        int place = 0;
        for (Card card : cards) {
            int target = winning + 1 - card.after(last);
            System.out.printf("%s place %d%n", card.name(), ++place);
            System.out.printf("%s total %d%n", card.name(), card.total());
            System.out.printf("%s first_day %d%n", card.name(), card.after(4));
            System.out.printf("%s run_to_win %.8f%n", card.name(), EVENTS.get(last).timeNeeded(target));
        }
        for (int i = 0; i < EVENTS.size(); i++) {
            final int column = i;
            var stats = cards.stream().mapToInt(card -> card.points()[column]).summaryStatistics();
            System.out.printf("%s spread %d%n", EVENTS.get(i).label(), stats.getMax() - stats.getMin());
        }
    }
}
