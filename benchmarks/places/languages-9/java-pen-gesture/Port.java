import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;

/** Recognise one-stroke pen gestures by resampling them and comparing with templates. */
public class Port {
    record Point(double x, double y) {
        Point minus(Point o) { return new Point(x - o.x, y - o.y); }
        Point towards(Point o, double t) { return new Point(x + t * (o.x - x), y + t * (o.y - y)); }
        double dot(Point o) { return x * o.x + y * o.y; }
        double cross(Point o) { return x * o.y - y * o.x; }
        double length() { return Math.hypot(x, y); }
    }

    record Gesture(String name, List<Point> shape) {
        static Gesture of(String name, double... xy) {
            List<Point> points = IntStream.range(0, xy.length / 2).mapToObj(i -> new Point(xy[2 * i], xy[2 * i + 1])).toList();
            return new Gesture(name, normalise(resample(points)));
        }
    }

    record Match(double distance, double tilt) {}

    static final int SAMPLES = 16;
    static final double MAX_TILT = 0.6;
    static final List<Gesture> TEMPLATES = List.of(
        Gesture.of("tick", 0, 40, 25, 0, 90, 100),
        Gesture.of("zed", 0, 100, 100, 100, 0, 0, 100, 0),
        Gesture.of("hook", 60, 120, 60, 20, 45, 0, 15, 0, 0, 25));
    static final List<Gesture> STROKES = List.of(
        Gesture.of("first", 210, 148, 222, 127, 238, 106, 262, 151, 291, 219),
        Gesture.of("second", 31, 88, 70, 95, 104, 97, 66, 52, 38, 14, 79, 17, 118, 25),
        Gesture.of("third", 150, 300, 143, 251, 139, 204, 118, 186, 95, 193, 88, 216));

    static List<Point> resample(List<Point> points) {
        int last = points.size() - 1;
        double[] marks = new double[points.size()];
        for (int i = 1; i <= last; i++) {
            marks[i] = marks[i - 1] + points.get(i).minus(points.get(i - 1)).length();
        }
        List<Point> out = new ArrayList<>();
        int seg = 0;
        for (int k = 0; k < SAMPLES; k++) {
            double s = marks[last] * k / (SAMPLES - 1);
            while (seg < last - 1 && marks[seg + 1] < s) {
                seg++;
            }
            double t = (s - marks[seg]) / (marks[seg + 1] - marks[seg]);
            out.add(points.get(seg).towards(points.get(seg + 1), t));
        }
        return out;
    }

    static List<Point> normalise(List<Point> points) {
        Point centre = new Point(
            points.stream().mapToDouble(Point::x).average().orElseThrow(),
            points.stream().mapToDouble(Point::y).average().orElseThrow());
        List<Point> centred = points.stream().map(p -> p.minus(centre)).toList();
        double size = Math.sqrt(centred.stream().mapToDouble(p -> p.dot(p)).sum());
        return centred.stream().map(p -> new Point(p.x() / size, p.y() / size)).toList();
    }

    static Match compare(List<Point> stroke, List<Point> template) {
        double dot = 0, cross = 0;
        for (int i = 0; i < SAMPLES; i++) {
            dot += stroke.get(i).dot(template.get(i));
            cross += stroke.get(i).cross(template.get(i));
        }
        double tilt = Math.max(-MAX_TILT, Math.min(MAX_TILT, Math.atan2(cross, dot)));
        return new Match(Math.acos(dot * Math.cos(tilt) + cross * Math.sin(tilt)), Math.toDegrees(tilt));
    }

    public static void main(String[] args) {
        Locale.setDefault(Locale.ROOT);
        for (Gesture stroke : STROKES) {
            List<Match> matches = new ArrayList<>();
            for (Gesture template : TEMPLATES) {
                Match match = compare(stroke.shape(), template.shape());
                matches.add(match);
                System.out.printf("%s %s %.11f%n", stroke.name(), template.name(), match.distance());
            }
            matches.sort(Comparator.comparingDouble(Match::distance));
            Match best = matches.get(0);
            System.out.printf("%s tilt %.10f%n", stroke.name(), best.tilt());
            System.out.printf("%s confidence %.11f%n", stroke.name(), 1 - best.distance() / matches.get(1).distance());
        }
    }
}
