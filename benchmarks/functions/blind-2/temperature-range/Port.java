import java.util.Map;

public class Port {
    public static Map<String, Double> temperatureRange(double[] readings) {
        if (readings.length == 0) throw new IllegalArgumentException("no readings");
        double low = Double.MAX_VALUE;
        double high = Double.MIN_VALUE;
        for (double r : readings) {
            low = Math.min(low, r);
            high = Math.max(high, r);
        }
        return Map.of("low", low, "high", high, "swing", high - low);
    }
}
