/* Adjustable-rate mortgages with caps, overpayments and insurance, in cents. */
#include <math.h>
#include <stdio.h>

#define COUNT(a) (sizeof(a) / sizeof((a)[0]))

typedef long long cents;

struct loan {
    const char *name;
    cents price;
    cents deposit;
    int years;
    double start_rate;
    int fixed_years;
    double margin;
    cents overpay;
};

struct outcome {
    cents first;
    cents peak;
    cents interest;
    cents insurance;
    int months;
    double rate;
};

static const struct loan loans[] = {
    {"flat", 21500000, 2150000, 20, 3.25, 2, 2.25, 0},
    {"house", 43800000, 6500000, 30, 4.10, 5, 1.75, 25000},
    {"cabin", 9650000, 700000, 15, 5.40, 3, 2.90, 8000},
};
static const double base_rate[] = {1.2, 2.6, 4.9, 5.3, 3.1, 0.6, 0.4, 1.9};
static const double yearly_cap = 1.5;
static const double lifetime_cap = 3.0;

static cents annuity(cents owed, double apr, int n)
{
    double monthly = apr / 1200;
    return llrint(owed * monthly / (1 - pow(1 + monthly, -n)));
}

static double next_rate(const struct loan *l, double apr, int year)
{
    double wanted = base_rate[year % COUNT(base_rate)] + l->margin;
    double delta = fmax(-yearly_cap, fmin(yearly_cap, wanted - apr));
    return fmin(apr + delta, l->start_rate + lifetime_cap);
}

static struct outcome run(const struct loan *l)
{
    struct outcome out = {.rate = l->start_rate};
    cents owed = l->price - l->deposit;
    int n = l->years * 12;
    cents due = annuity(owed, out.rate, n);

    out.first = due;
    out.peak = due;
    for (int m = 0; m < n && owed > 0; m++) {
        if (m % 12 == 0 && m / 12 >= l->fixed_years) {
            out.rate = next_rate(l, out.rate, m / 12);
            due = annuity(owed, out.rate, n - m);
            if (due > out.peak)
                out.peak = due;
        }
        if (owed * 100 > l->price * 78)
            out.insurance += owed * 55 / 120000;
        cents accrued = llrint(owed * out.rate / 1200);
        cents principal = due + l->overpay - accrued;
        out.interest += accrued;
        owed -= principal < owed ? principal : owed;
        out.months++;
    }
    return out;
}

static void print_money(const char *name, const char *what, cents amount)
{
    printf("%s %s: %.2f\n", name, what, amount / 100.0);
}

int main(void)
{
    for (size_t i = 0; i < COUNT(loans); i++) {
        const char *name = loans[i].name;
        struct outcome out = run(&loans[i]);
        print_money(name, "first payment", out.first);
        print_money(name, "peak payment", out.peak);
        print_money(name, "interest", out.interest);
        print_money(name, "insurance", out.insurance);
        printf("%s months: %d\n", name, out.months);
        printf("%s final rate: %.2f\n", name, out.rate);
    }
    return 0;
}
