import java.util.stream.IntStream;

public class Port {
    record Put(double spot, double strike, double rate, double volatility, int months) {
        double payoff(double up, double down, int level, int rises) {
            double share = spot * Math.pow(up, rises) * Math.pow(down, level - rises);
            return Math.max(strike - share, 0.0);
        }

        double price(int steps, boolean american) {
            double dt = months / 12.0 / steps;
            double up = Math.exp(volatility * Math.sqrt(dt));
            double down = 1 / up;
            double chance = (Math.exp(rate * dt) - down) / (up - down);
            double discount = Math.exp(-rate * dt);
            double[] values = IntStream.rangeClosed(0, steps)
                .mapToDouble(j -> payoff(up, down, steps, j))
                .toArray();
            for (int level = steps - 1; level >= 0; level--) {
                for (int j = 0; j <= level; j++) {
                    double held = discount * (chance * values[j + 1] + (1 - chance) * values[j]);
                    values[j] = american ? Math.max(held, payoff(up, down, level, j)) : held;
                }
            }
            return values[0];
        }
    }

    public static void main(String[] args) {
        for (int strike : new int[] {95, 108}) {
            Put put = new Put(101.5, strike, 0.045, 0.27, 15);
            double european = put.price(9, false);
            double american = put.price(9, true);
            System.out.printf("european_%d %.9f%n", strike, european);
            System.out.printf("premium_%d %.9f%n", strike, american - european);
        }
    }
}
