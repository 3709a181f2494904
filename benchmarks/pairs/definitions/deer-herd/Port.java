public class Port {
    static final double FAWNS_PER_YEARLING = 0.22, FAWNS_PER_ADULT = 0.61;
    static final double FAWN_SURVIVAL = 0.58, YEARLING_SURVIVAL = 0.81, ADULT_SURVIVAL = 0.88;
    static final double CAPACITY = 2400.0, CULL = 0.07;

    double fawns = 180, yearlings = 95, adults = 410;

    void advance() {
        double room = 1 - (fawns + yearlings + adults) / CAPACITY;
        double born = (FAWNS_PER_YEARLING * yearlings + FAWNS_PER_ADULT * adults) * room;
        yearlings = FAWN_SURVIVAL * fawns;
        adults = (YEARLING_SURVIVAL * yearlings + ADULT_SURVIVAL * adults) * (1 - CULL);
        fawns = born;
    }

    public static void main(String[] args) {
        Port herd = new Port();
        System.out.println("year fawns yearlings adults");
        for (int year = 1; year <= 8; year++) {
            herd.advance();
            System.out.println(year + " " + herd.fawns + " " + herd.yearlings + " " + herd.adults);
        }
    }
}
