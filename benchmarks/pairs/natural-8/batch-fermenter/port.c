/* Integrate a jacketed batch fermenter with classical Runge-Kutta. */
#include <math.h>
#include <stdio.h>

#define MU_REF 0.21
#define ACTIVATION 5200.0
#define K_SUGAR 9.5
#define ETHANOL_LIMIT 95.0
#define BIOMASS_YIELD 0.09
#define ETHANOL_YIELD 0.46
#define HEAT 0.135
#define COOLING 0.3
#define HOURS 36.0
#define STEPS 720
#define TARGET 40.0

enum { BIOMASS, SUGAR, ETHANOL, TEMP, NVARS };

static void rates(double t, const double *y, double *dy)
{
    double arrhenius = exp(-ACTIVATION * (1.0 / (y[TEMP] + 273.15) - 1.0 / 303.15));
    double inhibition = pow(fmax(0.0, 1.0 - y[ETHANOL] / ETHANOL_LIMIT), 2.0 / 3.0);
    double mu = MU_REF * arrhenius * y[SUGAR] / (K_SUGAR + y[SUGAR]) * inhibition;
    double uptake = mu * y[BIOMASS] / BIOMASS_YIELD;
    double jacket = 25.0 + 1.5 * sin(2.0 * M_PI * t / 24.0);

    dy[BIOMASS] = (mu - 0.004) * y[BIOMASS];
    dy[SUGAR] = -uptake;
    dy[ETHANOL] = ETHANOL_YIELD * uptake;
    dy[TEMP] = HEAT * uptake - COOLING * (y[TEMP] - jacket);
}

static void rk4_step(double t, double *y, double h)
{
    double k1[NVARS], k2[NVARS], k3[NVARS], k4[NVARS], tmp[NVARS];

    rates(t, y, k1);
    for (int j = 0; j < NVARS; j++)
        tmp[j] = y[j] + 0.5 * h * k1[j];
    rates(t + 0.5 * h, tmp, k2);
    for (int j = 0; j < NVARS; j++)
        tmp[j] = y[j] + 0.5 * h * k2[j];
    rates(t + 0.5 * h, tmp, k3);
    for (int j = 0; j < NVARS; j++)
        tmp[j] = y[j] + h * k3[j];
    rates(t + h, tmp, k4);
    for (int j = 0; j < NVARS; j++)
        y[j] += h * (k1[j] + 2.0 * k2[j] + 2.0 * k3[j] + k4[j]) / 6.0;
}

int main(void)
{
    static const char *const names[NVARS] = {"biomass", "sugar", "ethanol", "temp"};
    const double h = HOURS / STEPS;
    double y[NVARS] = {0.25, 180.0, 0.0, 24.0};
    double peak = y[TEMP], area = 0.0, reached = HOURS;

    for (int i = 0; i < STEPS; i++) {
        double t = i * h, temp = y[TEMP], ethanol = y[ETHANOL];

        rk4_step(t, y, h);
        peak = fmax(peak, y[TEMP]);
        area += 0.5 * h * (temp + y[TEMP]);
        if (ethanol < TARGET && y[ETHANOL] >= TARGET)
            reached = t + h * (TARGET - ethanol) / (y[ETHANOL] - ethanol);
        if ((i + 1) % 180 == 0)
            for (int j = 0; j < NVARS; j++)
                printf("%s_%.0fh %.17g\n", names[j], t + h, y[j]);
    }

    printf("peak_temp %.17g\n", peak);
    printf("mean_temp %.17g\n", area / HOURS);
    printf("hours_to_40_g_l %.17g\n", reached);
    return 0;
}
