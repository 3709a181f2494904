import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Validates water meter readings, repairs gaps and scores each account for leaks. */
public class Port {
    record Meter(String account, int digits, String log) {}

    record Reading(int day, int value) {}

    record Span(int days, int used) {
        int litresPerDay() {
            return used * 1000 / days;
        }
    }

    private static final List<Meter> ROUTE = List.of(
            new Meter("W-1042", 4, "0=9871 31=9930 59=9984 90=0047 120=? 151=0176 181=0251"),
            new Meter("W-0877", 5, "2=20410 30=20452 61=20431 92=20549 121=20594 153=20790 183=21015"),
            new Meter("W-2310", 4, "1=0310 33=? 60=? 91=0398 122=0425 150=0446 182=0469"),
            new Meter("W-1955", 3, "3=902 32=951 62=996 93=038 123=077 152=109 184=140"));

    static List<Reading> parse(String log) {
        return Arrays.stream(log.split("\\s+"))
                .map(item -> item.split("="))
                .filter(pair -> !pair[1].equals("?"))
                .map(pair -> new Reading(Integer.parseInt(pair[0]), Integer.parseInt(pair[1])))
                .toList();
    }

    static List<Span> acceptedSpans(Meter meter) {
        int modulus = (int) Math.pow(10, meter.digits());
        List<Reading> readings = parse(meter.log());
        List<Span> spans = new ArrayList<>();
        Reading last = readings.get(0);
        for (Reading reading : readings.subList(1, readings.size())) {
            int used = Math.floorMod(reading.value() - last.value(), modulus);
            if (used > modulus / 2) {
                continue;
            }
            spans.add(new Span(reading.day() - last.day(), used));
            last = reading;
        }
        return spans;
    }

    static int median(int[] values) {
        int[] ordered = Arrays.stream(values).sorted().toArray();
        int middle = ordered.length / 2;
        return ordered.length % 2 == 1
                ? ordered[middle]
                : (ordered[middle - 1] + ordered[middle]) / 2;
    }

    static int leakScore(int[] rates, int usual) {
        return Arrays.stream(rates, rates.length - 2, rates.length)
                .map(rate -> Math.max(0, 100 * rate / usual - 110))
                .sum();
    }

    public static void main(String[] args) {
        int routeTotal = 0;
        for (Meter meter : ROUTE) {
            List<Span> spans = acceptedSpans(meter);
            int[] rates = spans.stream().mapToInt(Span::litresPerDay).toArray();
            int used = spans.stream().mapToInt(Span::used).sum();
            int usual = median(rates);
            int forecast = (3 * rates[rates.length - 1] + usual) * 30 / 4;
            routeTotal += used;

            String id = meter.account();
            System.out.println(id + " intervals: " + spans.size());
            System.out.println(id + " cubic metres: " + used);
            System.out.println(id + " usual litres: " + usual);
            System.out.println(id + " leak score: " + leakScore(rates, usual));
            System.out.println(id + " next month litres: " + forecast);
        }
        System.out.println("route total: " + routeTotal);
    }
}
