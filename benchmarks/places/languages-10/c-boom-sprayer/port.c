/* Dose, evenness and drift of a crop sprayer's boom. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

enum { NOZZLES = 8, TRAYS = 25 };

typedef struct {
    const char *name;
    double bar, kmh, height, roll_deg, wind;
} Pass;

static const double rated_lpm[NOZZLES] = {1.18, 1.21, 1.15, 1.32, 1.19, 1.07, 1.22, 1.17};
static const double spacing = 0.5, fan_deg = 110.0;
static const double field_ha = 86, tank_litres = 1200;

static inline double rad(double deg) { return deg * M_PI / 180; }
static inline double from_middle(int i) { return i - (NOZZLES - 1) / 2.0; }

/* Fills flow[] and returns the output of the whole boom. */
static double nozzle_flows(double bar, double flow[NOZZLES])
{
    double total = 0;
    for (int i = 0; i < NOZZLES; i++) {
        double d = from_middle(i);
        flow[i] = rated_lpm[i] * sqrt((bar - 0.015 * d * d) / 3);
        total += flow[i];
    }
    return total;
}

static double deposit(const Pass *p, const double flow[NOZZLES], double x)
{
    double sum = 0;
    for (int i = 0; i < NOZZLES; i++) {
        double centre = from_middle(i) * spacing;
        double h = p->height + centre * sin(rad(p->roll_deg));
        double half = h * tan(rad(fan_deg / 2));
        double gap = fabs(x - centre);
        if (gap < half)
            sum += flow[i] / half * (1 - gap / half);
    }
    return sum;
}

static double cv_percent(const double *v, int n)
{
    double mean = 0, ss = 0;
    for (int i = 0; i < n; i++)
        mean += v[i];
    mean /= n;
    for (int i = 0; i < n; i++)
        ss += (v[i] - mean) * (v[i] - mean);
    return 100 * sqrt(ss / (n - 1)) / mean;
}

static double drift_share(const Pass *p, double vmd)
{
    double share = 0, prev = 0;
    for (int um = 20; um <= 800; um += 20) {
        double mid = um - 10;
        double below = 1 - exp(-M_LN2 * pow(um / vmd, 2.6));
        double fall = 4.2e-3 * mid * (1 - exp(-mid / 140));
        double reach = p->wind * p->height / fall;
        share += (below - prev) * reach / (reach + 25);
        prev = below;
    }
    return share;
}

static void report(const Pass *p)
{
    double flow[NOZZLES], tray[TRAYS];
    double lo = INFINITY, hi = 0;
    double output = nozzle_flows(p->bar, flow);

    for (int k = 0; k < TRAYS; k++) {
        tray[k] = deposit(p, flow, -1.2 + 0.1 * k);
        lo = fmin(lo, tray[k]);
        hi = fmax(hi, tray[k]);
    }
    double dose = 600 * output / (p->kmh * spacing * NOZZLES);
    double vmd = 260 / cbrt(p->bar / 3);

    printf("%s litres_per_ha %.12g\n", p->name, dose);
    printf("%s cv_percent %.12g\n", p->name, cv_percent(tray, TRAYS));
    printf("%s low_to_high %.12g\n", p->name, lo / hi);
    printf("%s median_drop %.12g\n", p->name, vmd);
    printf("%s drift_share %.12g\n", p->name, drift_share(p, vmd));
    printf("%s tanks %d\n", p->name, (int)ceil(field_ha * dose / tank_litres));
}

int main(void)
{
    static const Pass passes[] = {
        {"herbicide", 2.2, 9.0, 0.55, 1.5, 2.4},
        {"fungicide", 3.6, 7.5, 0.45, -3.0, 1.6},
        {"desiccant", 2.8, 12.0, 0.75, 5.0, 3.8},
    };
    for (size_t i = 0; i < sizeof passes / sizeof passes[0]; i++)
        report(&passes[i]);
    return EXIT_SUCCESS;
}
