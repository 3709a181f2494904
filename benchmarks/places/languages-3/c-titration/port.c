/* pH curves of weak acids titrated with sodium hydroxide. */
#include <math.h>
#include <stdio.h>

#define KW 1.0e-14
#define TITRANT 0.125
#define SEGMENTS 70

struct acid {
    const char *name;
    double molarity;
    double ml;
    int protons;
    double pka[3];
};

static const struct acid acids[] = {
    {"acetic", 0.100, 25.0, 1, {4.76}},
    {"oxalic", 0.045, 30.0, 2, {1.25, 4.27}},
    {"phosphoric", 0.060, 20.0, 3, {2.15, 7.20, 12.35}},
};

static double anion_charge(const struct acid *a, double h)
{
    double term = 1.0;
    double sum = 1.0;
    double weighted = 0.0;

    for (int k = 0; k < a->protons; k++) {
        term = term * pow(10.0, -a->pka[k]) / h;
        sum += term;
        weighted += (k + 1) * term;
    }
    return weighted / sum;
}

static double ph_after(const struct acid *a, double base_ml)
{
    double mixed_ml = a->ml + base_ml;
    double ca = a->molarity * a->ml / mixed_ml;
    double na = TITRANT * base_ml / mixed_ml;
    double low = 0.0;
    double high = 14.0;

    for (int iter = 0; iter < 50; iter++) {
        double ph = 0.5 * (low + high);
        double h = pow(10.0, -ph);
        double balance = h + na - KW / h - ca * anion_charge(a, h);
        if (balance > 0)
            low = ph;
        else
            high = ph;
    }
    return 0.5 * (low + high);
}

static double max_slope(const struct acid *a, double max_ml, double *at_ml)
{
    double dv = max_ml / SEGMENTS;
    double prev = ph_after(a, 0.0);
    double best = -INFINITY;

    for (int i = 1; i <= SEGMENTS; i++) {
        double ph = ph_after(a, i * dv);
        double slope = (ph - prev) / dv;
        if (slope > best) {
            best = slope;
            *at_ml = (i - 0.5) * dv;
        }
        prev = ph;
    }
    return best;
}

int main(void)
{
    for (size_t n = 0; n < sizeof acids / sizeof acids[0]; n++) {
        const struct acid *a = &acids[n];
        double eq_ml = a->molarity * a->ml / TITRANT;
        printf("%s equivalent volume: %.3f\n", a->name, eq_ml);
        for (int j = 0; j <= 2 * a->protons; j++) {
            double base_ml = eq_ml * (j / 2.0);
            printf("%s pH at %.2f mL: %.4f\n", a->name, base_ml, ph_after(a, base_ml));
        }
        double at_ml = 0.0;
        double slope = max_slope(a, eq_ml * (a->protons + 0.3), &at_ml);
        printf("%s steepest volume: %.3f\n", a->name, at_ml);
        printf("%s steepest slope: %.4f\n", a->name, slope);
    }
    return 0;
}
