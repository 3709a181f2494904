/* Best weekly markdowns for seasonal stock under Poisson demand. */
#include <math.h>
#include <stdio.h>

#define WEEKS 6
#define TIERS 4
#define MAX_STOCK 30

#define BASE_RATE 2.4
#define ELASTICITY 1.7
#define SALVAGE 11.5
#define HOLDING 0.45
#define RETAG 6.0

static const double price[TIERS] = {79.0, 63.0, 49.0, 35.0};
static const double footfall[WEEKS] = {1.25, 1.1, 0.95, 1.05, 0.8, 0.6};

static double value[WEEKS + 1][MAX_STOCK + 1][TIERS];
static int policy[WEEKS][MAX_STOCK + 1][TIERS];

static double demand_rate(int week, int tier)
{
    double elapsed = (double)week / WEEKS;
    double lift = pow(price[tier] / price[0], -ELASTICITY);
    return BASE_RATE * footfall[week] * exp(-0.3 * elapsed) * lift;
}

static void sales_pmf(double rate, int stock, double *pmf)
{
    double term = exp(-rate), tail = 1.0;
    for (int k = 0; k < stock; k++) {
        pmf[k] = term;
        tail -= term;
        term *= rate / (k + 1);
    }
    pmf[stock] = tail;
}

static double expected_revenue(int week, int stock, int tier)
{
    double pmf[MAX_STOCK + 1], sum = 0.0;

    sales_pmf(demand_rate(week, tier), stock, pmf);
    for (int sold = 0; sold <= stock; sold++) {
        int left = stock - sold;
        double takings = sold * price[tier] - HOLDING * left;
        sum += pmf[sold] * (takings + value[week + 1][left][tier]);
    }
    return sum;
}

/* Backward induction. Prices never go back up. */
static void solve(void)
{
    for (int s = 0; s <= MAX_STOCK; s++)
        for (int t = 0; t < TIERS; t++)
            value[WEEKS][s][t] = SALVAGE * s;

    for (int w = WEEKS - 1; w >= 0; w--)
        for (int s = 0; s <= MAX_STOCK; s++)
            for (int t = 0; t < TIERS; t++) {
                double best = -INFINITY;
                for (int c = t; c < TIERS; c++) {
                    double v = expected_revenue(w, s, c);
                    if (c != t)
                        v -= RETAG;
                    if (v > best) {
                        best = v;
                        policy[w][s][t] = c;
                    }
                }
                value[w][s][t] = best;
            }
}

static void typical_season(int stock)
{
    int tier = 0;
    for (int w = 0; w < WEEKS; w++) {
        double pmf[MAX_STOCK + 1], mean = 0.0;

        tier = policy[w][stock][tier];
        sales_pmf(demand_rate(w, tier), stock, pmf);
        for (int k = 1; k <= stock; k++)
            mean += k * pmf[k];
        stock -= (int)rint(mean);
        printf("week %d: tier %d expected sales %.10g left %d\n", w + 1, tier, mean, stock);
    }
}

int main(void)
{
    solve();
    for (int s = 6; s <= MAX_STOCK; s += 6) {
        printf("stock %d revenue: %.10g\n", s, value[0][s][0]);
        printf("stock %d last unit: %.10g\n", s, value[0][s][0] - value[0][s - 1][0]);
    }
    typical_season(26);
    return 0;
}
