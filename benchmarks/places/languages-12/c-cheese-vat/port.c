/* Milk standardising, cheese yield and brining for three vats. */
#include <math.h>
#include <stdio.h>

#define CASEIN_SHARE 0.78
#define WHEEL_ASPECT 0.3

struct milk {
    double kg, fat, protein;
};

struct vat {
    const char *name;
    struct milk raw;
    double target, moisture, brine_hours;
};

static const struct milk CREAM = {.fat = 40.0, .protein = 2.1};

static const struct vat VATS[] = {
    {"gouda", {4200.0, 4.35, 3.48}, 0.82, 0.42, 60.0},
    {"edam", {2750.0, 4.10, 3.31}, 1.06, 0.45, 44.5},
    {"tilsit", {1800.0, 3.92, 3.40}, 0.77, 0.47, 30.0},
};

static double fat_surplus(const struct milk *m, double target)
{
    return target * m->fat - CASEIN_SHARE * m->protein;
}

/* Draw off cream until casein over fat meets the target. */
static struct milk standardise(const struct milk *raw, double target)
{
    double drawn = raw->kg * fat_surplus(raw, target) / fat_surplus(&CREAM, target);
    struct milk out = {.kg = raw->kg - drawn};

    out.fat = (raw->kg * raw->fat - drawn * CREAM.fat) / out.kg;
    out.protein = (raw->kg * raw->protein - drawn * CREAM.protein) / out.kg;
    return out;
}

static double cheese_yield(const struct milk *m, double moisture)
{
    double solids = (0.93 * m->fat + CASEIN_SHARE * m->protein - 0.1) * 1.09;
    return m->kg * solids / (1.0 - moisture) / 100.0;
}

static double wheel_area(double kg)
{
    double volume = kg / 1070.0;
    double d = pow(4.0 * volume / (M_PI * WHEEL_ASPECT), 1.0 / 3.0);
    return M_PI * d * d * (0.5 + WHEEL_ASPECT);
}

/* Kilograms of salt per wheel; the brine weakens between four-hour steps. */
static double salt_uptake(const struct vat *v, double area)
{
    const double diffusivity = 2.3e-10 * exp(4.5 * (v->moisture - 0.44));
    const double depth = 2.0 * sqrt(diffusivity * 3600.0 / M_PI);
    double brine = 215.0, salt = 0.0;

    for (double t = 0.0; t < v->brine_hours; t += 4.0) {
        double until = fmin(t + 4.0, v->brine_hours);
        double gain = brine * v->moisture * area * depth * (sqrt(until) - sqrt(t));
        salt += gain;
        brine -= gain / 0.025;
    }
    return salt;
}

int main(void)
{
    for (size_t i = 0; i < sizeof VATS / sizeof *VATS; i++) {
        const struct vat *v = &VATS[i];
        struct milk m = standardise(&v->raw, v->target);
        double cheese = cheese_yield(&m, v->moisture);
        int wheels = (int)ceil(cheese / 12.0);
        double wheel_kg = cheese / wheels;
        double salt = salt_uptake(v, wheel_area(wheel_kg));
        double water = wheel_kg * v->moisture;

        printf("%s cream_kg %.12g\n", v->name, v->raw.kg - m.kg);
        printf("%s fat_percent %.12g\n", v->name, m.fat);
        printf("%s cheese_kg %.12g\n", v->name, cheese);
        printf("%s wheels %d\n", v->name, wheels);
        printf("%s salt_in_moisture %.12g\n", v->name, 100.0 * salt / (water + salt));
    }
    return 0;
}
