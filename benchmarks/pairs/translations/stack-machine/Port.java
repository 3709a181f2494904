import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Map;

public class Port {
    static final String[][] PROGRAMS = {
        {"area", "w h *"},
        {"border", "w h + 2 *"},
        {"inner", "w 4 - h 4 - *"},
        {"tiles", "w 6 / h 6 / *"},
        {"offcut", "w 6 %"},
        {"posts", "w h + 2 * 4 +"},
    };
    static final Map<String, Long> VARIABLES = Map.of("w", 47L, "h", 26L);

    static long apply(String op, long left, long right) {
        return switch (op) {
            case "+" -> left + right;
            case "-" -> left - right;
            case "*" -> left * right;
            case "/" -> Math.floorDiv(left, right);
            default -> Math.floorMod(left, right);
        };
    }

    static long evaluate(String source) {
        Deque<Long> stack = new ArrayDeque<>();
        for (String token : source.split(" ")) {
            if (VARIABLES.containsKey(token)) {
                stack.push(VARIABLES.get(token));
            } else if (token.chars().allMatch(Character::isDigit)) {
                stack.push(Long.parseLong(token));
            } else {
                long left = stack.pop();
                long right = stack.pop();
                stack.push(apply(token, left, right));
            }
        }
        return stack.pop();
    }

    public static void main(String[] args) {
        for (String[] program : PROGRAMS) {
            System.out.println(program[0] + " " + evaluate(program[1]));
        }
    }
}
