/* Toy dose map around implanted radioactive seeds, treated as point sources. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#define LEN(a) ((int)(sizeof(a) / sizeof((a)[0])))
#define RATE_CONSTANT 0.965
#define MEAN_LIFE (59.4 * 24 / M_LN2)
#define VOXEL 0.35

typedef struct { double x, y, z; } vec3;

static const struct { vec3 at; double strength; } seeds[] = {
    {{-0.9, -0.6, 0.1}, 4.1},
    {{0.8, -0.7, -0.3}, 3.8},
    {{0.1, 0.9, 0.4}, 4.4},
    {{-0.2, 0.1, -1.0}, 3.6},
    {{0.4, -0.1, 1.1}, 4.0},
};
static const double tab_r[] = {0.25, 0.5, 1.0, 1.5, 2.0, 3.0, 5.0};
static const double tab_g[] = {1.082, 1.071, 1.0, 0.908, 0.814, 0.632, 0.364};

static double radial_factor(double r)
{
    for (int i = 1; i < LEN(tab_r); i++) {
        if (r <= tab_r[i]) {
            double t = (r - tab_r[i - 1]) / (tab_r[i] - tab_r[i - 1]);
            return tab_g[i - 1] + t * (tab_g[i] - tab_g[i - 1]);
        }
    }
    return tab_g[LEN(tab_g) - 1];
}

static double dose_rate(vec3 p)
{
    double total = 0;

    for (int s = 0; s < LEN(seeds); s++) {
        vec3 q = seeds[s].at;
        double dx = p.x - q.x, dy = p.y - q.y, dz = p.z - q.z;
        double r = fmax(sqrt(dx * dx + dy * dy + dz * dz), 0.25);
        total += seeds[s].strength * RATE_CONSTANT * radial_factor(r) * 0.94 / (r * r);
    }
    return total;
}

static double dose_gy(vec3 p, int days)
{
    double delivered = 1 - exp(-24 * days / MEAN_LIFE);
    return dose_rate(p) * MEAN_LIFE * delivered / 100;
}

static int ascending(const void *pa, const void *pb)
{
    double a = *(const double *)pa, b = *(const double *)pb;
    return (a > b) - (a < b);
}

static int target_doses(double *out)
{
    int n = 0;

    for (int i = -4; i <= 4; i++)
        for (int j = -4; j <= 4; j++)
            for (int k = -4; k <= 4; k++)
                if (i * i + j * j + k * k <= 16)
                    out[n++] = dose_gy((vec3){VOXEL * i, VOXEL * j, VOXEL * k}, 365);
    qsort(out, n, sizeof *out, ascending);
    return n;
}

int main(void)
{
    static const struct { const char *name; vec3 at; } points[] = {
        {"centre", {0.0, 0.0, 0.0}}, {"apex", {0.1, -0.2, -1.7}},
        {"wall", {0.3, -2.2, 0.2}}, {"nerve", {1.6, -1.1, 0.5}},
    };
    double doses[9 * 9 * 9], sum = 0;
    int n = target_doses(doses), covered = 0;

    for (int i = 0; i < LEN(points); i++) {
        printf("%s initial rate: %.12g\n", points[i].name, dose_rate(points[i].at));
        printf("%s dose at 30 days: %.12g\n", points[i].name, dose_gy(points[i].at, 30));
    }
    for (int i = 0; i < n; i++) {
        sum += doses[i];
        covered += doses[i] >= 240;
    }
    printf("voxels: %d\n", n);
    printf("mean dose: %.12g\n", sum / n);
    for (int percent = 90; percent > 0; percent -= 40)
        printf("D%d: %.12g\n", percent, doses[n * (100 - percent) / 100]);
    printf("coverage: %.12g\n", (double)covered / n);
    return 0;
}
