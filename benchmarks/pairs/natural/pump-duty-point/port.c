/* Find where a variable-speed pump meets the head curve of a rising main. */
#include <math.h>
#include <stdio.h>

#define GRAVITY 9.81
#define DENSITY 998.2
#define VISCOSITY 1.004e-6
#define STATIC_HEAD 18.5

struct pipe {
    double length_m;
    int bore_mm;
    double roughness_mm;
    double fittings;
};

static const struct pipe pipes[] = {
    {12.0, 200, 0.045, 1.9},
    {340.0, 150, 0.26, 5.4},
    {610.0, 180, 0.007, 2.3},
};

static double friction_factor(double reynolds, double relative_roughness)
{
    if (reynolds < 2300)
        return 64 / reynolds;
    double x = 7.0;
    for (int i = 0; i < 20; i++)
        x = -2 * log10(relative_roughness / 3.7 + 2.51 * x / reynolds);
    return 1 / (x * x);
}

static double head_loss(const struct pipe *p, double flow)
{
    double d = p->bore_mm / 1000.0;
    double v = flow / (M_PI_4 * d * d);
    double f = friction_factor(v * d / VISCOSITY, p->roughness_mm / p->bore_mm);
    return (f * p->length_m / d + p->fittings) * v * v / (2 * GRAVITY);
}

static double system_head(double flow)
{
    double head = STATIC_HEAD;
    for (size_t i = 0; i < sizeof pipes / sizeof pipes[0]; i++)
        head += head_loss(&pipes[i], flow);
    return head;
}

static double pump_head(double flow, double speed)
{
    return 52.0 * speed * speed - 35.0 * speed * flow - 7400.0 * flow * flow;
}

static double duty_flow(double speed)
{
    double low = 1e-4, high = 0.1;
    while (high - low > 1e-13) {
        double mid = 0.5 * (low + high);
        if (pump_head(mid, speed) > system_head(mid))
            low = mid;
        else
            high = mid;
    }
    return 0.5 * (low + high);
}

int main(void)
{
    for (int percent = 70; percent <= 100; percent += 10) {
        double speed = percent / 100.0;
        double flow = duty_flow(speed);
        double head = system_head(flow);
        double ratio = flow / (0.042 * speed);
        double efficiency = 0.79 * ratio * (2 - ratio);
        double power = DENSITY * GRAVITY * flow * head / efficiency / 1000;

        printf("flow_l_s_%d %.17g\n", percent, 1000 * flow);
        printf("head_m_%d %.17g\n", percent, head);
        printf("efficiency_%d %.17g\n", percent, efficiency);
        printf("power_kw_%d %.17g\n", percent, power);
        printf("kwh_per_m3_%d %.17g\n", percent, power / (3600 * flow));
    }
    return 0;
}
