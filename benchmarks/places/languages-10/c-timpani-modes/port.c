/* Modes of a kettledrum head: pitch, strength at the strike point and ring time. */
#include <math.h>
#include <stdio.h>

#define TWO_PI (2 * M_PI)
#define AIR_DENSITY 1.21
#define SOUND_SPEED 343.0

static const struct {
    double radius, tension, density;
    double strike;  /* share of the radius */
    double contact; /* seconds */
} drum = {
    .radius = 0.328,
    .tension = 3990.0,
    .density = 0.262,
    .strike = 0.72,
    .contact = 0.0016,
};

struct mode {
    int m, n;
    double zero, hz;
};

static double bessel_j(int m, double x)
{
    double term = pow(x / 2, m) / tgamma(m + 1);
    double sum = term;

    for (int k = 1; k < 30; ++k) {
        term *= -(x * x / 4) / (k * (k + m));
        sum += term;
    }
    return sum;
}

static double bessel_zero(int m, int n)
{
    const double step = 0.25;
    double x = m + 0.5;

    while (n > 0) {
        if (bessel_j(m, x) * bessel_j(m, x + step) < 0)
            --n;
        x += step;
    }
    for (int it = 0; it < 6; ++it) {
        double j = bessel_j(m, x);
        x -= j / (m / x * j - bessel_j(m + 1, x));
    }
    return x;
}

static struct mode solve_mode(int m, int n)
{
    double zero = bessel_zero(m, n);
    double k = zero / drum.radius;
    double loaded = drum.density + 1.4 * AIR_DENSITY / k;
    double speed = sqrt((drum.tension + 0.0035 * k * k) / loaded);

    return (struct mode){m, n, zero, k * speed / TWO_PI};
}

static double strength(const struct mode *md)
{
    double edge = bessel_j(md->m + 1, md->zero);
    double norm = edge * edge * (md->m == 0 ? 1.0 : 0.5);
    double mallet = 1 / hypot(1, 2 * md->hz * drum.contact);

    return fabs(bessel_j(md->m, md->zero * drum.strike)) / norm * mallet / md->hz;
}

static double ring_time(const struct mode *md)
{
    double ka = TWO_PI * md->hz * drum.radius / SOUND_SPEED;
    double radiated = 14.0 * pow(ka / (1 + ka), 2 * md->m + 2);

    return log(1000) / (0.8 + 0.002 * md->hz + radiated);
}

int main(void)
{
    static const int orders[][2] = {{0, 1}, {1, 1}, {2, 1}, {0, 2}, {3, 1}, {1, 2}, {4, 1}};
    double weighted = 0, energy = 0;

    for (size_t i = 0; i < sizeof orders / sizeof *orders; ++i) {
        struct mode md = solve_mode(orders[i][0], orders[i][1]);
        double amp = strength(&md), ring = ring_time(&md);
        double e = amp * amp * ring;

        weighted += md.hz * e;
        energy += e;
        printf("mode_%d%d hz %.10g\n", md.m, md.n, md.hz);
        printf("mode_%d%d level_db %.10g\n", md.m, md.n, 20 * log10(amp));
        printf("mode_%d%d ring %.10g\n", md.m, md.n, ring);
    }
    printf("midi_note %.10g\n", 69 + 12 * log2(solve_mode(1, 1).hz / 440));
    printf("centroid %.10g\n", weighted / energy);
    return 0;
}
