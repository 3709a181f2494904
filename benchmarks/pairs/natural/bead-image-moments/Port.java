import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.ToDoubleFunction;

/** Locates fluorescent beads in a small image and measures their shapes. */
public class Port {
    static final double SIGMA = 1.0;
    static final double MICRONS_PER_PIXEL = 0.16;
    static final int[][] NEIGHBOURS = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

    record Pixel(double x, double y, double weight) {}

    record Bead(List<Pixel> pixels) {
        double flux() {
            return pixels.stream().mapToDouble(Pixel::weight).sum();
        }

        double mean(ToDoubleFunction<Pixel> f) {
            return pixels.stream().mapToDouble(p -> p.weight() * f.applyAsDouble(p)).sum() / flux();
        }
    }

    static double[] gaussianKernel(double sigma) {
        int radius = (int) Math.round(4 * sigma);
        double[] kernel = new double[2 * radius + 1];
        Arrays.setAll(kernel, i -> Math.exp(-Math.pow(i - radius, 2) / (2 * sigma * sigma)));
        double total = Arrays.stream(kernel).sum();
        return Arrays.stream(kernel).map(k -> k / total).toArray();
    }

    /** Blurs along rows and transposes, so two passes blur the whole image. */
    static double[][] blurPass(double[][] image, double[] kernel) {
        int width = image[0].length;
        double[][] out = new double[width][image.length];
        for (int r = 0; r < image.length; r++) {
            for (int c = 0; c < width; c++) {
                for (int k = 0; k < kernel.length; k++) {
                    int source = Math.max(0, Math.min(width - 1, c + k - kernel.length / 2));
                    out[c][r] += kernel[k] * image[r][source];
                }
            }
        }
        return out;
    }

    static List<Bead> findBeads(double[][] image, double background, double threshold) {
        int height = image.length;
        int width = image[0].length;
        boolean[][] seen = new boolean[height][width];
        List<Bead> beads = new ArrayList<>();
        for (int start = 0; start < height * width; start++) {
            List<Pixel> pixels = new ArrayList<>();
            var queue = new ArrayDeque<int[]>();
            queue.add(new int[] {start / width, start % width});
            while (!queue.isEmpty()) {
                int[] at = queue.remove();
                int r = at[0];
                int c = at[1];
                if (r < 0 || r >= height || c < 0 || c >= width || seen[r][c]) {
                    continue;
                }
                seen[r][c] = true;
                double signal = image[r][c] - background;
                if (signal > threshold) {
                    pixels.add(new Pixel(c * MICRONS_PER_PIXEL, r * MICRONS_PER_PIXEL, signal));
                    for (int[] step : NEIGHBOURS) {
                        queue.add(new int[] {r + step[0], c + step[1]});
                    }
                }
            }
            if (!pixels.isEmpty()) {
                beads.add(new Bead(pixels));
            }
        }
        return beads;
    }

    public static void main(String[] args) throws IOException {
        double[][] image = Files.readAllLines(Path.of("frame.txt")).stream()
                .map(line -> Arrays.stream(line.split(" ")).mapToDouble(Double::parseDouble).toArray())
                .toArray(double[][]::new);
        double[] kernel = gaussianKernel(SIGMA);
        double[][] smooth = blurPass(blurPass(image, kernel), kernel);

        double[] sorted = Arrays.stream(smooth).flatMapToDouble(Arrays::stream).sorted().toArray();
        int n = sorted.length;
        double background = (sorted[(n - 1) / 2] + sorted[n / 2]) / 2;
        double threshold = 0.25 * (sorted[n - 1] - background);
        List<Bead> beads = findBeads(smooth, background, threshold);

        System.out.println("background " + background);
        System.out.println("threshold " + threshold);
        System.out.println("beads " + beads.size());
        int number = 1;
        for (Bead bead : beads) {
            double x = bead.mean(Pixel::x);
            double y = bead.mean(Pixel::y);
            double xx = bead.mean(p -> (p.x() - x) * (p.x() - x));
            double yy = bead.mean(p -> (p.y() - y) * (p.y() - y));
            double xy = bead.mean(p -> (p.x() - x) * (p.y() - y));
            double middle = (xx + yy) / 2;
            double gap = Math.hypot((xx - yy) / 2, xy);
            String prefix = "bead" + number++;
            System.out.println(prefix + "_flux " + bead.flux());
            System.out.println(prefix + "_x " + x);
            System.out.println(prefix + "_y " + y);
            System.out.println(prefix + "_major " + Math.sqrt(middle + gap));
            System.out.println(prefix + "_minor " + Math.sqrt(middle - gap));
            System.out.println(prefix + "_tilt_deg " + Math.toDegrees(0.5 * Math.atan2(2 * xy, xx - yy)));
        }
    }
}
