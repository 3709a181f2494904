import java.util.List;
import java.util.stream.IntStream;

/** Reflectance of a coated glass mirror by characteristic matrices. */
public class Port {
    private static final double DESIGN_NM = 560.0;
    private static final Complex SUBSTRATE = new Complex(1.517, 0);

    record Complex(double re, double im) {
        static final Complex ONE = new Complex(1, 0);
        static final Complex I = new Complex(0, 1);

        Complex plus(Complex o) {
            return new Complex(re + o.re, im + o.im);
        }

        Complex minus(Complex o) {
            return new Complex(re - o.re, im - o.im);
        }

        Complex times(Complex o) {
            return new Complex(re * o.re - im * o.im, re * o.im + im * o.re);
        }

        Complex scale(double factor) {
            return new Complex(re * factor, im * factor);
        }

        Complex over(Complex o) {
            return times(new Complex(o.re, -o.im)).scale(1 / o.norm());
        }

        double norm() {
            return re * re + im * im;
        }

        double arg() {
            return Math.atan2(im, re);
        }

        Complex sqrt() {
            double half = arg() / 2;
            return new Complex(Math.cos(half), Math.sin(half)).scale(Math.sqrt(Math.hypot(re, im)));
        }

        Complex cos() {
            return new Complex(Math.cos(re) * Math.cosh(im), -Math.sin(re) * Math.sinh(im));
        }

        Complex sin() {
            return new Complex(Math.sin(re) * Math.cosh(im), Math.cos(re) * Math.sinh(im));
        }
    }

    enum Material {
        HIGH(2.213, 0.0412, 0.0018),
        LOW(1.372, 0.0036, 0.0),
        MEDIUM(1.751, 0.0094, 0.0004);

        private final double cauchyA;
        private final double cauchyB;
        private final double extinction;

        Material(double cauchyA, double cauchyB, double extinction) {
            this.cauchyA = cauchyA;
            this.cauchyB = cauchyB;
            this.extinction = extinction;
        }

        Complex index(double nm) {
            double microns = nm / 1000;
            return new Complex(cauchyA + cauchyB / (microns * microns), -extinction);
        }
    }

    enum Polarisation { S, P }

    record Film(Material material, double quarterWaves) {
        double thickness() {
            return quarterWaves * DESIGN_NM / (4 * material.index(DESIGN_NM).re());
        }
    }

    record Response(double reflectance, double transmittance, double phase) {}

    private static final List<Film> STACK = List.of(
            new Film(Material.LOW, 2.0),
            new Film(Material.HIGH, 1.0),
            new Film(Material.LOW, 1.0),
            new Film(Material.HIGH, 1.15),
            new Film(Material.LOW, 0.9),
            new Film(Material.HIGH, 1.0),
            new Film(Material.MEDIUM, 0.6));

    static Complex refractedCosine(Complex n, double sine) {
        Complex ratio = new Complex(sine, 0).over(n);
        return Complex.ONE.minus(ratio.times(ratio)).sqrt();
    }

    static Complex admittance(Complex n, double sine, Polarisation polarisation) {
        Complex cosine = refractedCosine(n, sine);
        return polarisation == Polarisation.S ? n.times(cosine) : n.over(cosine);
    }

    static Response response(double nm, double degrees, Polarisation polarisation) {
        double sine = Math.sin(Math.toRadians(degrees));
        Complex air = admittance(Complex.ONE, sine, polarisation);
        Complex glass = admittance(SUBSTRATE, sine, polarisation);
        Complex b = Complex.ONE;
        Complex c = glass;
        for (int i = STACK.size() - 1; i >= 0; i--) {
            Film film = STACK.get(i);
            Complex n = film.material().index(nm);
            Complex eta = admittance(n, sine, polarisation);
            Complex delta = n.times(refractedCosine(n, sine)).scale(2 * Math.PI * film.thickness() / nm);
            Complex cos = delta.cos();
            Complex iSin = Complex.I.times(delta.sin());
            Complex nextB = cos.times(b).plus(iSin.times(c).over(eta));
            c = iSin.times(eta).times(b).plus(cos.times(c));
            b = nextB;
        }
        Complex total = air.times(b).plus(c);
        Complex r = air.times(b).minus(c).over(total);
        double transmittance = 4 * air.re() * glass.re() / total.norm();
        double phase = (Math.toDegrees(r.arg()) + 360) % 360;
        return new Response(r.norm(), transmittance, phase);
    }

    static double bandAverage(double degrees) {
        return IntStream.iterate(480, nm -> nm <= 660, nm -> nm + 20)
                .mapToDouble(nm -> (response(nm, degrees, Polarisation.S).reflectance()
                        + response(nm, degrees, Polarisation.P).reflectance()) / 2)
                .average()
                .orElseThrow();
    }

    public static void main(String[] args) {
        System.out.printf("stack thickness: %.8f%n", STACK.stream().mapToDouble(Film::thickness).sum());
        for (int nm : new int[] {450, 560, 700}) {
            for (Polarisation polarisation : Polarisation.values()) {
                Response result = response(nm, 35.0, polarisation);
                String label = nm + " nm " + polarisation.name().toLowerCase();
                System.out.printf("%s reflectance: %.12f%n", label, result.reflectance());
                System.out.printf("%s transmittance: %.12f%n", label, result.transmittance());
                System.out.printf("%s phase: %.9f%n", label, result.phase());
            }
        }
        for (int degrees : new int[] {0, 45}) {
            System.out.printf("band average at %d deg: %.12f%n", degrees, bandAverage(degrees));
        }
    }
}
