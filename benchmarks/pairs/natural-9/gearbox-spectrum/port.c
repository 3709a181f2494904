/* Averaged vibration spectrum of a gearbox, with its band levels and main tones. */
#include <complex.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#define RATE 2000.0
#define SEGMENT 128
#define BINS (SEGMENT / 2 + 1)
#define MAX_SAMPLES 8192

struct peak {
    int bin;
    double level;
};

static void fft(double complex *x, int n)
{
    for (int i = 1, j = 0; i < n; i++) {
        int bit = n >> 1;
        for (; j & bit; bit >>= 1)
            j ^= bit;
        j ^= bit;
        if (i < j) {
            double complex t = x[i];
            x[i] = x[j];
            x[j] = t;
        }
    }
    for (int len = 2; len <= n; len <<= 1) {
        for (int k = 0; k < len / 2; k++) {
            double complex w = cexp(-2.0 * M_PI * I * k / len);
            for (int i = k; i < n; i += len) {
                double complex t = w * x[i + len / 2];
                x[i + len / 2] = x[i] - t;
                x[i] += t;
            }
        }
    }
}

static void welch(const double *signal, int n, double *density)
{
    double window[SEGMENT], power[BINS] = {0}, energy = 0;
    int frames = 0;

    for (int i = 0; i < SEGMENT; i++) {
        window[i] = 0.5 - 0.5 * cos(2 * M_PI * i / (SEGMENT - 1));
        energy += window[i] * window[i];
    }
    for (int start = 0; start + SEGMENT <= n; start += SEGMENT / 2, frames++) {
        double complex buf[SEGMENT];
        for (int i = 0; i < SEGMENT; i++)
            buf[i] = signal[start + i] * window[i];
        fft(buf, SEGMENT);
        for (int k = 0; k < BINS; k++)
            power[k] += creal(buf[k]) * creal(buf[k]) + cimag(buf[k]) * cimag(buf[k]);
    }
    for (int k = 0; k < BINS; k++) {
        double sides = (k == 0 || k == BINS - 1) ? 1 : 2;
        density[k] = sides * power[k] / (frames * RATE * energy);
    }
}

static int louder_first(const void *a, const void *b)
{
    const struct peak *p = a, *q = b;
    return (p->level < q->level) - (p->level > q->level);
}

int main(void)
{
    static const int bands[][2] = {{10, 100}, {100, 300}, {300, 600}, {600, 950}};
    static double signal[MAX_SAMPLES];
    const double width = RATE / SEGMENT;
    double mean = 0;
    int n = 0;

    FILE *in = fopen("acceleration.txt", "r");
    if (!in) {
        perror("acceleration.txt");
        return EXIT_FAILURE;
    }
    while (n < MAX_SAMPLES && fscanf(in, "%lf", &signal[n]) == 1)
        mean += signal[n++];
    fclose(in);
    mean /= n;

    double m2 = 0, m4 = 0, largest = 0;
    for (int i = 0; i < n; i++) {
        signal[i] -= mean;
        double sq = signal[i] * signal[i];
        m2 += sq;
        m4 += sq * sq;
        largest = fmax(largest, fabs(signal[i]));
    }
    m2 /= n;
    m4 /= n;
    printf("rms %.17g\n", sqrt(m2));
    printf("crest_factor %.17g\n", largest / sqrt(m2));
    printf("kurtosis %.17g\n", m4 / (m2 * m2));

    double density[BINS], level[BINS], total = 0, moment = 0, log_sum = 0;
    welch(signal, n, density);
    for (int k = 0; k < BINS; k++) {
        total += density[k];
        moment += k * width * density[k];
        log_sum += log(density[k]);
        level[k] = 10 * log10(density[k]);
    }
    printf("centroid_hz %.17g\n", moment / total);
    printf("flatness %.17g\n", exp(log_sum / BINS) / (total / BINS));

    for (size_t b = 0; b < sizeof bands / sizeof bands[0]; b++) {
        double sum = 0;
        for (int k = 0; k < BINS; k++)
            if (k * width >= bands[b][0] && k * width < bands[b][1])
                sum += density[k];
        printf("band_%d_%d_rms %.17g\n", bands[b][0], bands[b][1], sqrt(sum * width));
    }

    struct peak peaks[BINS];
    int count = 0;
    for (int k = 1; k < BINS - 1; k++)
        if (level[k] > level[k - 1] && level[k] > level[k + 1])
            peaks[count++] = (struct peak){k, level[k]};
    qsort(peaks, count, sizeof peaks[0], louder_first);
    for (int r = 0; r < 3 && r < count; r++) {
        int k = peaks[r].bin;
        double slope = level[k - 1] - level[k + 1];
        double shift = 0.5 * slope / (level[k - 1] - 2 * level[k] + level[k + 1]);
        printf("tone%d_hz %.17g\n", r + 1, (k + shift) * width);
        printf("tone%d_db %.17g\n", r + 1, level[k] - 0.25 * slope * shift);
    }
    return 0;
}
