import java.util.*;

public class Port {
    public static List<String> splitCommand(String line) {
        List<String> words = new ArrayList<>();
        StringBuilder current = new StringBuilder();
        boolean quoted = false, started = false;
        for (char ch : (line + " ").toCharArray()) {
            if (ch == '"') {
                quoted = !quoted;
                started = true;
            } else if ((ch == ' ' || ch == '\t') && !quoted) {
                if (started) words.add(current.toString());
                current.setLength(0);
                started = false;
            } else {
                current.append(ch);
                started = true;
            }
        }
        if (quoted) throw new IllegalArgumentException("unclosed quote");
        return words;
    }
}
