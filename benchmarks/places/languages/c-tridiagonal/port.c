#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { N = 14 };

static void solve(const double *lower, const double *diagonal, const double *upper,
                  const double *rhs, double *x)
{
    double pivots[N], work[N];
    memcpy(pivots, diagonal, sizeof pivots);
    memcpy(work, rhs, sizeof work);
    for (int i = 1; i < N; i++) {
        double factor = lower[i] / pivots[i - 1];
        pivots[i] -= factor * upper[i - 1];
        work[i] -= factor * work[i - 1];
    }
    x[N - 1] = work[N - 1] / pivots[N - 1];
    for (int i = N - 2; i >= 0; i--)
        x[i] = (work[i] - upper[i] * x[i + 1]) / pivots[i];
}

int main(void)
{
    double lower[N], diagonal[N], upper[N], rhs[N], x[N];
    for (int i = 0; i < N; i++) {
        lower[i] = -1.0 - 0.03 * i;
        diagonal[i] = 3.2 + 0.11 * i;
        upper[i] = -0.7 + 0.02 * i;
        rhs[i] = 2.5 * cos(0.45 * i);
    }
    solve(lower, diagonal, upper, rhs, x);
    double variation = 0, squares = 0;
    for (int i = 1; i < N; i++)
        variation += fabs(x[i] - x[i - 1]);
    for (int i = 0; i < N; i++)
        squares += x[i] * x[i];
    printf("first %.9f\n", x[0]);
    printf("last %.9f\n", x[N - 1]);
    printf("norm %.9f\n", sqrt(squares));
    printf("variation %.9f\n", variation);
    return 0;
}
