import java.util.ArrayList;
import java.util.List;

public class Original {
    public static List<String> recordFields(String line) {
        List<String> fields = new ArrayList<>();
        for (String field : line.split(";")) {
            fields.add(field.isEmpty() ? "n/a" : field.replace('_', ' '));
        }
        return fields;
    }
}
