/* Vibration spectrum of a gearbox: strongest tones, band levels and overall velocity. */
#include <complex.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#define N 512
#define BINS (N / 2 + 1)
#define RATE 2048.0

struct peak {
    int bin;
    double level;
};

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
            double complex w = cexp(-2 * M_PI * I * k / len);
            for (int i = k; i < n; i += len) {
                double complex u = a[i], v = w * a[i + len / 2];
                a[i] = u + v;
                a[i + len / 2] = u - v;
            }
        }
    }
}

static int louder_first(const void *a, const void *b)
{
    const struct peak *p = a, *q = b;
    return (p->level < q->level) - (p->level > q->level);
}

int main(void)
{
    static const int bands[][2] = {{10, 100}, {100, 350}, {350, 500}, {500, 1000}};
    const double df = RATE / N;
    double accel[N], mean = 0;

    FILE *in = fopen("accel.txt", "r");
    if (!in) {
        perror("accel.txt");
        return EXIT_FAILURE;
    }
    for (int i = 0; i < N; i++) {
        if (fscanf(in, "%lf", &accel[i]) != 1) {
            fprintf(stderr, "accel.txt: expected %d samples\n", N);
            return EXIT_FAILURE;
        }
        mean += accel[i];
    }
    fclose(in);
    mean /= N;

    double complex buf[N];
    double m2 = 0, m4 = 0, top = 0, wsum = 0, wsq = 0;
    for (int i = 0; i < N; i++) {
        double x = accel[i] - mean;
        double w = 0.5 - 0.5 * cos(2 * M_PI * i / (N - 1));
        m2 += x * x;
        m4 += x * x * x * x;
        top = fmax(top, fabs(x));
        wsum += w;
        wsq += w * w;
        buf[i] = x * w;
    }
    double rms = sqrt(m2 / N);
    printf("rms %.17g\n", rms);
    printf("crest_factor %.17g\n", top / rms);
    printf("kurtosis %.17g\n", m4 / N / pow(rms, 4));

    fft(buf, N);
    double level[BINS], psd[BINS];
    for (int k = 0; k < BINS; k++) {
        double mag = cabs(buf[k]);
        level[k] = 20 * log10(2 * mag / wsum);
        psd[k] = 2 * mag * mag / (RATE * wsq);
    }

    struct peak peaks[BINS];
    int count = 0;
    for (int k = 1; k < BINS - 1; k++)
        if (level[k] > level[k - 1] && level[k] > level[k + 1])
            peaks[count++] = (struct peak){k, level[k]};
    qsort(peaks, count, sizeof *peaks, louder_first);
    for (int r = 0; r < 5 && r < count; r++) {
        int k = peaks[r].bin;
        double left = level[k - 1], mid = level[k], right = level[k + 1];
        double offset = 0.5 * (left - right) / (left - 2 * mid + right);
        printf("tone%d_hz %.17g\n", r + 1, (k + offset) * df);
        printf("tone%d_db %.17g\n", r + 1, mid - 0.25 * (left - right) * offset);
    }

    for (size_t b = 0; b < sizeof bands / sizeof *bands; b++) {
        double power = 0;
        for (int k = 0; k < BINS; k++)
            if (k * df >= bands[b][0] && k * df < bands[b][1])
                power += psd[k];
        printf("band_%d_%d %.17g\n", bands[b][0], bands[b][1], sqrt(power * df));
    }

    double velocity = 0, moment = 0, total = 0;
    for (int k = 0; k < BINS; k++) {
        double f = k * df, omega = 2 * M_PI * f;
        if (f < 10 || f >= 1000)
            continue;
        velocity += psd[k] / (omega * omega);
        moment += f * psd[k];
        total += psd[k];
    }
    printf("velocity_mm_s %.17g\n", 1000 * sqrt(velocity * df));
    printf("centroid_hz %.17g\n", moment / total);
    return 0;
}
