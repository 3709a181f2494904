import java.util.List;

public class Port {
    record Swatch(String name, int rgb) {
        double brightness() {
            int red = rgb & 0xFF, green = (rgb >> 8) & 0xFF, blue = (rgb >> 16) & 0xFF;
            return 0.299 * red + 0.587 * green + 0.114 * blue;
        }
    }

    public static void main(String[] args) {
        var canvas = new Swatch("canvas", 0xFAF7F2);
        var palette = List.of(
            new Swatch("primary", 0x1E6FD9), new Swatch("accent", 0xF28C28), new Swatch("success", 0x2FA866),
            new Swatch("danger", 0xD93A3A), new Swatch("warning", 0xF5C842), new Swatch("info", 0x4FC3E8),
            new Swatch("muted", 0x8A8F98), canvas);
        int onBlack = 0;
        for (Swatch swatch : palette) {
            double level = swatch.brightness();
            if (level > 150) onBlack++;
            System.out.println(swatch.name + ": brightness " + level + ", against page "
                + (canvas.brightness() - level) / 255 + ", text " + (level > 150 ? "black" : "white"));
        }
        System.out.println("with black text: " + onBlack);
    }
}
