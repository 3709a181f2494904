/* Opening loads on a cargo parachute with a reefed first stage. */
#include <math.h>
#include <stdio.h>

#define GRAVITY 9.80665
#define MASS 420.0
#define DIAMETER 15.5
#define FULL_AREA (0.78 * M_PI * DIAMETER * DIAMETER / 4)
#define DT 0.005

struct rigging { const char *name; double reefing, delay; };
struct outcome { double peak_g, peak_time, duration, throw_m, energy; };

static double clamp01(double v)
{
    return v < 0 ? 0 : v > 1 ? 1 : v;
}

static double air_density(double alt)
{
    return 1.225 * pow(1 - alt / 44330, 4.256);
}

static double drag_area(const struct rigging *rig, double t, double t_fill)
{
    double filled = clamp01(t / t_fill);
    double released = clamp01((t - rig->delay) / 1.8);
    double open = rig->reefing * filled * filled;
    open += (1 - rig->reefing) * pow(released, 3.0 / 2);
    return 1.1 + FULL_AREA * open;
}

static struct outcome drop(const struct rigging *rig)
{
    struct outcome out = {0};
    double alt = 460.0, vx = 68.0, vz = -6.0;
    const double t_fill = 8 * DIAMETER * sqrt(rig->reefing) / hypot(vx, vz);
    long n;

    for (n = 0; alt > 0; n++) {
        double t = n * DT;
        double ux = vx + 3.5 * pow(alt / 10, 0.14);
        double speed = hypot(ux, vz);
        double q = 0.5 * air_density(alt) * speed * speed;
        double decel = q * drag_area(rig, t, t_fill) / MASS;
        if (decel / GRAVITY > out.peak_g) {
            out.peak_g = decel / GRAVITY;
            out.peak_time = t;
        }
        vx -= DT * decel * ux / speed;
        vz -= DT * (GRAVITY + decel * vz / speed);
        out.throw_m += DT * vx;
        alt += DT * vz;
    }
    out.duration = n * DT;
    out.energy = 0.5 * MASS * (vx * vx + vz * vz);
    return out;
}

int main(void)
{
    static const struct rigging rigs[] = {
        {"tight", 0.04, 3.0}, {"standard", 0.12, 4.0}, {"loose", 0.45, 2.5}, {NULL, 0, 0},
    };
    for (const struct rigging *r = rigs; r->name; r++) {
        struct outcome o = drop(r);
        printf("%s peak_g %.10g\n", r->name, o.peak_g);
        printf("%s peak_time %.10g\n", r->name, o.peak_time);
        printf("%s duration %.10g\n", r->name, o.duration);
        printf("%s throw %.10g\n", r->name, o.throw_m);
        printf("%s impact_energy %.10g\n", r->name, o.energy);
    }
    return 0;
}
