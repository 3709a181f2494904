/** The input breaks the protocol, or asks for something that cannot be computed. */
final class BadRequest extends RuntimeException {
    private static final long serialVersionUID = 1L;

    BadRequest(String reason) {
        super(reason);
    }

    static void unless(boolean condition, String reason) {
        if (!condition) {
            throw new BadRequest(reason);
        }
    }
}
