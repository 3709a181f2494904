#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#define GRAVITY 9.80665
#define MASS 0.145
#define RADIUS 0.0366
#define WIND (-3.5)
#define DT 0.01

typedef struct { double x, y; } Vec;
typedef struct { double range, apex, time, sink; } Flight;

static double density(double height)
{
    return 1.225 * exp(-height / 8500.0);
}

static Vec advance(Vec v, Vec rate, double dt)
{
    return (Vec){v.x + rate.x * dt, v.y + rate.y * dt};
}

static Vec acceleration(double height, Vec v)
{
    double k = 0.5 * density(height) * 0.35 * (M_PI * RADIUS * RADIUS) / MASS;
    double relative = v.x - WIND;
    double speed = hypot(relative, v.y);
    return (Vec){-k * speed * relative, -GRAVITY - k * speed * v.y};
}

static Flight fly(double speed, int degrees)
{
    double angle = degrees * M_PI / 180.0;
    Vec pos = {0.0, 1.2};
    Vec vel = {speed * cos(angle), speed * sin(angle)};
    Flight f = {.apex = pos.y};

    for (;;) {
        Vec mid = advance(vel, acceleration(pos.y, vel), DT / 2);
        Vec acc = acceleration(pos.y + vel.y * DT / 2, mid);
        Vec next = advance(pos, mid, DT);
        if (next.y < 0) {
            double part = pos.y / (pos.y - next.y);
            f.range = pos.x + part * (next.x - pos.x);
            f.time += part * DT;
            f.sink = fabs(mid.y);
            return f;
        }
        pos = next;
        vel = advance(vel, acc, DT);
        f.time += DT;
        f.apex = fmax(f.apex, pos.y);
    }
}

int main(void)
{
    for (int degrees = 15; degrees <= 75; degrees += 15) {
        Flight f = fly(42.0, degrees);
        printf("range_%d: %.17g\n", degrees, f.range);
        printf("apex_%d: %.17g\n", degrees, f.apex);
        printf("time_%d: %.17g\n", degrees, f.time);
        printf("sink_%d: %.17g\n", degrees, f.sink);
    }
    return EXIT_SUCCESS;
}
