import java.util.List;
import java.util.stream.Collectors;

public class Port {
    static final List<String> ACCOUNTS = List.of(
        "GB82WEST12345698765432", "DE89370400440532013000", "NL91ABNA0417164301",
        "BE68539007547034", "NO9386011117948");

    static int remainder(String account) {
        int rest = 0;
        for (char symbol : (account.substring(4) + account.substring(0, 4)).toCharArray()) {
            int value = Character.digit(symbol, 36);
            rest = (rest * (value > 9 ? 100 : 10) + value) % 97;
        }
        return rest;
    }

    static long fingerprint(String account) {
        long value = 7;
        for (char symbol : account.toCharArray()) {
            value = (value * 131 + symbol) % 1_000_000_007;
        }
        return value;
    }

    public static void main(String[] args) {
        List<String> valid = ACCOUNTS.stream().filter(a -> remainder(a) == 1).toList();
        for (String account : ACCOUNTS) {
            String blank = account.substring(0, 2) + "00" + account.substring(4);
            System.out.println(account.substring(0, 2) + " " + (98 - remainder(blank)));
        }
        String endings = valid.stream()
            .map(a -> a.substring(a.length() - 4))
            .collect(Collectors.joining(","));
        System.out.println("valid " + endings);
        System.out.println("fingerprint " + valid.stream().mapToLong(Port::fingerprint).sum());
    }
}
