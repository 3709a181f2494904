#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#define MASS 1250.0
#define DRAG 0.42
#define DT 0.1
#define MAX_FORCE 3200.0

struct response { double final, peak, cost; };

static struct response simulate(double kp, double ki, double start, double target) {
    double speed = start, integral = 0, peak = start, cost = 0;
    for (int n = 0; n < 400; n++) {
        double error = target - speed;
        integral += error * DT;
        double force = fmax(-MAX_FORCE, fmin(MAX_FORCE, kp * error + ki * integral));
        speed += (force - DRAG * speed * speed) / MASS * DT;
        peak = fmax(peak, speed);
        cost += abs(error) * DT;
    }
    return (struct response){speed, peak, cost};
}

int main(void) {
    const int gains[][2] = {{300, 20}, {500, 60}, {800, 150}, {1200, 400}, {2000, 300}};
    for (int i = 0; i < 5; i++) {
        struct response r = simulate(gains[i][0], gains[i][1], 18.0, 25.0);
        printf("kp=%d ki=%d final=%.17g peak=%.17g iae=%.17g\n", gains[i][0], gains[i][1], r.final, r.peak, r.cost);
    }
    return 0;
}
