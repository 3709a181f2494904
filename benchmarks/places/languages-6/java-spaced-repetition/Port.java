import java.util.List;
import java.util.Locale;

/** Schedules flash cards from a model of memory stability and difficulty. */
public class Port {
    private static final double[] FIRST_STABILITY = {0.49, 1.40, 3.71, 13.82};
    private static final double DECAY = -0.5;
    private static final double FACTOR = 19.0 / 81;
    private static final double MEAN_DIFFICULTY = 5.1618;

    record Review(int days, int grade) {}

    record Card(String name, int firstGrade, Review... reviews) {}

    static final class Memory {
        private double stability;
        private double difficulty;

        Memory(int firstGrade) {
            stability = FIRST_STABILITY[firstGrade - 1];
            difficulty = MEAN_DIFFICULTY - 1.2298 * (firstGrade - 3);
        }

        double recall(int days) {
            return Math.pow(1 + FACTOR * days / stability, DECAY);
        }

        void update(double chance, int grade) {
            stability = grade == 1 ? afterLapse(chance) : afterSuccess(chance, grade);
            double moved = difficulty - 0.8975 * (grade - 3);
            difficulty = Math.min(10.0, Math.max(1.0, 0.031 * MEAN_DIFFICULTY + 0.969 * moved));
        }

        private double afterLapse(double chance) {
            double relearned = 2.1072 * Math.pow(difficulty, -0.0793) * (Math.pow(stability + 1, 0.3246) - 1);
            return Math.min(stability, relearned * Math.exp(1.587 * (1 - chance)));
        }

        private double afterSuccess(double chance, int grade) {
            double bonus = switch (grade) {
                case 2 -> 0.2272;
                case 4 -> 2.8755;
                default -> 1.0;
            };
            double growth = Math.exp(1.6474) * (11 - difficulty) * Math.pow(stability, -0.1367);
            return stability * (1 + growth * Math.expm1(1.0461 * (1 - chance)) * bonus);
        }

        long daysUntil(double retention) {
            double days = stability / FACTOR * (Math.pow(retention, 1 / DECAY) - 1);
            return Math.max(1, (long) Math.rint(days));
        }
    }

    private static final List<Card> CARDS = List.of(
            new Card("photosynthesis", 3, after(4, 3), after(13, 3), after(41, 2), after(55, 4)),
            new Card("subjunctive", 1, after(1, 2), after(2, 3), after(6, 1), after(1, 3), after(5, 3)),
            new Card("pythagoras", 4, after(15, 4), after(90, 3)),
            new Card("mitosis", 2, after(2, 3), after(9, 3), after(60, 1), after(3, 2)));

    private static Review after(int days, int grade) {
        return new Review(days, grade);
    }

    public static void main(String[] args) {
        Locale.setDefault(Locale.ROOT);
        double expected = 0;
        for (Card card : CARDS) {
            var memory = new Memory(card.firstGrade());
            double loss = 0;
            for (Review review : card.reviews()) {
                double chance = memory.recall(review.days());
                loss -= Math.log(review.grade() > 1 ? chance : 1 - chance);
                memory.update(chance, review.grade());
            }
            expected += memory.recall(45);
            System.out.printf("%s stability: %.11f%n", card.name(), memory.stability);
            System.out.printf("%s difficulty: %.11f%n", card.name(), memory.difficulty);
            System.out.printf("%s log loss: %.11f%n", card.name(), loss / card.reviews().length);
            System.out.printf("%s next review: %d%n", card.name(), memory.daysUntil(0.85));
        }
        System.out.printf("cards known on exam day: %.11f%n", expected);
    }
}
