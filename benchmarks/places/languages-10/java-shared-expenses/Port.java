import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Split a holiday's bills in whole cents and settle up. */
public class Port {
    record Bill(String payer, int cents, int tipPercent, String shares) {
        int gross() {
            return cents + Math.floorDiv(cents * tipPercent + 50, 100);
        }
    }

    static final List<String> PEOPLE = List.of("ana", "ben", "cleo", "dev", "eli");
    static final List<Bill> BILLS = List.of(
            new Bill("ana", 84350, 0, "ana:2 ben:2 cleo:1 dev:1 eli:1"),
            new Bill("ben", 12745, 12, "ana ben cleo dev"),
            new Bill("cleo", 6130, 0, "cleo dev:3 eli:2"),
            new Bill("dev", 9825, 10, "ben dev eli"),
            new Bill("ana", -15002, 0, "ana:2 ben:2 cleo:1 dev:1 eli:1"),
            new Bill("eli", 23180, 15, "ana cleo:2 eli"),
            new Bill("cleo", 4477, 5, "ana ben cleo dev eli"));

    static Map<String, Integer> parseShares(String text) {
        Map<String, Integer> shares = new LinkedHashMap<>();
        for (String item : text.split(" ")) {
            String[] fields = item.split(":");
            shares.put(fields[0], fields.length > 1 ? Integer.parseInt(fields[1]) : 1);
        }
        return shares;
    }

    static int total(Map<String, Integer> values) {
        return values.values().stream().mapToInt(Integer::intValue).sum();
    }

    static Map<String, Integer> split(int amount, Map<String, Integer> shares) {
        int whole = total(shares);
        Map<String, Integer> parts = new LinkedHashMap<>();
        shares.forEach((name, weight) -> parts.put(name, Math.floorDiv(amount * weight, whole)));
        int spare = amount - total(parts);
        for (String name : List.copyOf(parts.keySet()).subList(0, spare)) {
            parts.merge(name, 1, Integer::sum);
        }
        return parts;
    }

    static List<Integer> settle(Map<String, Integer> balances) {
        Map<String, Integer> left = new LinkedHashMap<>(balances);
        List<Integer> transfers = new ArrayList<>();
        while (transfers.size() < left.size() - 1) {
            var debtor = Collections.min(left.entrySet(), Map.Entry.comparingByValue());
            var creditor = Collections.max(left.entrySet(), Map.Entry.comparingByValue());
            int amount = Math.min(-debtor.getValue(), creditor.getValue());
            debtor.setValue(debtor.getValue() + amount);
            creditor.setValue(creditor.getValue() - amount);
            transfers.add(amount);
        }
        return transfers;
    }

    public static void main(String[] args) {
        Map<String, Integer> balances = new LinkedHashMap<>();
        PEOPLE.forEach(name -> balances.put(name, 0));
        Map<String, Integer> used = new LinkedHashMap<>(balances);
        for (Bill bill : BILLS) {
            balances.merge(bill.payer(), bill.gross(), Integer::sum);
            split(bill.gross(), parseShares(bill.shares())).forEach((name, part) -> {
                balances.merge(name, -part, Integer::sum);
                used.merge(name, part, Integer::sum);
            });
        }
        for (String name : PEOPLE) {
            System.out.println(name + " used " + used.get(name));
            System.out.println(name + " balance " + balances.get(name));
        }
        List<Integer> transfers = settle(balances);
        for (int i = 0; i < transfers.size(); i++) {
            System.out.printf("transfer_%d %d%n", i + 1, transfers.get(i));
        }
    }
}
