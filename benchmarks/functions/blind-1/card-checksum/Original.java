public class Original {
    public static int luhnDigit(String payload) {
        int sum = 0;
        int digits = 0;
        for (int i = payload.length() - 1; i >= 0; i--) {
            char c = payload.charAt(i);
            if (c == ' ' || c == '-') continue;
            if (c < '0' || c > '9') throw new IllegalArgumentException("not a digit");
            int value = (c - '0') * (digits++ % 2 == 0 ? 2 : 1);
            sum += value > 9 ? value - 9 : value;
        }
        if (digits == 0) throw new IllegalArgumentException("no digits");
        return (10 - sum % 10) % 10;
    }
}
