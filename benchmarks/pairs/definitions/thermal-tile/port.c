#include <math.h>
#include <stdio.h>

enum { ROWS = 8, COLS = 10 };
static const double KELVIN_PER_COUNT = 0.04;
static const double KERNEL[5] = {1 / 16.0, 4 / 16.0, 6 / 16.0, 4 / 16.0, 1 / 16.0};

static int reflect(int i, int n) {
    if (i < 0) return -i;
    return i < n ? i : 2 * (n - 1) - i;
}

int main(void) {
    double counts[ROWS][COLS], down[ROWS][COLS] = {{0}};
    FILE *in = fopen("data.csv", "r");
    if (!in) return 1;
    for (int r = 0; r < ROWS; r++)
        for (int c = 0; c < COLS; c++)
            if (fscanf(in, "%lf,", &counts[r][c]) != 1) return 1;
    fclose(in);

    for (int r = 0; r < ROWS; r++)
        for (int c = 0; c < COLS; c++)
            for (int k = -2; k <= 2; k++) down[r][c] += KERNEL[k + 2] * counts[reflect(r + k, ROWS)][c];

    double lowest = INFINITY, highest = -INFINITY;
    puts("row,coldest,hottest,hot_column");
    for (int r = 0; r < ROWS; r++) {
        double coldest = INFINITY, hottest = -INFINITY;
        int hot_column = 0;
        for (int c = 0; c < COLS; c++) {
            double smooth = 0;
            for (int k = -2; k <= 2; k++) smooth += KERNEL[k + 2] * down[r][reflect(c + k, COLS)];
            double celsius = smooth * KELVIN_PER_COUNT - 273.15;
            coldest = fmin(coldest, celsius);
            if (celsius > hottest) {
                hottest = celsius;
                hot_column = c;
            }
        }
        lowest = fmin(lowest, coldest);
        highest = fmax(highest, hottest);
        printf("%d,%.17g,%.17g,%d\n", r, coldest, hottest, hot_column);
    }
    printf("span,%.17g\n", highest - lowest);
    return 0;
}
