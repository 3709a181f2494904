import java.util.Map;
import java.util.stream.Collectors;

/** The `field=value` pairs of one line of a trace. */
final class Fields {
    private final String spelling;

    private Fields(String spelling) {
        this.spelling = spelling;
    }

    static Fields of(String field, Object value) {
        return new Fields(field + "=" + Wire.encode(value));
    }

    static Fields of(Map<String, ?> values) {
        return new Fields(values.entrySet().stream()
                .map(entry -> of(entry.getKey(), entry.getValue()).spelling)
                .collect(Collectors.joining(" ")));
    }

    Fields and(String field, Object value) {
        return new Fields(spelling + " " + of(field, value));
    }

    @Override
    public String toString() {
        return spelling;
    }
}
