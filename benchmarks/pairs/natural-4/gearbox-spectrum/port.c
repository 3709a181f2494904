/* Band levels and dominant tones in a gearbox accelerometer trace. */
#include <complex.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#define N 512
#define BINS (N / 2 + 1)
#define SAMPLE_RATE 2000.0

static const struct { int low, high; } bands[] = {{10, 80}, {80, 200}, {200, 550}, {550, 900}};

struct peak {
    int bin;
    double level;
};

static int louder_first(const void *a, const void *b)
{
    const struct peak *p = a, *q = b;
    return (p->level < q->level) - (p->level > q->level);
}

/* In-place radix-2 transform; n must be a power of two. */
static void fft(double complex *a, int n)
{
    for (int i = 1, j = 0; i < n; i++) {
        int bit = n >> 1;
        for (; j & bit; bit >>= 1)
            j ^= bit;
        j ^= bit;
        if (i < j) {
            double complex tmp = a[i];
            a[i] = a[j];
            a[j] = tmp;
        }
    }
    for (int len = 2; len <= n; len <<= 1) {
        for (int k = 0; k < len / 2; k++) {
            double complex w = cexp(-2.0 * I * M_PI * k / len);
            for (int i = k; i < n; i += len) {
                double complex u = a[i], v = w * a[i + len / 2];
                a[i] = u + v;
                a[i + len / 2] = u - v;
            }
        }
    }
}

int main(void)
{
    double x[N], mean = 0;
    FILE *in = fopen("accel.txt", "r");
    if (!in) {
        perror("accel.txt");
        return EXIT_FAILURE;
    }
    for (int i = 0; i < N; i++) {
        if (fscanf(in, "%lf", &x[i]) != 1) {
            fprintf(stderr, "expected %d samples\n", N);
            return EXIT_FAILURE;
        }
        mean += x[i];
    }
    fclose(in);
    mean /= N;

    double m2 = 0, m4 = 0, largest = 0;
    for (int i = 0; i < N; i++) {
        x[i] -= mean;
        double sq = x[i] * x[i];
        m2 += sq;
        m4 += sq * sq;
        largest = fmax(largest, fabs(x[i]));
    }
    double rms = sqrt(m2 / N);
    printf("rms %.17g\n", rms);
    printf("crest_factor %.17g\n", largest / rms);
    printf("kurtosis %.17g\n", m4 / N / pow(rms, 4));

    double complex spectrum[N];
    double window_power = 0;
    for (int i = 0; i < N; i++) {
        double w = 0.5 - 0.5 * cos(2 * M_PI * i / (N - 1));
        spectrum[i] = x[i] * w;
        window_power += w * w;
    }
    fft(spectrum, N);

    const double df = SAMPLE_RATE / N;
    double psd[BINS], level[BINS];
    for (int k = 0; k < BINS; k++) {
        double re = creal(spectrum[k]), im = cimag(spectrum[k]);
        psd[k] = (re * re + im * im) / (SAMPLE_RATE * window_power);
        if (k > 0 && k < BINS - 1)
            psd[k] *= 2;
        level[k] = 10 * log10(psd[k]);
    }

    for (size_t b = 0; b < sizeof bands / sizeof *bands; b++) {
        double power = 0;
        for (int k = 0; k < BINS; k++)
            if (k * df >= bands[b].low && k * df < bands[b].high)
                power += psd[k];
        printf("band_%d_%d_rms %.17g\n", bands[b].low, bands[b].high, sqrt(power * df));
    }

    double ac_power = 0, moment = 0, log_sum = 0;
    for (int k = 1; k < BINS; k++) {
        ac_power += psd[k];
        moment += k * df * psd[k];
        log_sum += log(psd[k]);
    }
    printf("centroid_hz %.17g\n", moment / (psd[0] + ac_power));
    printf("flatness %.17g\n", exp(log_sum / (BINS - 1)) / (ac_power / (BINS - 1)));

    struct peak peaks[BINS];
    int count = 0;
    for (int k = 1; k < BINS - 1; k++)
        if (level[k] > level[k - 1] && level[k] > level[k + 1])
            peaks[count++] = (struct peak){k, level[k]};
    qsort(peaks, count, sizeof *peaks, louder_first);

    for (int r = 0; r < 3 && r < count; r++) {
        int k = peaks[r].bin;
        double left = level[k - 1], mid = level[k], right = level[k + 1];
        double offset = 0.5 * (left - right) / (left - 2 * mid + right);
        printf("tone%d_hz %.17g\n", r + 1, (k + offset) * df);
        printf("tone%d_db %.17g\n", r + 1, mid - 0.25 * (left - right) * offset);
        printf("tone%d_phase %.17g\n", r + 1, carg(spectrum[k]));
    }
    return EXIT_SUCCESS;
}
