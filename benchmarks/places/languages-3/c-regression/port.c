/* Ridge regression of crop yield on standardised field measurements. */
#include <math.h>
#include <stdio.h>

enum { N = 10, P = 3 };

static const char *const labels[P] = {"nitrogen", "water", "sunshine"};
static const double plots[N][P + 1] = {
    {80, 410, 6.1, 5.2},
    {95, 380, 6.8, 5.6},
    {120, 455, 5.9, 6.7},
    {60, 300, 7.4, 3.9},
    {140, 520, 6.3, 7.8},
    {105, 340, 7.9, 5.9},
    {70, 490, 5.2, 4.8},
    {130, 365, 7.1, 6.4},
    {88, 435, 6.6, 6.1},
    {112, 475, 7.0, 7.3},
};

static double column_mean(int col)
{
    double sum = 0;

    for (int i = 0; i < N; i++)
        sum += plots[i][col];
    return sum / N;
}

static void standardise(double x[N][P])
{
    for (int j = 0; j < P; j++) {
        double mu = column_mean(j);
        double ss = 0;
        for (int i = 0; i < N; i++)
            ss += pow(plots[i][j] - mu, 2);
        double sd = sqrt(ss / N);
        for (int i = 0; i < N; i++)
            x[i][j] = (plots[i][j] - mu) / sd;
    }
}

static double dot(const double *a, const double *b, int n)
{
    double sum = 0;

    for (int i = 0; i < n; i++)
        sum += a[i] * b[i];
    return sum;
}

/* In-place Gauss-Jordan; the matrix is positive definite, so no pivoting. */
static void invert(double m[P][P])
{
    for (int k = 0; k < P; k++) {
        double pivot = m[k][k];
        m[k][k] = 1;
        for (int c = 0; c < P; c++)
            m[k][c] /= pivot;
        for (int r = 0; r < P; r++) {
            if (r == k)
                continue;
            double f = m[r][k];
            m[r][k] = 0;
            for (int c = 0; c < P; c++)
                m[r][c] -= f * m[k][c];
        }
    }
}

static void fit(double x[N][P], const double y[N], double ridge)
{
    double gram[P][P] = {{0}};
    double xty[P] = {0};
    double coef[P];

    for (int j = 0; j < P; j++) {
        for (int i = 0; i < N; i++) {
            xty[j] += x[i][j] * y[i];
            for (int k = 0; k < P; k++)
                gram[j][k] += x[i][j] * x[i][k];
        }
        gram[j][j] += ridge;
    }
    invert(gram);
    for (int j = 0; j < P; j++)
        coef[j] = dot(gram[j], xty, P);

    double err[N];
    double press = 0;
    double jumps = 0;
    double worst = 0;
    for (int i = 0; i < N; i++) {
        double hat = 1.0 / N;
        for (int j = 0; j < P; j++)
            hat += x[i][j] * dot(gram[j], x[i], P);
        err[i] = y[i] - dot(x[i], coef, P);
        press += pow(err[i] / (1 - hat), 2);
        if (i > 0)
            jumps += pow(err[i] - err[i - 1], 2);
        worst = fmax(worst, fabs(err[i]));
    }
    double rss = dot(err, err, N);
    double r2 = 1 - rss / dot(y, y, N);

    for (int j = 0; j < P; j++)
        printf("alpha %.1f %s: %.5f\n", ridge, labels[j], coef[j]);
    printf("alpha %.1f r squared: %.5f\n", ridge, r2);
    printf("alpha %.1f press: %.5f\n", ridge, press);
    printf("alpha %.1f durbin watson: %.5f\n", ridge, jumps / rss);
    printf("alpha %.1f largest residual: %.5f\n", ridge, worst);
}

int main(void)
{
    static const double penalties[] = {0.0, 0.5, 4.0};
    double x[N][P];
    double y[N];
    double mean_yield = column_mean(P);

    standardise(x);
    for (int i = 0; i < N; i++)
        y[i] = plots[i][P] - mean_yield;
    for (size_t k = 0; k < sizeof penalties / sizeof *penalties; k++)
        fit(x, y, penalties[k]);
    return 0;
}
