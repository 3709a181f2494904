import java.util.List;

public class Port {
    static final List<Integer> BOOKS = List.of(45, 120, 300, 18, 75, 990, 60, 12, 250, 33);
    static final List<Integer> BANK = List.of(45, 300, 18, 5, 75, 60, 990, 12, 250, 8, 33);

    static int commonLength(List<Integer> books, List<Integer> bank) {
        int[][] table = new int[books.size() + 1][bank.size() + 1];
        for (int i = 1; i <= books.size(); i++) {
            for (int j = 1; j <= bank.size(); j++) {
                if (books.get(i - 1) == bank.get(j - 1)) {
                    table[i][j] = table[i - 1][j - 1] + 1;
                } else {
                    table[i][j] = Math.max(table[i - 1][j], table[i][j - 1]);
                }
            }
        }
        return table[books.size()][bank.size()];
    }

    static int sum(List<Integer> amounts) {
        return amounts.stream().mapToInt(Integer::intValue).sum();
    }

    public static void main(String[] args) {
        int matched = commonLength(BOOKS, BANK);
        System.out.println("matched in order " + matched);
        System.out.println("only in books " + (BOOKS.size() - matched));
        System.out.println("only at bank " + (BANK.size() - matched));
        System.out.println("balance gap " + (sum(BOOKS) - sum(BANK)));
    }
}
