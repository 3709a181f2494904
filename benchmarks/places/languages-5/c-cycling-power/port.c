/* Speed, time and effort of a rider on a hilly time trial. */
#include <math.h>
#include <stdio.h>

static const double MASS_KG = 79.5;
static const double CRITICAL_W = 285.0;
static const double RESERVE_J = 21000.0;
static const double WIND_MS = 3.5;
static const int WIND_FROM_DEG = 40;

struct leg {
    int metres;
    double grade_pct;
    int heading_deg;
    int watts;
};

struct road {
    double angle, wind, density;
};

static const struct leg course[] = {
    {3200, 0.4, 15, 280},
    {1450, 5.8, 80, 325},
    {2100, -3.6, 170, 190},
    {4000, 0.0, 225, 270},
    {900, 8.5, 300, 360},
    {2600, -1.2, 350, 255},
};
#define N_LEGS ((int)(sizeof course / sizeof course[0]))

static double air_density(double altitude)
{
    double kelvin = 293.15 - 0.0065 * altitude;
    double pascals = 101325 * pow(kelvin / 293.15, 5.2559);
    return pascals / (287.05 * kelvin);
}

static double power_needed(const struct road *r, double speed)
{
    double cda = r->angle > 0.04 ? 0.34 : 0.25;
    double air = speed + r->wind;
    double force = 0.5 * r->density * cda * air * fabs(air);

    force += MASS_KG * 9.81 * (sin(r->angle) + 0.0042 * cos(r->angle));
    return force * speed / 0.975;
}

static double steady_speed(const struct road *r, int watts)
{
    double lo = 0.5, hi = 30.0;

    for (int n = 55; n--;) {
        double mid = 0.5 * (lo + hi);
        if (power_needed(r, mid) > watts)
            hi = mid;
        else
            lo = mid;
    }
    return 0.5 * (lo + hi);
}

static void update_reserve(double *left, int watts, double secs)
{
    double excess = watts - CRITICAL_W;

    if (excess > 0) {
        *left -= excess * secs;
        return;
    }
    double tau = 546 * exp(0.01 * excess) + 316;
    *left = RESERVE_J - (RESERVE_J - *left) * exp(-secs / tau);
}

int main(void)
{
    double altitude = 420.0, left = RESERVE_J;
    double elapsed = 0, joules = 0, quartic = 0;

    for (int i = 0; i < N_LEGS; i++) {
        const struct leg *leg = course + i;
        struct road road;

        road.angle = atan(leg->grade_pct / 100);
        double climb = leg->metres * sin(road.angle);
        road.wind = WIND_MS * cos((leg->heading_deg - WIND_FROM_DEG) * M_PI / 180);
        road.density = air_density(altitude + climb / 2);
        altitude += climb;

        double speed = steady_speed(&road, leg->watts);
        double secs = leg->metres / speed;
        update_reserve(&left, leg->watts, secs);
        elapsed += secs;
        joules += leg->watts * secs;
        quartic += pow(leg->watts, 4) * secs;

        printf("leg %d kmh %.11g\n", i + 1, speed * 3.6);
        printf("leg %d reserve %.11g\n", i + 1, left);
    }

    double normalized = pow(quartic / elapsed, 0.25);
    double intensity = normalized / CRITICAL_W;
    printf("minutes %.11g\n", elapsed / 60);
    printf("work kj %.11g\n", joules / 1000);
    printf("normalized power %.11g\n", normalized);
    printf("stress score %.11g\n", elapsed / 36 * intensity * intensity);
    return 0;
}
