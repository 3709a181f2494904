import java.nio.ByteBuffer;
import java.util.HexFormat;

public class Port {
    static final String[] PACKETS = {
        "0107335870", "0208396861", "03064c8d78", "04095e4354", "0507b7a369", "0608cb773d", "0706c28476"
    };
    static final double TARGET_MOISTURE = 55.0;
    static final double MM_PER_POINT = 0.35;

    record Reading(int probe, double celsius, double moisture, double volts) {
        static Reading decode(String packet) {
            ByteBuffer raw = ByteBuffer.wrap(HexFormat.of().parseHex(packet));
            return new Reading(raw.get(0), raw.getShort(1) / 100.0, raw.get(3) / 2.0, 2.0 + raw.get(4) / 100.0);
        }
    }

    public static void main(String[] args) {
        double water = 0;
        for (String packet : PACKETS) {
            Reading r = Reading.decode(packet);
            double need = Math.max(0, TARGET_MOISTURE - r.moisture()) * MM_PER_POINT;
            water += need;
            System.out.println("probe " + r.probe() + ": " + r.celsius() + " C, " + r.volts() + " V, irrigate " + need + " mm");
        }
        System.out.println("field average: " + water / PACKETS.length + " mm");
    }
}
