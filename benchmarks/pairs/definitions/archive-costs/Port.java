import java.util.List;

public class Port {
    static final double PRICE_PER_GIB = 0.023;
    static final int COPIES = 3;
    static final int HEADER_BYTES = 44;

    record Recording(String title, int seconds, int rate, int channels, int bits) {
        long size() {
            return seconds * rate * channels * (bits / 8) + HEADER_BYTES;
        }
    }

    public static void main(String[] args) {
        var recordings = List.of(
            new Recording("podcast", 3125, 44100, 2, 16),
            new Recording("audiobook", 20410, 44100, 1, 16),
            new Recording("choir", 2710, 96000, 6, 24),
            new Recording("quartet", 1980, 96000, 2, 24),
            new Recording("birdsong", 8640, 48000, 4, 24),
            new Recording("jingle", 28, 48000, 2, 16));

        double bill = 0;
        System.out.println("title,gib,cost");
        for (var recording : recordings) {
            double gib = recording.size() / (double) (1L << 30);
            double cost = gib * COPIES * PRICE_PER_GIB;
            bill += cost;
            System.out.println(recording.title() + "," + gib + "," + cost);
        }
        System.out.println("month,," + bill);
        System.out.println("year,," + bill * 12);
    }
}
