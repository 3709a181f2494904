#include <math.h>
#include <stdio.h>

#define MAX_FLOWS 128

struct bond { const char *name; double coupon; int years, frequency; };
struct flow { double time, amount; };

static const struct bond bonds[] = {
    {"bill", 0.0, 1, 1},
    {"note", 0.0325, 5, 2},
    {"corp", 0.0575, 10, 4},
    {"long", 0.045, 30, 2},
};

static double zero_rate(double t)
{
    double x = t / 2.5, decay = exp(-x);
    double slope = (1 - decay) / x;
    return 0.047 - 0.018 * slope + 0.011 * (slope - decay);
}

static int cash_flows(const struct bond *b, struct flow *out)
{
    int n = b->years * b->frequency;
    for (int k = 0; k < n; k++) {
        out[k].time = (k + 1.0) / b->frequency;
        out[k].amount = 100 * b->coupon / b->frequency;
    }
    out[n - 1].amount += 100;
    return n;
}

static double moment(const struct flow *f, int n, double rate, int power)
{
    double sum = 0;
    for (int i = 0; i < n; i++)
        sum += pow(f[i].time, power) * f[i].amount * exp(-rate * f[i].time);
    return sum;
}

static double solve_yield(const struct flow *f, int n, double price)
{
    double rate = 0.05;
    for (int i = 0; i < 12; i++)
        rate += (moment(f, n, rate, 0) - price) / moment(f, n, rate, 1);
    return rate;
}

int main(void)
{
    for (size_t i = 0; i < sizeof bonds / sizeof bonds[0]; i++) {
        const char *name = bonds[i].name;
        struct flow flows[MAX_FLOWS];
        int n = cash_flows(&bonds[i], flows);
        double price = 0;
        for (int k = 0; k < n; k++)
            price += flows[k].amount * exp(-zero_rate(flows[k].time) * flows[k].time);
        double rate = solve_yield(flows, n, price);
        printf("%s_price: %.17g\n", name, price);
        printf("%s_yield: %.17g\n", name, rate);
        printf("%s_duration: %.17g\n", name, moment(flows, n, rate, 1) / price);
        printf("%s_convexity: %.17g\n", name, moment(flows, n, rate, 2) / price);
        printf("%s_shocked: %.17g\n", name, moment(flows, n, rate + 0.01, 0));
    }
    return 0;
}
