public class Port {
    static final double SPOT = 102.5;
    static final double RATE = 0.045;
    static final double DIVIDEND = 0.02;
    static final int DAYS = 270;
    static final int STEPS = 60;

    enum Kind {
        CALL, PUT;

        double payoff(double price, double strike) {
            return Math.max(this == CALL ? price - strike : strike - price, 0.0);
        }
    }

    static double value(Kind kind, double strike, double vol, boolean american) {
        double dt = DAYS / 365.0 / STEPS;
        double up = Math.exp(vol * Math.sqrt(dt));
        double down = 1 / up;
        double p = (Math.exp((RATE - DIVIDEND) * dt) - down) / (up - down);
        double discount = Math.exp(-RATE * dt);

        double[] level = new double[STEPS + 1];
        java.util.Arrays.setAll(level, j -> kind.payoff(SPOT * Math.pow(up, 2 * j - STEPS), strike));
        for (int n = STEPS - 1; n >= 0; n--) {
            for (int j = 0; j <= n; j++) {
                double hold = discount * (p * level[j + 1] + (1 - p) * level[j]);
                level[j] = american
                        ? Math.max(hold, kind.payoff(SPOT * Math.pow(up, 2 * j - n), strike))
                        : hold;
            }
        }
        return level[0];
    }

    static double smile(double strike) {
        double m = Math.log(strike / SPOT);
        return 0.24 - 0.1 * m + 0.6 * m * m;
    }

    public static void main(String[] args) {
        for (int strike = 80; strike <= 120; strike += 10) {
            double vol = smile(strike);
            String label = "strike " + strike;
            System.out.println(label + " vol: " + vol);
            System.out.println(label + " call: " + value(Kind.CALL, strike, vol, false));
            System.out.println(label + " put: " + value(Kind.PUT, strike, vol, false));
            System.out.println(label + " american put: " + value(Kind.PUT, strike, vol, true));
        }
    }
}
