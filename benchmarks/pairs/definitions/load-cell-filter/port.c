#include <stdio.h>

static const float B[] = {0.000241359049f, 0.000482718098f, 0.000241359049f};
static const float A[] = {1.0f, -1.95557824f, 0.956543677f};
#define GRAMS_PER_COUNT 0.0625

static double biquad(double z[2], double x) {
    double y = z[0] + B[0] * x;
    z[0] = z[1] + B[1] * x - A[1] * y;
    z[1] = B[2] * x - A[2] * y;
    return y;
}

int main(void) {
    double state[2] = {0}, peak = 0;
    for (int n = 0; n < 400; n++) {
        int counts = (n >= 20 ? 8200 : 150) + (n * 37) % 101 - 50;
        double y = biquad(state, counts * GRAMS_PER_COUNT);
        if (y > peak) peak = y;
        if (n % 40 == 39) printf("sample %d: %.9f\n", n, y);
    }
    printf("peak: %.9f\n", peak);
    return 0;
}
