/** The `field=value` pairs of one line of a trace. */
final class Fields {
    private final String spelling;

    private Fields(String spelling) {
        this.spelling = spelling;
    }

    static Fields of(String field, Object value) {
        return new Fields(field + "=" + Wire.encode(value));
    }

    Fields and(String field, Object value) {
        return new Fields(spelling + " " + of(field, value));
    }

    @Override
    public String toString() {
        return spelling;
    }
}
