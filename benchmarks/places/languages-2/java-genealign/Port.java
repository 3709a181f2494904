import java.util.Locale;

public class Port {
    private static final String[][] PAIRS = {
        {"GATTACAGGCTTAC", "GACTATAGCTTGAC"},
        {"CCGTAAGTCATG", "CGTGAGTTCACGA"},
        {"TTAGGCATCGATCA", "AGGCGTCTATA"},
    };
    private static final int GAP = -3;

    record Alignment(int score, String ops) {
        long count(char op) {
            return ops.chars().filter(c -> c == op).count();
        }

        double identity() {
            return (double) count('M') / ops.length();
        }

        double distance() {
            long changed = count('X');
            long compared = count('M') + changed;
            return -0.75 * Math.log(1 - 4.0 / 3 * changed / compared);
        }

        String runs() {
            StringBuilder out = new StringBuilder();
            int start = 0;
            for (int end = 1; end <= ops.length(); end++) {
                if (end == ops.length() || ops.charAt(end) != ops.charAt(start)) {
                    out.append(end - start).append(ops.charAt(start));
                    start = end;
                }
            }
            return out.toString();
        }
    }

    static boolean isPurine(char base) {
        return base == 'A' || base == 'G';
    }

    static int pairScore(char a, char b) {
        if (a == b) {
            return 4;
        }
        return isPurine(a) == isPurine(b) ? -1 : -2;
    }

    static Alignment align(char[] s, char[] t) {
        int[][] table = new int[s.length + 1][t.length + 1];
        for (int i = 0; i <= s.length; i++) {
            for (int j = 0; j <= t.length; j++) {
                if (i == 0 || j == 0) {
                    table[i][j] = GAP * (i + j);
                    continue;
                }
                int diagonal = table[i - 1][j - 1] + pairScore(s[i - 1], t[j - 1]);
                int gapped = Math.max(table[i - 1][j], table[i][j - 1]) + GAP;
                table[i][j] = Math.max(diagonal, gapped);
            }
        }

        StringBuilder ops = new StringBuilder();
        int i = s.length;
        int j = t.length;
        while (i > 0 || j > 0) {
            if (i > 0 && j > 0 && table[i][j] == table[i - 1][j - 1] + pairScore(s[i - 1], t[j - 1])) {
                ops.append(s[--i] == t[--j] ? 'M' : 'X');
            } else if (j == 0 || (i > 0 && table[i][j] == table[i - 1][j] + GAP)) {
                ops.append('D');
                i--;
            } else {
                ops.append('I');
                j--;
            }
        }
        return new Alignment(table[s.length][t.length], ops.reverse().toString());
    }

    public static void main(String[] args) {
        int number = 0;
        for (String[] pair : PAIRS) {
            Alignment result = align(pair[0].toCharArray(), pair[1].toCharArray());
            String label = "pair " + ++number;
            System.out.println(label + " score " + result.score());
            System.out.println(label + " runs " + result.runs());
            System.out.printf(Locale.ROOT, "%s identity %.6f%n", label, result.identity());
            System.out.printf(Locale.ROOT, "%s distance %.8f%n", label, result.distance());
        }
    }
}
