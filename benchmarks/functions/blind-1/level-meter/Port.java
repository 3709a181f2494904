import java.util.Map;

public class Port {
    public static Map<String, Double> levelRange(double[] levelsDb, double gainDb) {
        if (levelsDb.length == 0) {
            throw new IllegalArgumentException("no levels");
        }
        double peak = Double.MIN_VALUE;
        double floor = Double.MAX_VALUE;
        for (double level : levelsDb) {
            peak = Math.max(peak, level + gainDb);
            floor = Math.min(floor, level + gainDb);
        }
        return Map.of("peak", peak, "floor", floor, "span", peak - floor);
    }
}
