import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Puts library books in call-number order and lays them out on shelves. */
public class Port {
    private static final int SHELF_MM = 200;
    private static final int FILL_PERCENT = 80;

    record Book(String call, int spineMm) {}

    record CallNumber(String letters, double number, String initial, double cutter, int year) {
        private static final Pattern FORMAT = Pattern.compile("([A-Z]+)([\\d.]+) \\.([A-Z])(\\d+) (\\d{4})");

        static final Comparator<CallNumber> SHELF_ORDER = Comparator.comparing(CallNumber::letters)
                .thenComparingDouble(CallNumber::number)
                .thenComparing(CallNumber::initial)
                .thenComparingDouble(CallNumber::cutter)
                .thenComparingInt(CallNumber::year);

        static CallNumber parse(String text) {
            Matcher m = FORMAT.matcher(text);
            if (!m.matches()) {
                throw new IllegalArgumentException("not a call number: " + text);
            }
            double number = Double.parseDouble(m.group(2));
            double cutter = Double.parseDouble("0." + m.group(4));
            return new CallNumber(m.group(1), number, m.group(3), cutter, Integer.parseInt(m.group(5)));
        }
    }

    private static final List<Book> BOOKS = List.of(
            new Book("QA76.73 .J38 2018", 44), new Book("SB453.5 .H4 1999", 31),
            new Book("QA9 .S65 1995", 22), new Book("TF145 .P76 2006", 58),
            new Book("QA76.9 .D3 2004", 47), new Book("SB453.5 .H37 2011", 26),
            new Book("GA105.3 .R6 1995", 39), new Book("TS227 .L36 1999", 35),
            new Book("QA76.73 .J38 2005", 41), new Book("RS91 .R4 2013", 72),
            new Book("GA110 .S577 1987", 28), new Book("TF23 .W5 1978", 33),
            new Book("Z693 .W94 2000", 37), new Book("SB98 .C6 2002", 19),
            new Book("TS227 .L4 1984", 24), new Book("RS403 .F69 2008", 53),
            new Book("Z678.9 .K6 2015", 18));

    private static List<List<Integer>> fillShelves(int[] order) {
        int limit = SHELF_MM * FILL_PERCENT / 100;
        List<List<Integer>> shelves = new ArrayList<>();
        List<Integer> current = new ArrayList<>();
        int used = 0;
        for (int index : order) {
            int spine = BOOKS.get(index).spineMm();
            if (used + spine > limit) {
                shelves.add(current);
                current = new ArrayList<>();
                used = 0;
            }
            current.add(index);
            used += spine;
        }
        shelves.add(current);
        return shelves;
    }

    private static int booksToMove(int[] order) {
        int[] run = new int[order.length];
        Arrays.fill(run, 1);
        for (int i = 0; i < order.length; i++) {
            for (int j = 0; j < i; j++) {
                if (order[j] < order[i]) {
                    run[i] = Math.max(run[i], run[j] + 1);
                }
            }
        }
        return order.length - Arrays.stream(run).max().orElse(0);
    }

    public static void main(String[] args) {
        int[] order = IntStream.range(0, BOOKS.size()).boxed()
                .sorted(Comparator.comparing(i -> CallNumber.parse(BOOKS.get(i).call()), CallNumber.SHELF_ORDER))
                .mapToInt(Integer::intValue)
                .toArray();

        int shelfNumber = 0;
        for (List<Integer> shelf : fillShelves(order)) {
            String label = "shelf " + ++shelfNumber;
            int occupied = shelf.stream().map(BOOKS::get).mapToInt(Book::spineMm).sum();
            System.out.println(label + " books: " + shelf.size());
            System.out.println(label + " free mm: " + (SHELF_MM - occupied));
            System.out.println(label + " last accession: " + (shelf.get(shelf.size() - 1) + 1));
        }

        Map<Character, Integer> widthByClass = new TreeMap<>();
        for (Book book : BOOKS) {
            widthByClass.merge(book.call().charAt(0), book.spineMm(), Integer::sum);
        }
        widthByClass.forEach((letter, mm) -> System.out.println("class " + letter + " mm: " + mm));

        int displacement = 0;
        int signature = 0;
        for (int place = 0; place < order.length; place++) {
            displacement += Math.abs(place - order[place]);
            signature += (place + 1) * order[place] * order[place];
        }
        System.out.println("books to move: " + booksToMove(order));
        System.out.println("displacement: " + displacement);
        System.out.println("order signature: " + signature);
    }
}
