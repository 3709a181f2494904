#include <math.h>
#include <stdbool.h>
#include <stdio.h>

#define COUNT(a) (sizeof(a) / sizeof((a)[0]))
#define DEG (M_PI / 180.0)
#define DATUM 2.6

/* Speeds are in degrees an hour. */
static const struct constituent {
    double speed, amp, phase;
} waves[] = {
    {28.9841042, 1.42, 112.0},
    {30.0, 0.47, 151.5},
    {28.4397295, 0.29, 93.2},
    {15.0410686, 0.18, 204.8},
    {13.9430356, 0.12, 340.1},
};

static double argument(const struct constituent *w, double t)
{
    return (w->speed * t - w->phase) * DEG;
}

static double height(double t)
{
    double h = DATUM;
    for (size_t i = 0; i < COUNT(waves); i++)
        h += waves[i].amp * cos(argument(&waves[i], t));
    return h;
}

static double rate(double t)
{
    double dh = 0.0;
    for (size_t i = 0; i < COUNT(waves); i++)
        dh -= waves[i].amp * (waves[i].speed * DEG) * sin(argument(&waves[i], t));
    return dh;
}

static double bisect(double lo, double hi)
{
    const bool rising = rate(lo) > 0;
    for (int iter = 0; iter < 30; iter++) {
        double mid = 0.5 * (lo + hi);
        if ((rate(mid) > 0) == rising)
            lo = mid;
        else
            hi = mid;
    }
    return 0.5 * (lo + hi);
}

static double mean_square(double a, double b, int n)
{
    double dt = (b - a) / n, acc = 0.0;
    for (int i = 0; i <= n; i++) {
        int w = (i == 0 || i == n) ? 1 : (i & 1) ? 4 : 2;
        double y = height(a + i * dt) - DATUM;
        acc += w * y * y;
    }
    return acc * dt / 3 / (b - a);
}

static int minute_of_day(double t)
{
    long m = lround(t * 60);
    return (m % 1440 + 1440) % 1440;
}

int main(void)
{
    double when[60], level[60], widest = 0.0;
    int n = 0;

    for (int h = -24; h < 36; h++)
        if (rate(h) * rate(h + 1) < 0)
            when[n++] = bisect(h, h + 1);

    for (int i = 0; i < n; i++) {
        level[i] = height(when[i]);
        if (i > 0)
            widest = fmax(widest, fabs(level[i] - level[i - 1]));
        int m = minute_of_day(when[i]);
        printf("turn %d: %02d:%02d level %.6f\n", i, m / 60, m % 60, level[i]);
    }
    double rms = sqrt(mean_square(-24, 36, 120));
    printf("widest range: %.6f\n", widest);
    printf("rms anomaly: %.8f\n", rms);
    return 0;
}
