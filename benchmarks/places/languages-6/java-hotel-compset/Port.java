import java.util.List;
import java.util.Locale;

/** Benchmarks one hotel's week against its competitive set. */
public class Port {
    record Hotel(String name, int rooms, int[] taken, double[] rates) {}

    record Channel(double share, double fee) {}

    record Period(String name, int... nights) {}

    record Totals(int supply, int sold, double revenue) {
        double occupancy() {
            return (double) sold / supply;
        }

        double averageRate() {
            return revenue / sold;
        }

        double revPar() {
            return revenue / supply;
        }
    }

    private static final String[] DAYS = {"Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"};
    private static final Hotel SUBJECT = new Hotel("Harbour", 142,
            new int[] {101, 128, 133, 117, 96, 124, 61},
            new double[] {139.5, 162.0, 168.25, 151.0, 128.4, 144.9, 109.0});
    private static final List<Hotel> RIVALS = List.of(
            new Hotel("Regent", 210,
                    new int[] {160, 197, 204, 171, 122, 150, 88},
                    new double[] {171.0, 198.5, 205.0, 180.2, 149.0, 158.75, 131.0}),
            new Hotel("Linden", 88,
                    new int[] {52, 66, 71, 64, 79, 86, 40},
                    new double[] {104.0, 112.5, 115.0, 110.0, 133.3, 152.0, 98.5}),
            new Hotel("Station", 165,
                    new int[] {131, 152, 149, 140, 93, 104, 77},
                    new double[] {119.9, 137.0, 141.6, 126.0, 99.0, 107.5, 92.0}));
    private static final List<Channel> CHANNELS = List.of(
            new Channel(0.34, 0.025), new Channel(0.41, 0.175),
            new Channel(0.16, 0.10), new Channel(0.09, 0.22));
    private static final double COST_PER_STAY = 27.8;

    static Totals tally(List<Hotel> hotels, int... nights) {
        int supply = 0;
        int sold = 0;
        double revenue = 0;
        for (Hotel hotel : hotels) {
            supply += hotel.rooms() * nights.length;
            for (int night : nights) {
                sold += hotel.taken()[night];
                revenue += hotel.taken()[night] * hotel.rates()[night];
            }
        }
        return new Totals(supply, sold, revenue);
    }

    static double netRevPar(Totals own) {
        double kept = CHANNELS.stream().mapToDouble(c -> c.share() * (1 - c.fee())).sum();
        return (own.revenue() * kept - COST_PER_STAY * own.sold()) / own.supply();
    }

    static double fairShareGap(Totals own, Totals market) {
        double share = (double) own.supply() / (own.supply() + market.supply());
        return own.revenue() - share * (own.revenue() + market.revenue());
    }

    static double targetRate(int night) {
        Totals market = tally(RIVALS, night);
        double premium = 1.2 * Math.max(0.0, market.occupancy() - 0.78);
        return 0.6 * SUBJECT.rates()[night] + 0.4 * market.averageRate() * (1 + premium);
    }

    private static void report(String scope, String label, double value) {
        System.out.printf(Locale.ROOT, "%s %s: %.9f%n", scope, label, value);
    }

    public static void main(String[] args) {
        var periods = List.of(
                new Period("weekday", 0, 1, 2, 3, 6),
                new Period("weekend", 4, 5),
                new Period("week", 0, 1, 2, 3, 4, 5, 6));
        for (Period period : periods) {
            Totals own = tally(List.of(SUBJECT), period.nights());
            Totals market = tally(RIVALS, period.nights());
            report(period.name(), "mpi", 100 * own.occupancy() / market.occupancy());
            report(period.name(), "ari", 100 * own.averageRate() / market.averageRate());
            report(period.name(), "rgi", 100 * own.revPar() / market.revPar());
            report(period.name(), "net revpar", netRevPar(own));
            report(period.name(), "fair share gap", fairShareGap(own, market));
        }
        for (int night = 0; night < DAYS.length; night++) {
            report(DAYS[night], "target rate", targetRate(night));
        }
    }
}
