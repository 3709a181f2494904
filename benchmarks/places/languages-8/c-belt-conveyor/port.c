/* Capacity, belt tensions and drive power of a troughed conveyor. */
#include <math.h>
#include <stdio.h>

#define RAD(deg) ((deg) * M_PI / 180)

static const double belt_width = 1.2;
static const double bulk_density = 1450.0;
static const double belt_mass = 21.5, idler_mass = 27.0;
static const double friction = 0.022;
static const double g = 9.81;

static const struct section {
    double run, rise;
} route[] = {{85.0, -3.5}, {140.0, 12.0}, {60.0, 14.5}, {35.0, 0.0}};

static double load_area(void)
{
    double usable = 0.9 * belt_width - 0.05;
    double middle = 0.38 * belt_width;
    double wing = (usable - middle) / 2;
    double top = middle + 2 * wing * cos(RAD(35));
    double depth = wing * sin(RAD(35));
    double heap = top * top * tan(RAD(20)) / 6;
    return (middle + top) / 2 * depth + heap;
}

static double resistance(double load)
{
    const struct section *end = route + sizeof route / sizeof *route;
    double total = 0;

    for (const struct section *s = route; s != end; s++) {
        double len = hypot(s->run, s->rise);
        double moving = idler_mass + (2 * belt_mass + load) * s->run / len;
        total += 1.3 * friction * len * g * moving;
        total += load * g * s->rise;
    }
    return total;
}

static double slack_tension(double pull, double load)
{
    double grip = pull / expm1(0.35 * RAD(210));
    double support = 1.2 * (belt_mass + load) * g / (8 * 0.015);
    return fmax(grip, support);
}

static int motor_kw(double pull, double speed)
{
    double kw = pull * speed / 0.93 / 1000;
    return (int)ceil(kw / 15) * 15;
}

static void report(int tonnes, double speed)
{
    double load = tonnes / 3.6 / speed;
    double pull = resistance(load) + load * speed * speed;

    printf("%d t/h fill: %.12g\n", tonnes, load / (bulk_density * load_area()));
    printf("%d t/h effective pull: %.12g\n", tonnes, pull);
    printf("%d t/h tight side: %.12g\n", tonnes, pull + slack_tension(pull, load));
    printf("%d t/h motor: %d\n", tonnes, motor_kw(pull, speed));
}

int main(void)
{
    printf("load area: %.12g\n", load_area());
    report(400, 1.6);
    report(950, 2.1);
    report(1500, 2.65);
    report(2100, 3.35);
    return 0;
}
