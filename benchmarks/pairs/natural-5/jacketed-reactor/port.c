#include <math.h>
#include <stdio.h>

enum { A, B, C, TEMP, NVAR };

#define GAS_CONSTANT 8.314
#define RHO_CP 3.9e3
#define UA 14.0
#define DT 2.0
#define STEPS 1500
#define FEED 2.4

static const struct {
    double prefactor, activation, heat;
} reactions[2] = {{4.0e6, 60.0e3, 52.0e3}, {9.0e8, 80.0e3, 31.0e3}};

static double jacket(double t)
{
    return 305.0 + 25.0 * fmin(t / 600.0, 1.0);
}

static double duty(double t, const double *y)
{
    return UA * (y[TEMP] - jacket(t));
}

static void derivative(double t, const double *y, double *dy)
{
    double rate[2], released = 0.0;

    for (int r = 0; r < 2; r++) {
        double k = reactions[r].prefactor * exp(-reactions[r].activation / (GAS_CONSTANT * y[TEMP]));
        rate[r] = k * y[r];
        released += reactions[r].heat * rate[r];
    }
    dy[A] = -rate[0];
    dy[B] = rate[0] - rate[1];
    dy[C] = rate[1];
    dy[TEMP] = (released - duty(t, y)) / RHO_CP;
}

static void advance(double *out, const double *y, double h, const double *slope)
{
    for (int j = 0; j < NVAR; j++)
        out[j] = y[j] + h * slope[j];
}

static void rk4_step(double t, double *y)
{
    double k1[NVAR], k2[NVAR], k3[NVAR], k4[NVAR], tmp[NVAR];

    derivative(t, y, k1);
    advance(tmp, y, 0.5 * DT, k1);
    derivative(t + 0.5 * DT, tmp, k2);
    advance(tmp, y, 0.5 * DT, k2);
    derivative(t + 0.5 * DT, tmp, k3);
    advance(tmp, y, DT, k3);
    derivative(t + DT, tmp, k4);
    for (int j = 0; j < NVAR; j++)
        y[j] += DT * (k1[j] + 2.0 * (k2[j] + k3[j]) + k4[j]) / 6.0;
}

int main(void)
{
    double y[NVAR] = {FEED, 0.0, 0.0, 298.15};
    double best_b = 0.0, best_t = 0.0, peak = y[TEMP], removed = 0.0;

    for (int i = 1; i <= STEPS; i++) {
        double start = (i - 1) * DT, t = i * DT;
        double before = duty(start, y);

        rk4_step(start, y);
        removed += 0.5 * DT * (before + duty(t, y));
        peak = fmax(peak, y[TEMP]);
        if (y[B] > best_b) {
            best_b = y[B];
            best_t = t;
        }
        if (i % 300 == 0) {
            printf("conc_a_%.0fs %.17g\n", t, y[A]);
            printf("conc_b_%.0fs %.17g\n", t, y[B]);
            printf("temp_%.0fs %.17g\n", t, y[TEMP]);
        }
    }
    printf("best_stop_s %.17g\n", best_t);
    printf("best_yield %.17g\n", best_b / FEED);
    printf("peak_temp %.17g\n", peak);
    printf("heat_removed_kj_per_l %.17g\n", removed / 1000.0);
    return 0;
}
