public class Port {
    public static long lateInterest(int amountCents, int rateBps, int daysLate) {
        if (amountCents < 0 || rateBps < 0) {
            throw new IllegalArgumentException("amount and rate must not be negative");
        }
        long days = Math.max(0, daysLate - 5);
        long accrued = amountCents * rateBps * days;
        return accrued / (10_000L * 365);
    }
}
