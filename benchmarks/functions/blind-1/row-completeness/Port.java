import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

public class Port {
    public static List<Double> rowCompleteness(List<String> rows) {
        List<Double> shares = new ArrayList<>();
        for (String row : rows) {
            String[] fields = row.split(",");
            long filled = Arrays.stream(fields).filter(f -> !f.isBlank()).count();
            shares.add((double) filled / fields.length);
        }
        return shares;
    }
}
