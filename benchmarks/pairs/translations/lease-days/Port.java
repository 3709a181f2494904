import java.util.Arrays;
import java.util.List;

public class Port {
    record Lease(String name, String first, String last, long rate) {}

    static final int[] MONTH_DAYS = {31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31};
    static final String[] WEEKDAYS = {"Sun", "Mon", "Tue", "Wed", "Thu", "Fri", "Sat"};
    static final List<Lease> LEASES = List.of(
            new Lease("mill", "1999-11-15", "2003-02-01", 4150),
            new Lease("barn", "2019-06-01", "2024-02-20", 1275),
            new Lease("yard", "2020-03-01", "2021-12-31", 890),
            new Lease("loft", "2016-02-10", "2018-07-04", 2330),
            new Lease("shed", "2023-01-09", "2024-01-31", 415));

    static boolean isLeap(int year) {
        return year % 4 == 0 && (year % 100 != 0 || year % 400 == 0);
    }

    static int dayNumber(String text) {
        String[] parts = text.split("-");
        int year = Integer.parseInt(parts[0]);
        int month = Integer.parseInt(parts[1]);
        int day = Integer.parseInt(parts[2]);
        int past = year - 1;
        int days = past * 365 + past / 4 - past / 100 + past / 400;
        days += Arrays.stream(MONTH_DAYS, 0, month - 1).sum();
        if (month >= 2 && isLeap(year)) {
            days += 1;
        }
        return days + day;
    }

    public static void main(String[] args) {
        long total = 0;
        for (Lease lease : LEASES) {
            int end = dayNumber(lease.last());
            int days = end - dayNumber(lease.first()) + 1;
            total += days * lease.rate();
            System.out.printf("%s: %d days, ends %s, rent %d%n",
                    lease.name(), days, WEEKDAYS[end % 7], days * lease.rate());
        }
        System.out.println("total rent " + total);
    }
}
