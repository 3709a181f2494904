/* Principal stresses from bridge readings of rectangular strain-gauge rosettes. */
#include <math.h>
#include <stdio.h>

static const double GAUGE_FACTOR = 2.09;
static const double R_LEAD = 1.8, R_GAUGE = 120.0;
static const double YOUNG = 71700.0;
static const double NU = 0.33;
static const double YIELD = 275.0;

/* Bridge outputs are in mV/V at 0, 45 and 90 degrees. */
static const struct rosette {
    const char *name;
    double celsius;
    double mv[3];
} rosettes[] = {
    {"flange", 31.0, {-0.612, -0.388, 0.145}},
    {"web", 26.5, {0.204, -0.455, -0.318}},
    {"lug", 44.0, {0.731, 0.520, -0.096}},
    {"rib", 18.0, {0.118, 0.602, 0.377}},
};

typedef struct {
    double major, minor, angle;
} principal_t;

static double thermal_output(double t)
{
    static const double coef[] = {-48.5, 3.42, -0.0618, 0.00031};
    double micro = 0;

    for (int i = 3; i >= 0; i--)
        micro = micro * t + coef[i];
    return micro * 1e-6;
}

static principal_t reduce(const struct rosette *r)
{
    double e[3];

    for (int i = 0; i < 3; i++) {
        double vr = r->mv[i] / 1000;
        e[i] = -4 * vr / (GAUGE_FACTOR * (1 + 2 * vr));
        e[i] *= 1 + R_LEAD / R_GAUGE;
        e[i] -= thermal_output(r->celsius);
    }

    double centre = (e[0] + e[2]) / 2;
    double half_diff = (e[0] - e[2]) / 2;
    double half_shear = e[1] - centre;
    double radius = hypot(half_diff, half_shear);
    double angle = atan2(half_shear, half_diff) * 90 / M_PI;
    return (principal_t){centre + radius, centre - radius, fmod(angle + 180, 180)};
}

static double plane_stress(double along, double across)
{
    return YOUNG / (1 - NU * NU) * (along + NU * across);
}

int main(void)
{
    double least = HUGE_VAL;

    for (size_t i = 0; i < sizeof rosettes / sizeof rosettes[0]; i++) {
        const char *name = rosettes[i].name;
        principal_t p = reduce(&rosettes[i]);
        double s1 = plane_stress(p.major, p.minor);
        double s2 = plane_stress(p.minor, p.major);
        double mises = sqrt(s1 * s1 - s1 * s2 + s2 * s2);
        double tresca = fmax(fmax(fabs(s1), fabs(s2)), s1 - s2);

        least = fmin(least, YIELD / mises - 1);
        printf("%s major stress: %.12g\n", name, s1);
        printf("%s minor stress: %.12g\n", name, s2);
        printf("%s direction: %.12g\n", name, p.angle);
        printf("%s von Mises: %.12g\n", name, mises);
        printf("%s Tresca: %.12g\n", name, tresca);
    }
    printf("least margin: %.12g\n", least);
    return 0;
}
