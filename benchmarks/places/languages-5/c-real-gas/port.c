/* Peng-Robinson properties of a few gases. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#define GAS_R 0.0831446 /* L bar / (mol K) */
#define CYLINDER_LITRES 47.5

struct gas {
    const char *name;
    double t_crit, p_crit, omega;
    double temp, pressure;
};

struct eos {
    double a, b, slope;
};

static const struct gas gases[] = {
    {"methane", 190.56, 45.99, 0.011, 250.0, 60.0},
    {"ethane", 305.32, 48.72, 0.099, 340.0, 35.0},
    {"co2", 304.13, 73.77, 0.224, 330.0, 80.0},
    {"ammonia", 405.40, 113.33, 0.256, 420.0, 45.0},
    {"nitrogen", 126.19, 33.96, 0.037, 300.0, 150.0},
};

static inline double sq(double x) { return x * x; }

static struct eos eos_for(const struct gas *g)
{
    const double tr = g->temp / g->t_crit;
    const double pr = g->pressure / g->p_crit;
    const double kappa = 0.37464 + g->omega * (1.54226 - 0.26992 * g->omega);
    const double alpha = sq(1.0 + kappa * (1.0 - sqrt(tr)));

    return (struct eos){
        .a = 0.45724 * alpha * pr / sq(tr),
        .b = 0.07780 * pr / tr,
        .slope = -kappa * sqrt(tr / alpha),
    };
}

static double solve_z(const struct eos *e)
{
    const double c[3] = {
        e->b * (sq(e->b) + e->b - e->a),
        e->a - 3.0 * sq(e->b) - 2.0 * e->b,
        e->b - 1.0,
    };
    double z = 1.0;

    for (int iter = 0; iter < 60; iter++) {
        double f = 1.0, df = 0.0;
        for (int k = 2; k >= 0; k--) {
            df = df * z + f;
            f = f * z + c[k];
        }
        const double step = f / df;
        z -= step;
        if (fabs(step) < 1e-13)
            break;
    }
    return z;
}

static double attraction(const struct eos *e, double z)
{
    const double upper = z + (1.0 + M_SQRT2) * e->b;
    const double lower = z + (1.0 - M_SQRT2) * e->b;
    return e->a / (2.0 * M_SQRT2 * e->b) * log(upper / lower);
}

int main(void)
{
    double moles = 0.0;

    for (size_t i = 0; i < sizeof gases / sizeof *gases; i++) {
        const struct gas *g = &gases[i];
        const struct eos e = eos_for(g);
        const double z = solve_z(&e);
        const double pull = attraction(&e, z);
        const double rt = GAS_R * g->temp;
        const double ln_phi = z - 1.0 - log(z - e.b) - pull;
        const double enthalpy = 100.0 * rt * (z - 1.0 + (e.slope - 1.0) * pull);
        const double volume = z * rt / g->pressure;

        moles += CYLINDER_LITRES / volume;
        printf("%s z %.12g\n", g->name, z);
        printf("%s fugacity %.12g\n", g->name, g->pressure * exp(ln_phi));
        printf("%s enthalpy %.12g\n", g->name, enthalpy);
        printf("%s volume %.12g\n", g->name, volume);
    }
    printf("moles in cylinders %.12g\n", moles);
    return EXIT_SUCCESS;
}
