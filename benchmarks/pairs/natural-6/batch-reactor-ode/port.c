/* Jacketed batch reactor with exothermic reactions 2A -> B -> C, integrated by RK4. */
#include <math.h>
#include <stdio.h>
#include <string.h>

#define GAS_CONSTANT 8.314462618
#define HEAT_CAPACITY 3900.0 /* J/(L K) */
#define COOLING 9.5          /* W/(L K) */
#define ZERO_CELSIUS 273.15
#define STEP 5 /* s */
#define STEPS 1440

enum { A, B, C, TEMP, NVARS };

static double arrhenius(double rate_at_330, double energy, double temp)
{
    return rate_at_330 * exp(-energy / GAS_CONSTANT * (1.0 / temp - 1.0 / 330.0));
}

static double jacket(double t)
{
    return 335.0 - 20.0 * fmin(t / 5400.0, 1.0);
}

static void slopes(double t, const double *y, double *dy)
{
    double r1 = arrhenius(2.4e-4, 58000.0, y[TEMP]) * y[A] * y[A];
    double r2 = arrhenius(9.0e-5, 81000.0, y[TEMP]) * y[B];

    dy[A] = -2.0 * r1;
    dy[B] = r1 - r2;
    dy[C] = r2;
    dy[TEMP] = (92000.0 * r1 + 41000.0 * r2 - COOLING * (y[TEMP] - jacket(t))) / HEAT_CAPACITY;
}

static void rk4(double t, double *y, double h)
{
    double k1[NVARS], k2[NVARS], k3[NVARS], k4[NVARS], tmp[NVARS];

    slopes(t, y, k1);
    for (int i = 0; i < NVARS; i++)
        tmp[i] = y[i] + 0.5 * h * k1[i];
    slopes(t + 0.5 * h, tmp, k2);
    for (int i = 0; i < NVARS; i++)
        tmp[i] = y[i] + 0.5 * h * k2[i];
    slopes(t + 0.5 * h, tmp, k3);
    for (int i = 0; i < NVARS; i++)
        tmp[i] = y[i] + h * k3[i];
    slopes(t + h, tmp, k4);
    for (int i = 0; i < NVARS; i++)
        y[i] += h * (k1[i] + 2.0 * (k2[i] + k3[i]) + k4[i]) / 6.0;
}

int main(void)
{
    const double charge = 2.2;
    double y[NVARS] = {[A] = charge, [TEMP] = 305.0};
    double best[NVARS], peak = y[TEMP];
    int best_time = 0;

    memcpy(best, y, sizeof best);
    for (int step = 0; step < STEPS; step++) {
        int now = (step + 1) * STEP;

        rk4(step * STEP, y, STEP);
        peak = fmax(peak, y[TEMP]);
        if (y[B] > best[B]) {
            memcpy(best, y, sizeof best);
            best_time = now;
        }
        if (now % 1200 == 0) {
            printf("a_%dmin %.17g\n", now / 60, y[A]);
            printf("b_%dmin %.17g\n", now / 60, y[B]);
            printf("celsius_%dmin %.17g\n", now / 60, y[TEMP] - ZERO_CELSIUS);
        }
    }

    printf("best_stop_min %.17g\n", best_time / 60.0);
    printf("conversion %.17g\n", 1.0 - best[A] / charge);
    printf("selectivity %.17g\n", best[B] / (best[B] + best[C]));
    printf("peak_celsius %.17g\n", peak - ZERO_CELSIUS);
    return 0;
}
