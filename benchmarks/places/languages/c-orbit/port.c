#include <math.h>
#include <stdio.h>

#define MU 1.3

typedef struct {
    double x, y;
} Vec;

static Vec acceleration(Vec p)
{
    double r = hypot(p.x, p.y);
    double scale = -MU / (r * r * r);
    return (Vec){scale * p.x, scale * p.y};
}

int main(void)
{
    Vec p = {1.1, 0.0}, v = {0.12, 0.93};
    const double dt = 0.04;
    double nearest = hypot(p.x, p.y), farthest = nearest;
    for (int step = 0; step < 90; step++) {
        Vec a = acceleration(p);
        p.x += v.x * dt + 0.5 * a.x * dt * dt;
        p.y += v.y * dt + 0.5 * a.y * dt * dt;
        Vec b = acceleration(p);
        v.x += (a.x + b.x) * dt / 2;
        v.y += (a.y + b.y) * dt / 2;
        double distance = hypot(p.x, p.y);
        nearest = fmin(nearest, distance);
        farthest = fmax(farthest, distance);
    }
    double energy = 1.0 / 2 * (v.x * v.x + v.y * v.y) - MU / hypot(p.x, p.y);
    printf("x %.9f\n", p.x);
    printf("y %.9f\n", p.y);
    printf("energy %.9f\n", energy);
    printf("eccentricity %.9f\n", (farthest - nearest) / (farthest + nearest));
    return 0;
}
