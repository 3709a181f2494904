import java.util.*;

public class Port {
    static final class Order {
        final int number;
        final boolean buy;
        final int price;
        int remaining;

        Order(int number, boolean buy, int price, int remaining) {
            this.number = number;
            this.buy = buy;
            this.price = price;
            this.remaining = remaining;
        }
    }

    record Trade(int price, int quantity, int waited) {
        int value() {
            return price * quantity;
        }
    }

    private final Queue<Order> bids = new PriorityQueue<>(
            Comparator.<Order>comparingInt(o -> -o.price).thenComparingInt(o -> o.number));
    private final Queue<Order> asks = new PriorityQueue<>(
            Comparator.<Order>comparingInt(o -> o.price).thenComparingInt(o -> o.number));
    private final List<Trade> trades = new ArrayList<>();

    static List<Order> generate(int count) {
        List<Order> orders = new ArrayList<>();
        long state = 2024;
        for (int number = 0; number < count; number++) {
            state = (state * 1103515245L + 12345) % (1L << 31);
            boolean buy = (state >> 16) % 2 == 0;
            int price = 1000 + (int) ((state >> 8) % 21) - 10;
            int size = 5 * (1 + (int) ((state >> 20) % 12));
            orders.add(new Order(number, buy, price, size));
        }
        return orders;
    }

    void submit(Order order) {
        Queue<Order> opposite = order.buy ? asks : bids;
        while (order.remaining > 0 && !opposite.isEmpty()) {
            Order top = opposite.peek();
            int edge = order.buy ? order.price - top.price : top.price - order.price;
            if (edge < 0) {
                break;
            }
            int filled = Math.min(order.remaining, top.remaining);
            trades.add(new Trade(top.price, filled, order.number - top.number));
            order.remaining -= filled;
            top.remaining -= filled;
            if (top.remaining == 0) {
                opposite.poll();
            }
        }
        if (order.remaining > 0) {
            (order.buy ? bids : asks).add(order);
        }
    }

    static int depth(Queue<Order> side) {
        return side.stream().mapToInt(o -> o.remaining).sum();
    }

    public static void main(String[] args) {
        Port book = new Port();
        generate(70).forEach(book::submit);

        int volume = book.trades.stream().mapToInt(Trade::quantity).sum();
        double vwap = (double) book.trades.stream().mapToInt(Trade::value).sum() / volume;
        int fees = book.trades.stream().mapToInt(t -> (t.value() * 3 + 9999) / 10000).sum();
        double meanWait = book.trades.stream().mapToInt(Trade::waited).average().orElse(0);
        int bidDepth = depth(book.bids);
        int askDepth = depth(book.asks);
        double imbalance = (double) (bidDepth - askDepth) / (bidDepth + askDepth);

        Locale.setDefault(Locale.ROOT);
        System.out.println("trades " + book.trades.size());
        System.out.println("volume " + volume);
        System.out.printf("vwap %.6f%n", vwap);
        System.out.println("fees " + fees);
        System.out.printf("mean wait %.6f%n", meanWait);
        System.out.println("best bid " + book.bids.peek().price);
        System.out.println("best ask " + book.asks.peek().price);
        System.out.printf("imbalance %.8f%n", imbalance);
    }
}
