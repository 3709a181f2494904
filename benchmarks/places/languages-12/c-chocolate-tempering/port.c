/* Cocoa butter crystal forms through a tempering cycle, and the flow of the melt. */
#include <math.h>
#include <stdio.h>

enum { FORM_III, FORM_IV, FORM_V, N_FORMS };
enum { N_STAGES = 4, N_READINGS = 5 };

typedef struct { double melt, speed, best; } form_t;
typedef struct { const char *name; double jacket; int minutes; } stage_t;
typedef struct { double temp, solid[N_FORMS]; } batch_t;

static const form_t FORMS[N_FORMS] = {
    [FORM_III] = {25.5, 0.90, 6.0},
    [FORM_IV] = {28.4, 0.45, 4.0},
    [FORM_V] = {33.8, 0.11, 6.5},
};
static const stage_t STAGES[N_STAGES] = {
    {"cool", 24.0, 14}, {"hold", 27.0, 8}, {"reheat", 31.5, 6}, {"mould", 18.0, 9},
};
static const double SHEAR_RATE[N_READINGS] = {2.0, 5.0, 10.0, 20.0, 50.0};
static const double STRESS[N_READINGS] = {27.9, 39.6, 56.8, 84.1, 160.3};
static const double DT = 0.1;

static inline double sq(double x) { return x * x; }

static double sum(const double *v, int n)
{
    double total = 0.0;
    for (int i = 0; i < n; i++)
        total += v[i];
    return total;
}

static double form_rate(const form_t *f, double temp, double amount, double liquid)
{
    double under = f->melt - temp;
    if (under <= 0.0)
        return 0.6 * under * amount;

    double bell = exp(-sq((under - f->best) / 3.0));
    return f->speed * bell * (amount + 0.004) * liquid;
}

static void advance(batch_t *b, double jacket)
{
    double liquid = 1.0 - sum(b->solid, N_FORMS);
    double rate[N_FORMS];

    for (int i = 0; i < N_FORMS; i++)
        rate[i] = form_rate(&FORMS[i], b->temp, b->solid[i], liquid);
    double latent = 24.0 * sum(rate, N_FORMS);

    for (int i = 1; i < N_FORMS; i++) {
        double ripened = 0.05 * b->solid[i - 1] / i;
        rate[i - 1] -= ripened;
        rate[i] += ripened;
    }
    for (int i = 0; i < N_FORMS; i++)
        b->solid[i] = fmax(0.0, b->solid[i] + DT * rate[i]);
    b->temp += DT * ((jacket - b->temp) / 3.2 + latent);
}

static void casson_fit(double *plastic, double *yield_stress)
{
    double x[N_READINGS], y[N_READINGS], sxy = 0.0, sxx = 0.0;

    for (int i = 0; i < N_READINGS; i++) {
        x[i] = sqrt(SHEAR_RATE[i]);
        y[i] = sqrt(STRESS[i]);
    }
    double mx = sum(x, N_READINGS) / N_READINGS;
    double my = sum(y, N_READINGS) / N_READINGS;
    for (int i = 0; i < N_READINGS; i++) {
        sxy += (x[i] - mx) * (y[i] - my);
        sxx += sq(x[i] - mx);
    }
    double slope = sxy / sxx;
    *plastic = sq(slope);
    *yield_stress = sq(my - slope * mx);
}

int main(void)
{
    batch_t batch = {.temp = 45.0};
    double plastic, yield_stress;

    casson_fit(&plastic, &yield_stress);
    printf("plastic_viscosity %.11g\n", plastic);
    printf("yield_stress %.11g\n", yield_stress);

    for (const stage_t *s = STAGES; s != STAGES + N_STAGES; s++) {
        long steps = lround(s->minutes / DT);
        for (long k = 0; k < steps; k++)
            advance(&batch, s->jacket);

        double total = sum(batch.solid, N_FORMS);
        double thickening = pow(1.0 - total / 0.62, -1.55);
        printf("%s temperature %.11g\n", s->name, batch.temp);
        printf("%s solid_percent %.11g\n", s->name, 100.0 * total);
        printf("%s stable_share %.11g\n", s->name, batch.solid[FORM_V] / total);
        printf("%s viscosity %.11g\n", s->name, plastic * thickening);
    }
    return 0;
}
