import java.util.List;

/** Binomial-tree option prices, early exercise premiums and implied volatility. */
public class Port {
    private static final double SPOT = 102.0;
    private static final double RATE = 0.045;
    private static final double DIVIDEND = 0.02;
    private static final int STEPS = 60;

    enum Side { CALL, PUT }

    enum Style { AMERICAN, EUROPEAN }

    record Contract(String name, Side side, double strike, int days, double volatility, double quote) {
        double payoff(double price) {
            double intrinsic = side == Side.CALL ? price - strike : strike - price;
            return Math.max(intrinsic, 0.0);
        }
    }

    record Valuation(double price, double delta) {}

    private static final List<Contract> CONTRACTS = List.of(
            new Contract("near call", Side.CALL, 100.0, 91, 0.22, 6.40),
            new Contract("near put", Side.PUT, 105.0, 91, 0.25, 6.10),
            new Contract("far call", Side.CALL, 115.0, 400, 0.28, 8.75),
            new Contract("far put", Side.PUT, 95.0, 540, 0.31, 8.20));

    static double nodePrice(double up, int level, int ups) {
        return SPOT * Math.pow(up, 2 * ups - level);
    }

    static Valuation value(Contract contract, double sigma, Style style) {
        double dt = contract.days() / 365.0 / STEPS;
        double up = Math.exp(sigma * Math.sqrt(dt));
        double down = 1 / up;
        double growth = Math.exp((RATE - DIVIDEND) * dt);
        double upChance = (growth - down) / (up - down);
        double discount = Math.exp(-RATE * dt);

        double[] values = new double[STEPS + 1];
        for (int node = 0; node <= STEPS; node++) {
            values[node] = contract.payoff(nodePrice(up, STEPS, node));
        }
        double delta = 0.0;
        for (int level = STEPS - 1; level >= 0; level--) {
            if (level == 0) {
                delta = (values[1] - values[0]) / (SPOT * (up - down));
            }
            for (int node = 0; node <= level; node++) {
                double hold = discount * (upChance * values[node + 1] + (1 - upChance) * values[node]);
                values[node] = switch (style) {
                    case AMERICAN -> Math.max(hold, contract.payoff(nodePrice(up, level, node)));
                    case EUROPEAN -> hold;
                };
            }
        }
        return new Valuation(values[0], delta);
    }

    static double impliedVolatility(Contract contract) {
        double low = 0.05;
        double high = 1.0;
        for (int round = 0; round < 24; round++) {
            double mid = (low + high) / 2;
            if (value(contract, mid, Style.AMERICAN).price() < contract.quote()) {
                low = mid;
            } else {
                high = mid;
            }
        }
        return (low + high) / 2;
    }

    public static void main(String[] args) {
        for (Contract contract : CONTRACTS) {
            Valuation american = value(contract, contract.volatility(), Style.AMERICAN);
            Valuation european = value(contract, contract.volatility(), Style.EUROPEAN);
            double premium = american.price() - european.price();
            System.out.printf("%s price: %.4f%n", contract.name(), american.price());
            System.out.printf("%s early premium: %.4f%n", contract.name(), premium);
            System.out.printf("%s delta: %.4f%n", contract.name(), american.delta());
            System.out.printf("%s implied vol: %.4f%n", contract.name(), impliedVolatility(contract));
        }
    }
}
