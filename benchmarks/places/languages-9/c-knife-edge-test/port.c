/* Surface error of a telescope mirror from Foucault knife-edge readings. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

enum { ZONES = 5, EDGES = ZONES + 1, REPEATS = 3 };

static const double roc = 2438.0, lambda = 550.0;
static const double mask[EDGES] = {22.0, 47.0, 65.0, 79.0, 91.0, 101.5};
static const double readings[ZONES][REPEATS] = {
    {0.41, 0.44, 0.39}, {1.32, 1.27, 1.30}, {1.98, 2.06, 2.03},
    {3.01, 2.95, 2.97}, {3.62, 3.71, 3.66},
};

static inline double sq(double x) { return x * x; }

static void surface_profile(double h[EDGES])
{
    h[0] = 0;
    for (int z = 0; z < ZONES; z++) {
        double inner = mask[z], outer = mask[z + 1], total = 0;
        for (int k = 0; k < REPEATS; k++)
            total += readings[z][k];
        double r = sqrt((sq(inner) + sq(outer)) / 2);
        double ideal = sq(r) / roc + pow(r, 4) / (2 * pow(roc, 3));
        double slope = (ideal - total / REPEATS) * r / (2 * sq(roc));
        h[z + 1] = h[z] + slope * (outer - inner) * 1e6;
    }
}

static void ring_weights(double w[EDGES])
{
    double whole = sq(mask[ZONES]) - sq(mask[0]);
    double from = mask[0];
    for (int i = 0; i < EDGES; i++) {
        double to = i < ZONES ? (mask[i] + mask[i + 1]) / 2 : mask[i];
        w[i] = (sq(to) - sq(from)) / whole;
        from = to;
    }
}

/* Removes piston and defocus from h in place, and returns the defocus. */
static double refocus(double h[EDGES], const double w[EDGES])
{
    double x[EDGES], xbar = 0, hbar = 0, sxh = 0, sxx = 0;
    for (int i = 0; i < EDGES; i++) {
        x[i] = sq(mask[i] / mask[ZONES]);
        xbar += w[i] * x[i];
        hbar += w[i] * h[i];
    }
    for (int i = 0; i < EDGES; i++) {
        x[i] -= xbar;
        h[i] -= hbar;
        sxh += w[i] * x[i] * h[i];
        sxx += w[i] * sq(x[i]);
    }
    double sag = sxh / sxx;
    for (int i = 0; i < EDGES; i++)
        h[i] -= sag * x[i];
    return sag;
}

int main(void)
{
    double err[EDGES], w[EDGES];
    surface_profile(err);
    ring_weights(w);
    double sag = refocus(err, w);

    double lo = INFINITY, hi = -INFINITY, worst = 0, var = 0;
    for (int i = 0; i < EDGES; i++) {
        printf("edge_%d %.10g\n", i, err[i]);
        lo = fmin(lo, err[i]);
        hi = fmax(hi, err[i]);
        worst = fmax(worst, fabs(err[i]));
        var += w[i] * sq(err[i]);
    }
    double rms = sqrt(var);
    printf("defocus_nm %.10g\n", sag);
    printf("worst_nm %.10g\n", worst);
    printf("peak_valley_waves %.10g\n", 2 * (hi - lo) / lambda);
    printf("rms_nm %.10g\n", rms);
    printf("strehl %.10g\n", exp(-sq(4 * M_PI * rms / lambda)));
    return EXIT_SUCCESS;
}
