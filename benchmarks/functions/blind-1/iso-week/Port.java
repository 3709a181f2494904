import java.time.LocalDate;
import java.time.temporal.IsoFields;
import java.util.Map;

public class Port {
    public static Map<String, Integer> isoWeek(int year, int month, int day) {
        if (year < 1583 || year > 9998) {
            throw new IllegalArgumentException("year out of range");
        }
        LocalDate date = LocalDate.of(year, month, day);
        return Map.of(
                "year", date.get(IsoFields.WEEK_BASED_YEAR),
                "week", date.get(IsoFields.WEEK_OF_WEEK_BASED_YEAR),
                "weekday", date.getDayOfWeek().getValue());
    }
}
