// Java constructs that a logging rewriter could break. Prints one labelled line for each.
import java.util.*;
import java.util.function.*;
import java.util.stream.*;

public class Awkward {
  static final int TWO = 2;
  static int calls = 0;
  record Point(double x, double y) {}
  static class Base {
    final int size;
    Base(int size) { this.size = size; }
  }
  static class Child extends Base {
    Child(final int size) { super(size + 1); }
  }
  static int next() { return ++calls; }
  static String kind(int value) { return "int"; }
  static String kind(double value) { return "double"; }
  static String kind(Object value) { return "object"; }

  public static void main(String[] args) {
    byte small = 5;
    small += 300;
    char letter = 'a';
    letter++;
    float single = 0.1f;
    single *= 3.3;
    int whole = 7;
    whole *= 1.5;
    System.out.println("narrowing " + small + " " + letter + " " + single + " " + whole / 2);
    Integer boxed = 1000;
    System.out.println("overloads " + kind(letter) + kind(single) + kind(boxed) + kind(1L));
    int[] cells = {1, 2, 3, 4};
    cells[next()] += next();
    cells[calls++] = calls;
    System.out.println("order " + Arrays.toString(cells) + calls);
    Object thing = new Point(1, 2);
    if (thing instanceof Point point && point.x() > 0) System.out.println("pattern " + point.y());
    List<Integer> list = new ArrayList<>(List.of(3, 1, 2));
    list.remove(1);
    list.add(0, 9);
    list.sort((a, b) -> b - a);
    list.forEach(each -> System.out.println("each " + each));
    IntUnaryOperator twice = n -> n * TWO;
    System.out.println("stream " + IntStream.range(0, 4).map(twice).sum() + new Child(1).size);
    outer:
    for (int each : cells) {
      for (int i = 0, j = 3; i < j; i++, j--) {
        if (each == 1) continue outer;
        if (each == 4) break outer;
        System.out.println("labels " + each + i + j);
      }
    }
    switch (whole % 4) {
      case TWO: System.out.println("case 2"); break;
      default: System.out.println("case 0");
    }
    int assigned;
    while (true) {
      if ((assigned = next()) > 5) break;
    }
    String name = switch (assigned) { case 6 -> "six"; default -> null; };
    int most = switch (assigned) {
      case 6 -> Math.max(assigned, whole);
      default -> whole = 3;
    };
    switch (most) { case 0 -> System.out.println("none"); default -> System.out.println(most); }
    Map<String, Double> map = new HashMap<>();
    map.put("a \"b\"", 0.0 / 0.0);
    map.merge(name, 1e308 * 10, Double::sum);
    System.out.printf("maps %s %d%n", map, assigned);
  }
}
