/* Stability and acceptance of ions in a quadrupole mass filter. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#define STEPS 64
#define OMEGA (2 * M_PI * 1.2e6)

static const double charge = 1.602176634e-19, dalton = 1.66053907e-27;
static const double r0 = 4.0e-3;
static const double v_dc = 18.0, v_rf = 290.0;

typedef struct { double a, b, c, d; } mat2;
typedef struct { double half_trace, secular_khz, acceptance; } motion;

static mat2 mat2_mul(mat2 l, mat2 r)
{
    return (mat2){
        l.a * r.a + l.b * r.c, l.a * r.b + l.b * r.d,
        l.c * r.a + l.d * r.c, l.c * r.b + l.d * r.d,
    };
}

static void mathieu(int mass, double *a, double *q)
{
    double scale = charge / (mass * dalton * pow(r0 * OMEGA, 2));
    *a = 8 * v_dc * scale;
    *q = 4 * v_rf * scale;
}

static mat2 period_matrix(double a, double q)
{
    const double h = M_PI / STEPS;
    mat2 m = {1, 0, 0, 1};
    for (int n = 0; n < STEPS; n++) {
        double k = a - 2 * q * cos((2 * n + 1) * h);
        double w = sqrt(fabs(k));
        double c = k > 0 ? cos(w * h) : cosh(w * h);
        double s = (k > 0 ? sin(w * h) : sinh(w * h)) / w;
        m = mat2_mul((mat2){c, s, -k * s, c}, m);
    }
    return m;
}

static motion analyse(double a, double q)
{
    mat2 m = period_matrix(a, q);
    motion out = {.half_trace = (m.a + m.d) / 2};
    if (fabs(out.half_trace) < 1) {
        double mu = acos(out.half_trace);
        out.secular_khz = mu / M_PI * OMEGA / (4 * M_PI) / 1000;
        out.acceptance = sin(mu) / fabs(m.b);
    }
    return out;
}

int main(void)
{
    static const int mass[] = {115, 148, 166, 190, 365};
    static const double abundance[] = {4.0, 22.5, 41.0, 19.0, 13.5};
    double passed = 0, moment = 0;

    for (size_t i = 0; i < sizeof mass / sizeof *mass; i++) {
        double a, q;
        mathieu(mass[i], &a, &q);
        motion x = analyse(a, q), y = analyse(-a, -q);
        double beat = fabs(x.secular_khz - y.secular_khz);
        double sig = abundance[i] * sqrt(x.acceptance * y.acceptance);
        passed += sig;
        moment += sig * mass[i];
        printf("mass_%d trace_x %.10g\n", mass[i], x.half_trace);
        printf("mass_%d trace_y %.10g\n", mass[i], y.half_trace);
        printf("mass_%d beat_khz %.10g\n", mass[i], beat);
        printf("mass_%d signal %.10g\n", mass[i], sig);
    }
    printf("centroid %.10g\n", moment / passed);
    return EXIT_SUCCESS;
}
