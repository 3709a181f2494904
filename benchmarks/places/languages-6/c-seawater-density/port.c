/* Surface-referenced density and stability of a CTD cast (EOS-80). */
#include <math.h>
#include <stdio.h>

#define LEN(a) (sizeof(a) / sizeof((a)[0]))
#define GRAVITY 9.80665

struct sample {
    int depth;
    double temp, sal;
};

struct stability {
    double n2, turner;
};

static const struct sample cast[] = {
    {2, 18.42, 35.11},  {15, 18.37, 35.12},  {32, 18.05, 35.16},  {55, 15.61, 35.34},
    {90, 13.20, 35.41}, {140, 13.31, 35.38}, {220, 10.74, 35.19}, {400, 7.93, 34.88},
};

static double horner(const double *c, size_t n, double x)
{
    double acc = 0.0;
    while (n--)
        acc = acc * x + c[n];
    return acc;
}

static double density(double t, double s)
{
    static const double kw[] = {999.842594, 6.793952e-2, -9.09529e-3,
                                1.001685e-4, -1.120083e-6, 6.536332e-9};
    static const double ka[] = {0.824493, -4.0899e-3, 7.6438e-5, -8.2467e-7, 5.3875e-9};
    static const double kb[] = {-5.72466e-3, 1.0227e-4, -1.6546e-6};

    double rho = horner(kw, LEN(kw), t);
    rho += horner(ka, LEN(ka), t) * s;
    rho += horner(kb, LEN(kb), t) * pow(s, 1.5);
    return rho + 4.8314e-4 * s * s;
}

static void expansion(double t, double s, double *alpha, double *beta)
{
    const double h = 0.5;
    const double scale = 2 * h * density(t, s);
    *alpha = (density(t - h, s) - density(t + h, s)) / scale;
    *beta = (density(t, s + h) - density(t, s - h)) / scale;
}

static struct stability layer_stability(const struct sample *up, const struct sample *down)
{
    double alpha, beta;
    int dz = down->depth - up->depth;

    expansion(0.5 * (up->temp + down->temp), 0.5 * (up->sal + down->sal), &alpha, &beta);
    double thermal = alpha * (up->temp - down->temp) / dz;
    double haline = beta * (up->sal - down->sal) / dz;
    return (struct stability){
        .n2 = GRAVITY * (thermal - haline),
        .turner = atan2(thermal + haline, thermal - haline) * 180.0 / M_PI,
    };
}

static double mixed_layer_depth(const double *sigma, size_t n, double step)
{
    double target = sigma[0] + step;
    size_t i = 1;

    while (i < n && sigma[i] < target)
        i++;
    if (i == n)
        return cast[n - 1].depth;
    double frac = (target - sigma[i - 1]) / (sigma[i] - sigma[i - 1]);
    return cast[i - 1].depth + frac * (cast[i].depth - cast[i - 1].depth);
}

int main(void)
{
    const size_t n = LEN(cast);
    double sigma[LEN(cast)];
    double speed = 0.0;

    for (size_t i = 0; i < n; i++) {
        sigma[i] = density(cast[i].temp, cast[i].sal) - 1000.0;
        printf("sigma at %d m: %.10g\n", cast[i].depth, sigma[i]);
    }
    for (const struct sample *p = cast; p + 1 < cast + n; p++) {
        struct stability st = layer_stability(p, p + 1);
        double freq = sqrt(fmax(st.n2, 0.0));
        speed += freq * (p[1].depth - p[0].depth) / M_PI;
        printf("below %d m: cph %.10g turner %.10g\n", p->depth, freq * 3600 / (2 * M_PI), st.turner);
    }
    printf("mixed layer depth: %.10g\n", mixed_layer_depth(sigma, n, 0.125));
    printf("internal wave speed: %.10g\n", speed);
    return 0;
}
