/* Damped least-squares inverse kinematics of a planar three-link arm. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

enum { DOF = 3, N_TARGETS = 4, ITERATIONS = 4 };

typedef struct { double x, y; } vec2;
typedef struct { double xx, xy, yy; } sym2;

static const struct { double length, mass, limit; } links[DOF] = {
    {0.45, 3.1, 2.9},
    {0.32, 1.9, 2.2},
    {0.18, 0.8, 1.6},
};
static const vec2 targets[N_TARGETS] = {{0.62, 0.35}, {0.10, 0.71}, {-0.38, 0.22}, {0.55, -0.41}};
static const double damping = 0.15;
static const double max_step = 0.35;

static void forward(const double q[DOF], vec2 p[DOF + 1])
{
    double heading = 0.0;
    p[0] = (vec2){0.0, 0.0};
    for (int i = 0; i < DOF; i++) {
        heading += q[i];
        p[i + 1].x = p[i].x + links[i].length * cos(heading);
        p[i + 1].y = p[i].y + links[i].length * sin(heading);
    }
}

/* Fills the Jacobian's columns and returns J * J^T. */
static sym2 jacobian(const vec2 p[DOF + 1], vec2 col[DOF])
{
    sym2 g = {0};
    for (int i = 0; i < DOF; i++) {
        col[i] = (vec2){p[i].y - p[DOF].y, p[DOF].x - p[i].x};
        g.xx += col[i].x * col[i].x;
        g.xy += col[i].x * col[i].y;
        g.yy += col[i].y * col[i].y;
    }
    return g;
}

static double det2(sym2 m)
{
    return m.xx * m.yy - m.xy * m.xy;
}

static void ik_step(double q[DOF], vec2 goal)
{
    vec2 p[DOF + 1], col[DOF];
    double dq[DOF], largest = max_step;

    forward(q, p);
    vec2 err = {goal.x - p[DOF].x, goal.y - p[DOF].y};
    sym2 g = jacobian(p, col);
    g.xx += damping * damping;
    g.yy += damping * damping;
    double fx = (g.yy * err.x - g.xy * err.y) / det2(g);
    double fy = (g.xx * err.y - g.xy * err.x) / det2(g);

    for (int i = 0; i < DOF; i++) {
        dq[i] = col[i].x * fx + col[i].y * fy;
        largest = fmax(largest, fabs(dq[i]));
    }
    for (int i = 0; i < DOF; i++) {
        double next = q[i] + max_step / largest * dq[i];
        q[i] = fmax(-links[i].limit, fmin(links[i].limit, next));
    }
}

static double holding_torque(const vec2 p[DOF + 1], int joint)
{
    double torque = 0.0;
    for (int k = joint; k < DOF; k++) {
        double lever = 0.5 * (p[k].x + p[k + 1].x) - p[joint].x;
        torque += 9.81 * links[k].mass * lever;
    }
    return torque;
}

int main(void)
{
    double q[DOF] = {0.3, 0.6, 0.4};

    for (int n = 0; n < N_TARGETS; n++) {
        vec2 p[DOF + 1], col[DOF], goal = targets[n];

        for (int it = 0; it < ITERATIONS; it++)
            ik_step(q, goal);
        forward(q, p);
        double miss = hypot(p[DOF].x - goal.x, p[DOF].y - goal.y);
        double dexterity = sqrt(det2(jacobian(p, col)));

        printf("pose %d angles: %.10g %.10g %.10g\n", n + 1, q[0], q[1], q[2]);
        printf("pose %d miss: %.10g\n", n + 1, miss);
        printf("pose %d manipulability: %.10g\n", n + 1, dexterity);
        printf("pose %d torques:", n + 1);
        for (int j = 0; j < DOF; j++)
            printf(" %.10g", holding_torque(p, j));
        putchar('\n');
    }
    return EXIT_SUCCESS;
}
