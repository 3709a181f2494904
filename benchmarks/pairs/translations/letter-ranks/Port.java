import java.util.ArrayList;
import java.util.List;

public class Port {
    static final String[] PHRASES = {"banana bandana", "mississippi", "abracadabra"};
    static final String ALPHABET = " abcdefghijklmnopqrstuvwxyz";

    static List<Integer> moveToFront(String text) {
        List<Integer> order = new ArrayList<>();
        for (int i = 0; i < ALPHABET.length(); i++) {
            order.add(i);
        }
        List<Integer> ranks = new ArrayList<>();
        for (char c : text.toCharArray()) {
            int code = ALPHABET.indexOf(c);
            ranks.add(order.indexOf(code));
            order.remove(code);
            order.add(0, code);
        }
        return ranks;
    }

    static int gammaBits(List<Integer> ranks) {
        int bits = 0;
        for (int rank : ranks) {
            bits += 2 * (32 - Integer.numberOfLeadingZeros(rank + 1)) - 1;
        }
        return bits;
    }

    public static void main(String[] args) {
        for (String phrase : PHRASES) {
            List<Integer> ranks = moveToFront(phrase);
            System.out.println(phrase + ": " + ranks);
            System.out.println("bits " + gammaBits(ranks));
        }
    }
}
