import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;

/** Linearity of a six-bit successive-approximation converter with mismatched capacitors. */
public class Port {
    static final double VREF = 2.5;
    static final double OFFSET = 0.0031;
    static final double[] CAPS = {1.021, 1.968, 4.055, 7.912, 16.14, 31.77};
    static final double TOTAL_CAP = Arrays.stream(CAPS).sum() + 0.987;
    static final int SAMPLES = 256;

    record Linearity(double lsb, double[] dnl, double[] inl) {}

    record Tone(String name, double amplitude, int cycles) {}

    static double dac(int code) {
        double switched = 0;
        for (int bit = 0; bit < CAPS.length; bit++) {
            if ((code & (1 << bit)) != 0) {
                switched += CAPS[bit];
            }
        }
        return VREF * switched / TOTAL_CAP;
    }

    static int convert(double volts) {
        int code = 0;
        for (int mask = 1 << (CAPS.length - 1); mask > 0; mask >>= 1) {
            if (volts + OFFSET >= dac(code | mask)) {
                code |= mask;
            }
        }
        return code;
    }

    static Linearity linearity() {
        double[] edges = IntStream.range(1, 1 << CAPS.length).mapToDouble(c -> dac(c) - OFFSET).toArray();
        int last = edges.length - 1;
        double lsb = (edges[last] - edges[0]) / last;
        double[] dnl = new double[last];
        double[] inl = new double[edges.length];
        Arrays.setAll(dnl, i -> (edges[i + 1] - edges[i]) / lsb - 1);
        Arrays.setAll(inl, i -> (edges[i] - edges[0]) / lsb - i);
        return new Linearity(lsb, dnl, inl);
    }

    static double sinad(Tone tone) {
        int[] codes = new int[SAMPLES];
        double re = 0;
        double im = 0;
        for (int i = 0; i < SAMPLES; i++) {
            double phase = 2 * Math.PI * tone.cycles() * i / SAMPLES;
            codes[i] = convert(VREF / 2 + tone.amplitude() * Math.sin(phase + 0.3));
            re += 2.0 / SAMPLES * codes[i] * Math.cos(phase);
            im += 2.0 / SAMPLES * codes[i] * Math.sin(phase);
        }
        double mean = Arrays.stream(codes).average().orElseThrow();
        double signal = (re * re + im * im) / 2;
        double total = Arrays.stream(codes).mapToDouble(c -> (c - mean) * (c - mean)).sum() / SAMPLES;
        return 10 * Math.log10(signal / (total - signal));
    }

    static double worst(double[] errors) {
        return Arrays.stream(errors).boxed().max(Comparator.comparingDouble(Math::abs)).orElseThrow();
    }

    static void show(String label, double value) {
        System.out.printf(Locale.ROOT, "%s: %.10g%n", label, value);
    }

    public static void main(String[] args) {
        Linearity fit = linearity();
        show("step size", fit.lsb());
        show("worst dnl", worst(fit.dnl()));
        show("worst inl", worst(fit.inl()));
        show("rms inl", Math.sqrt(Arrays.stream(fit.inl()).map(x -> x * x).average().orElseThrow()));
        System.out.println("narrow codes: " + Arrays.stream(fit.dnl()).filter(x -> x < -0.05).count());
        System.out.println("low code: " + convert(0.21));
        System.out.println("middle code: " + convert(1.246));
        System.out.println("high code: " + convert(2.38));

        var tones = List.of(new Tone("loud", 1.22, 13), new Tone("quiet", 0.31, 29), new Tone("clipped", 1.4, 7));
        for (Tone tone : tones) {
            double db = sinad(tone);
            show(tone.name() + " sinad", db);
            show(tone.name() + " effective bits", (db - 1.76) / 6.02);
        }
    }
}
