/* Winter chill and spring heat in a cherry orchard, from daily temperature ranges. */
#include <math.h>
#include <stdio.h>

#define COUNT(a) (sizeof(a) / sizeof *(a))
#define MAX_HOURS (31 * 24)
#define T_BASE 4.0
#define T_BEST 25.0

struct month {
    const char *name;
    int days;
    double low, high;
};

static const struct month months[] = {
    {"nov", 30, 3.8, 14.6},
    {"dec", 31, -0.7, 8.9},
    {"jan", 31, -2.4, 7.3},
    {"feb", 28, 0.6, 12.2},
    {"mar", 31, 4.1, 19.4},
};

static const struct { double limit, weight; } utah_bands[] = {
    {1.4, 0.0}, {2.4, 0.5}, {9.1, 1.0},
    {12.4, 0.5}, {15.9, 0.0}, {18.0, -0.5},
};

static size_t fill_hourly(const struct month *m, double *out)
{
    const double mean = (m->high + m->low) / 2;
    const double swing = (m->high - m->low) / 2;
    size_t n = 0;

    for (int day = 0; day < m->days; day++) {
        int cycle = (day + 4) % 7;
        double front = 3.2 * sin(0.9 * day) + 0.4 * (cycle - 3);
        for (int hour = 0; hour < 24; hour++)
            out[n++] = mean + front + swing * cos(2 * M_PI * (hour - 15) / 24);
    }
    return n;
}

static double utah_weight(double t)
{
    for (size_t i = 0; i < COUNT(utah_bands); i++)
        if (t <= utah_bands[i].limit)
            return utah_bands[i].weight;
    return -1.0;
}

/* One hour of the dynamic model; returns the portion banked. */
static double dynamic_step(double celsius, double *precursor)
{
    static const double a0 = 139500.0, a1 = 2.567e18;
    static const double e0 = 4153.5, e1 = 12888.8;
    double tk = celsius + 273.0;
    double steady = a0 / a1 * exp((e1 - e0) / tk);
    double rate = a1 * exp(-e1 / tk);

    *precursor = steady - (steady - *precursor) * exp(-rate);
    if (*precursor < 1.0)
        return 0.0;

    double sr = exp(1.6 * 277.0 * (tk - 277.0) / tk);
    double banked = *precursor * sr / (1 + sr);
    *precursor -= banked;
    return banked;
}

static double growing_degrees(double t)
{
    if (t <= T_BASE)
        return 0.0;
    double rise = (fmin(t, T_BEST) - T_BASE) / (T_BEST - T_BASE);
    return (T_BEST - T_BASE) / 2 * (1 + cos(M_PI + M_PI * rise));
}

int main(void)
{
    double temps[MAX_HOURS];
    double precursor = 0, season = 0;

    for (const struct month *m = months; m < months + COUNT(months); m++) {
        size_t n = fill_hourly(m, temps);
        double utah = 0, portions = 0, heat = 0;
        int cold = 0;

        for (size_t i = 0; i < n; i++) {
            cold += temps[i] > 0 && temps[i] <= 7.2;
            utah += utah_weight(temps[i]);
            portions += dynamic_step(temps[i], &precursor);
            heat += growing_degrees(temps[i]);
        }
        season += portions;
        printf("%s chill_hours %d\n", m->name, cold);
        printf("%s utah_units %.12g\n", m->name, utah);
        printf("%s portions %.12g\n", m->name, portions);
        printf("%s degree_hours %.12g\n", m->name, heat);
    }
    printf("season portions %.12g\n", season);
    return 0;
}
