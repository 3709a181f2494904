/* Tile drain spacing by Hooghoudt's equation, and the water table in a wet week. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#define COUNT(a) (sizeof(a) / sizeof((a)[0]))

typedef struct {
    const char *name;
    double k_above, k_below; /* m/day */
    double barrier;          /* m below the drains */
    double porosity;
} Field;

static const Field fields[] = {
    {"meadow", 0.35, 0.60, 4.8, 0.045},
    {"bottoms", 0.12, 0.20, 1.1, 0.030},
    {"sandpiece", 1.40, 0.90, 2.6, 0.085},
};
static const double rain_mm[] = {3.0, 18.5, 26.0, 0.0, 9.5, 0.4, 14.0, 1.0, 0.0};
static const double radius = 0.05, head = 0.6, discharge = 0.007;

static double flow_resistance(double x)
{
    if (x < 0.5)
        return M_PI * M_PI / (4.0 * x) + log(x / (2.0 * M_PI));

    double sum = 0.0;
    for (int n = 1; n < 12; n += 2) {
        double e = exp(-2.0 * n * x);
        sum += 4.0 * e / (n * (1.0 - e));
    }
    return sum;
}

static double equivalent_depth(const Field *f, double spacing)
{
    double radial = log(spacing / (M_PI * radius));
    double x = 2.0 * M_PI * f->barrier / spacing;
    return M_PI * spacing / 8.0 / (radial + flow_resistance(x));
}

static double drain_spacing(const Field *f)
{
    double spacing = 20.0, previous;
    int rounds = 0;

    do {
        previous = spacing;
        double lower = 8.0 * f->k_below * equivalent_depth(f, previous) * head;
        double upper = 4.0 * f->k_above * head * head;
        spacing = sqrt((lower + upper) / discharge);
    } while (fabs(spacing - previous) >= 1e-6 && ++rounds < 60);
    return spacing;
}

static void water_table(double alpha, double porosity, double *peak, double *excess)
{
    const double keep = exp(-alpha);
    double h = 0.1;

    *peak = *excess = 0.0;
    for (size_t day = 0; day < COUNT(rain_mm); day++) {
        double recharge = fmax(rain_mm[day] - 1.2, 0.0) / 1000.0;
        h = h * keep + recharge * (1.0 - keep) / (0.8 * porosity * alpha);
        if (h > *peak)
            *peak = h;
        if (h > 0.4)
            *excess += 100.0 * (h - 0.4);
    }
}

static double pipe_bore_mm(double spacing, double length, double slope)
{
    double flow = discharge * spacing * length / 86400.0;
    return 1000.0 * pow(flow / (38.0 * sqrt(slope)), 0.375);
}

int main(void)
{
    for (const Field *f = fields; f < fields + COUNT(fields); f++) {
        double spacing = drain_spacing(f);
        double d = equivalent_depth(f, spacing);
        double alpha = M_PI * M_PI * f->k_below * d / (f->porosity * spacing * spacing);
        double peak, excess;

        water_table(alpha, f->porosity, &peak, &excess);
        printf("%s spacing_m %.11g\n", f->name, spacing);
        printf("%s equivalent_depth_m %.11g\n", f->name, d);
        printf("%s peak_height_m %.11g\n", f->name, peak);
        printf("%s excess_cm_days %.11g\n", f->name, excess);
        printf("%s bore_mm %.11g\n", f->name, pipe_bore_mm(spacing, 240.0, 0.002));
    }
    return EXIT_SUCCESS;
}
