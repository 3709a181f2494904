public class Port {
    static final String[][] PAIRS = {
        {"GATTACAGGCTA", "GCATGCAGCTA"}, {"ACCGTTAGCATCG", "CGTCAGTATCGGA"},
        {"TTGACCTAGGA", "TTAACTTGGA"}, {"CAGTCCGATAAGC", "AGTTCGAGC"},
    };
    static final int GAP = -3;

    record Alignment(int score, String edits) {
        double identity() {
            long matches = edits.chars().filter(c -> c == 'M').count();
            return (double) matches / edits.length();
        }
    }

    static boolean isPurine(char base) {
        return base == 'A' || base == 'G';
    }

    static int score(char a, char b) {
        if (a == b) return 4;
        return isPurine(a) == isPurine(b) ? -1 : -4;
    }

    static Alignment align(char[] s, char[] t) {
        int[][] h = new int[s.length + 1][t.length + 1];
        for (int i = 0; i <= s.length; i++) {
            for (int j = 0; j <= t.length; j++) {
                if (i == 0 || j == 0) {
                    h[i][j] = (i + j) * GAP;
                } else {
                    int gapped = Math.max(h[i - 1][j], h[i][j - 1]) + GAP;
                    h[i][j] = Math.max(gapped, h[i - 1][j - 1] + score(s[i - 1], t[j - 1]));
                }
            }
        }

        var ops = new StringBuilder();
        int i = s.length, j = t.length;
        while (i > 0 || j > 0) {
            if (i > 0 && j > 0 && h[i][j] == h[i - 1][j - 1] + score(s[i - 1], t[j - 1])) {
                ops.append(s[--i] == t[--j] ? 'M' : 'X');
            } else if (i > 0 && h[i][j] == h[i - 1][j] + GAP) {
                ops.append('D');
                i--;
            } else {
                ops.append('I');
                j--;
            }
        }
        return new Alignment(h[s.length][t.length], ops.reverse().toString());
    }

    public static void main(String[] args) {
        int k = 0;
        for (String[] pair : PAIRS) {
            Alignment result = align(pair[0].toCharArray(), pair[1].toCharArray());
            String label = "pair " + ++k;
            System.out.println(label + " score: " + result.score());
            System.out.println(label + " edits: " + result.edits());
            System.out.println(label + " identity: " + result.identity());
            System.out.println(label + " first mismatch: " + result.edits().indexOf('X'));
        }
    }
}
