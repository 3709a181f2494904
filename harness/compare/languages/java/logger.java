/** What rewritten code calls. `common/sources.py` has the plan that it follows. */
final class HarnessWatch {
  private static final String FOLDER = System.getenv("HARNESS_WATCH");
  private static final long[] LIMITS =
      java.util.Arrays.stream(lines("limits").next().split(" ")).mapToLong(Long::parseLong).toArray();
  private static final int POINTS = (int) LIMITS[0];
  private static final long[] COUNTS = new long[POINTS], RUNS = new long[POINTS], SPENT = new long[POINTS];
  private static final double[] SUMS = new double[POINTS];
  private static final boolean[] IS_ALWAYS_LOGGED = new boolean[POINTS], IS_SKIPPED = new boolean[POINTS];
  private static final java.util.Iterator<?>[] GRAFTS = new java.util.Iterator<?>[POINTS], KEEPS = GRAFTS.clone();
  private static final java.io.PrintStream LOG = opened("log-0"), BLOCKS = opened("blocks-0");
  private static long left = LIMITS[2] < 0 ? LIMITS[1] : 0;

  private static java.util.Iterator<String> lines(String name) {
    try {
      return java.nio.file.Files.readAllLines(java.nio.file.Paths.get(FOLDER, name)).iterator();
    } catch (java.io.IOException absent) {
      return java.util.Collections.emptyIterator();
    }
  }

  private static java.io.PrintStream opened(String name) {
    try {
      return new java.io.PrintStream(new java.io.FileOutputStream(FOLDER + "/" + name, true), true, "UTF-8");
    } catch (java.io.IOException error) {
      throw new java.io.UncheckedIOException(error);
    }
  }

  private static String shown(int point, Object value) {
    if (value instanceof Float) return "" + ((Float) value).doubleValue();
    if (value == null || value instanceof Boolean || value instanceof Number) return "" + value;
    if (value instanceof Character || value instanceof String || value instanceof StringBuilder) {
      return '"' + value.toString().replace("\\", "\\\\").replace("\"", "\\\"") + '"';
    }
    // Only the platform's own containers are looked into, so that no method of the user's runs.
    boolean isOwn = value.getClass().getName().startsWith("java.util.");
    boolean isMap = isOwn && value instanceof java.util.Map;
    Object items = isMap ? ((java.util.Map<?, ?>) value).entrySet() : value;
    boolean isCollection = isOwn && items instanceof java.util.Collection;
    if (!(isCollection || value.getClass().isArray())) return "[\"object\",0,null]";
    String kind = isMap ? "map" : value instanceof java.util.Set ? "set" : "list";
    int size = isCollection ? ((java.util.Collection<?>) items).size() : java.lang.reflect.Array.getLength(items);
    if ((SPENT[point] += size) > 10000) return "[\"" + kind + "\",0,null]";
    items = isCollection ? ((java.util.Collection<?>) items).toArray() : items;
    java.util.StringJoiner text = new java.util.StringJoiner(",", "[\"" + kind + "\",0,[", "]]");
    for (int n = 0; n < size; n++) {
      Object item = java.lang.reflect.Array.get(items, n);
      java.util.Map.Entry<?, ?> pair = isMap ? (java.util.Map.Entry<?, ?>) item : null;
      text.add(isMap ? "[" + shown(point, pair.getKey()) + "," + shown(point, pair.getValue()) + "]" : shown(point, item));
    }
    return text.toString();
  }

  static synchronized <T> T part(int point, T value) {
    if (++RUNS[point] > LIMITS[5]) return value;
    if (left > 0 || IS_ALWAYS_LOGGED[point]) LOG.print(point + "," + shown(point, value) + ",\n");
    if (--left == 0 && LIMITS[2] >= 0) Runtime.getRuntime().halt(0);
    return value;
  }

  /** The graft's next line, or else `own`. */
  private static synchronized String next(int point, Object own) {
    if (GRAFTS[point] == null) {
      GRAFTS[point] = lines(point + ".step");
      IS_ALWAYS_LOGGED[point] = new java.io.File(FOLDER, point + ".only").exists();
    }
    String line = GRAFTS[point].hasNext() ? (String) GRAFTS[point].next() : "-";
    return line.equals("-") || line.startsWith("\"") != own instanceof String ? null : line;
  }

  private static synchronized <T> T counted(int point, T value) {
    long count = ++COUNTS[point], size = count < 32 ? 1 : Math.max(32, Long.highestOneBit(count) >> 8);
    part(point, value);
    SUMS[point] += value instanceof Number ? ((Number) value).doubleValue() : Boolean.TRUE.equals(value) ? 1 : 0;
    if (count % size == 0) {
      BLOCKS.print(point + "," + count + "," + SUMS[point] + ",\n");
      SUMS[point] = 0;
    }
    if (count > LIMITS[4]) Runtime.getRuntime().halt(1);
    if (point == LIMITS[2] && count == LIMITS[3]) {
      LOG.print("-1," + java.util.Arrays.toString(COUNTS) + ",\n");
      left = LIMITS[1];
    }
    return value;
  }

  private static long whole(String line, long own) {
    return line == null ? own : new java.math.BigDecimal(line).longValue();
  }

  @SuppressWarnings("unchecked")
  static <T> T step(int point, T value) {
    if (value instanceof Double) return (T) (Double) step(point, ((Double) value).doubleValue());
    if (value instanceof Integer) return (T) (Integer) step(point, ((Integer) value).intValue());
    String line = next(point, value);
    return counted(point, line != null && value instanceof String ? (T) line.substring(1) : value);
  }

  static double step(int point, double value) {
    String line = next(point, null);
    return counted(point, line == null ? value : Double.parseDouble(line));
  }

  static float step(int point, float value) { return (float) step(point, (double) value); }
  static long step(int point, long value) { return counted(point, whole(next(point, null), value)); }
  static int step(int point, int value) { return (int) step(point, (long) value); }
  static short step(int point, short value) { return (short) step(point, (long) value); }
  static byte step(int point, byte value) { return (byte) step(point, (long) value); }
  static char step(int point, char value) { return (step(point, "" + value) + value).charAt(0); }
  static boolean step(int point, boolean value) { return counted(point, whole(next(point, null), value ? 1 : 0) != 0); }

  static double part(int point, double value) { return part(point, (Double) value); }
  static float part(int point, float value) { return part(point, (Float) value); }
  static long part(int point, long value) { return part(point, (Long) value); }
  static int part(int point, int value) { return part(point, (Integer) value); }
  static short part(int point, short value) { return part(point, (Short) value); }
  static byte part(int point, byte value) { return part(point, (Byte) value); }
  static char part(int point, char value) { return part(point, (Character) value); }
  static boolean part(int point, boolean value) { return part(point, (Boolean) value); }

  static synchronized boolean keeps(int point, int unused) {
    if (KEEPS[point] == null) KEEPS[point] = lines(point + ".keeps");
    if (KEEPS[point].hasNext()) IS_SKIPPED[point] = KEEPS[point].next().equals("0");
    return !IS_SKIPPED[point];
  }
}
