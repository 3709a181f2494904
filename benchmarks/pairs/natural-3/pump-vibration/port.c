#include <complex.h>
#include <math.h>
#include <stdio.h>

#define N 512
#define BINS (N / 2 + 1)
#define RATE 2048.0
#define COUNTS_PER_G 4096.0

static const struct {
    int low, high;
} bands[] = {{8, 80}, {80, 240}, {240, 560}, {560, 1000}};

static void fft(double complex *x)
{
    for (int i = 1, j = 0; i < N; i++) {
        int bit = N >> 1;
        for (; j & bit; bit >>= 1)
            j ^= bit;
        j ^= bit;
        if (i < j) {
            double complex swap = x[i];
            x[i] = x[j];
            x[j] = swap;
        }
    }
    for (int len = 2; len <= N; len <<= 1) {
        for (int k = 0; k < len / 2; k++) {
            double complex twiddle = cexp(-2 * M_PI * I * k / len);
            for (int i = k; i < N; i += len) {
                double complex odd = twiddle * x[i + len / 2];
                x[i + len / 2] = x[i] - odd;
                x[i] += odd;
            }
        }
    }
}

int main(void)
{
    double signal[N], density[BINS], mean = 0;
    double complex spectrum[N];
    const double step = RATE / N;

    FILE *in = fopen("counts.txt", "r");
    if (!in) {
        perror("counts.txt");
        return 1;
    }
    for (int i = 0; i < N; i++) {
        int count;
        if (fscanf(in, "%d", &count) != 1) {
            fputs("counts.txt: too few samples\n", stderr);
            return 1;
        }
        signal[i] = count * 9.80665 / COUNTS_PER_G;
        mean += signal[i];
    }
    fclose(in);
    mean /= N;

    double sum2 = 0, sum4 = 0, largest = 0, window_power = 0;
    for (int i = 0; i < N; i++) {
        double x = signal[i] - mean;
        double w = 0.5 - 0.5 * cos(2 * M_PI * i / (N - 1));
        sum2 += x * x;
        sum4 += x * x * x * x;
        largest = fmax(largest, fabs(x));
        window_power += w * w;
        spectrum[i] = x * w;
    }
    double rms = sqrt(sum2 / N);
    fft(spectrum);

    int peak = 0;
    double total = 0, moment = 0, velocity = 0;
    for (int k = 0; k < BINS; k++) {
        double re = creal(spectrum[k]), im = cimag(spectrum[k]);
        double omega = 2 * M_PI * k * step;
        density[k] = (re * re + im * im) / (RATE * window_power);
        if (k > 0 && k < BINS - 1)
            density[k] *= 2;
        if (density[k] > density[peak])
            peak = k;
        total += density[k];
        moment += k * step * density[k];
        if (k >= 2)
            velocity += density[k] / (omega * omega);
    }
    double left = log(density[peak - 1]);
    double middle = log(density[peak]);
    double right = log(density[peak + 1]);
    double offset = 0.5 * (left - right) / (left - 2 * middle + right);

    printf("rms %.17g\n", rms);
    printf("crest %.17g\n", largest / rms);
    printf("kurtosis %.17g\n", sum4 / N / pow(rms, 4));
    printf("peak_hz %.17g\n", (peak + offset) * step);
    printf("centroid_hz %.17g\n", moment / total);
    printf("velocity_mm_s %.17g\n", 1000 * sqrt(velocity * step));
    for (size_t b = 0; b < sizeof bands / sizeof *bands; b++) {
        double power = 0;
        for (int k = 0; k < BINS; k++)
            if (k * step >= bands[b].low && k * step < bands[b].high)
                power += density[k] * step;
        printf("band_%d_rms %.17g\n", bands[b].low, sqrt(power));
        printf("band_%d_db %.17g\n", bands[b].low, 10 * log10(power / 1e-12));
    }
    return 0;
}
