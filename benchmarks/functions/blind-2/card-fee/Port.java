public class Port {
    public static long cardFee(int amountCents, int basisPoints) {
        if (amountCents < 0 || basisPoints < 0 || basisPoints > 10000) {
            throw new IllegalArgumentException("invalid payment");
        }
        if (amountCents == 0) return 0;
        long fee = (amountCents * basisPoints + 5000) / 10000;
        return Math.max(fee + 30, 50);
    }
}
