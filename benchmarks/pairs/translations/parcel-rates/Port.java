public class Port {
    static final String[] ZONES = {"local", "national", "island", "abroad"};
    static final int[] WEIGHTS = {350, 1200, 4800, 9050, 17500, 26000};

    static int price(String zone, int grams) {
        int steps = (grams + 499) / 500;
        int cents = 420;
        switch (zone) {
            case "local":
                cents += steps * 85;
                break;
            case "national":
                cents += steps * 160 + 150;
                break;
            case "island":
                cents += steps * 245 + 900;
            case "abroad":
                cents += steps * 510 + 1750;
                break;
        }
        if (grams > 15000) {
            cents += cents * 12 / 100;
        }
        return cents;
    }

    public static void main(String[] args) {
        int grand = 0;
        for (String zone : ZONES) {
            int subtotal = 0;
            for (int grams : WEIGHTS) {
                int cents = price(zone, grams);
                subtotal += cents;
                System.out.println(zone + " grams " + grams + " cents " + cents);
            }
            System.out.println(zone + " subtotal " + subtotal);
            grand += subtotal;
        }
        System.out.println("total " + grand);
    }
}
