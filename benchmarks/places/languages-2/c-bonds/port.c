#include <math.h>
#include <stdio.h>

#define FACE 100.0
#define MAX_PERIODS 40
#define SHOCK 0.01

struct bond {
    double coupon;
    int periods;
    double quote;
};

struct risk {
    double price, duration, convexity;
};

static const struct bond book[] = {
    {0.025, 4, 97.8}, {0.04, 9, 101.35}, {0.0575, 14, 108.2}, {0.031, 20, 88.65},
};

static void fill_flows(const struct bond *b, double *cf)
{
    for (int k = 0; k < b->periods; k++)
        cf[k] = FACE * b->coupon / 2;
    cf[b->periods - 1] += FACE;
}

static struct risk measure(const double *cf, int n, double y)
{
    const double g = 1 + y / 2;
    double pv_sum = 0, first = 0, second = 0;

    for (int k = 1; k <= n; k++) {
        double pv = cf[k - 1] / pow(g, k);
        pv_sum += pv;
        first += k * pv;
        second += k * (k + 1) * pv;
    }
    return (struct risk){
        .price = pv_sum,
        .duration = first / (2 * pv_sum * g),
        .convexity = second / (4 * pv_sum * g * g),
    };
}

static double solve_yield(const double *cf, int n, double target)
{
    double y = 0.05, dy;
    int iter = 0;

    do {
        struct risk r = measure(cf, n, y);
        dy = (r.price - target) / (r.price * r.duration);
        y += dy;
    } while (fabs(dy) >= 1e-12 && ++iter < 25);
    return y;
}

int main(void)
{
    double value = 0, exposure = 0;

    for (size_t i = 0; i < sizeof book / sizeof book[0]; i++) {
        const struct bond *b = &book[i];
        double cf[MAX_PERIODS];

        fill_flows(b, cf);
        double ytm = solve_yield(cf, b->periods, b->quote);
        struct risk r = measure(cf, b->periods, ytm);
        double cont = 2 * log1p(ytm / 2);
        double shocked = r.price * (1 - r.duration * SHOCK + 0.5 * r.convexity * SHOCK * SHOCK);
        value += r.price;
        exposure += r.price * r.duration;

        printf("bond %zu yield: %.8f\n", i + 1, ytm);
        printf("bond %zu continuous yield: %.8f\n", i + 1, cont);
        printf("bond %zu duration: %.6f\n", i + 1, r.duration);
        printf("bond %zu convexity: %.6f\n", i + 1, r.convexity);
        printf("bond %zu shocked price: %.6f\n", i + 1, shocked);
    }
    double book_duration = exposure / value;
    printf("book duration: %.6f\n", book_duration);
    return 0;
}
