#include <math.h>
#include <stdio.h>

static const double TARGET = 21.0, DT = 0.25;

static double clamp(double value, double low, double high)
{
    return fmax(low, fmin(high, value));
}

int main(void)
{
    double temperature = 14.5;
    double integral = 0, energy = 0, worst = 0;
    double previous = TARGET - temperature;
    int saturated = 0;
    for (int step = 0; step < 80; step++) {
        double outside = 6.0 + 4.0 * sin(step / 12.0);
        double error = TARGET - temperature;
        integral = clamp(integral + error * DT, -8.0, 8.0);
        double demand = 1.4 * error + 0.35 * integral + 0.2 * (error - previous) / DT;
        double power = clamp(demand, 0.0, 5.0);
        if (demand > 5.0)
            saturated++;
        temperature += (0.8 * power - 0.13 * (temperature - outside)) * DT;
        energy += power * DT;
        if (step >= 30)
            worst = fmax(worst, fabs(error));
        previous = error;
    }
    printf("temperature %.9f\n", temperature);
    printf("energy %.9f\n", energy);
    printf("worst %.9f\n", worst);
    printf("saturated %d\n", saturated);
    return 0;
}
