#include <algorithm>
#include <cmath>
#include <complex>
#include <cstdio>
#include <vector>

constexpr int kRate = 8000, kSize = 256, kBands = 14;
constexpr double kPitch = 137.0;

static double mel(double hz) { return 2595 * std::log10(1 + hz / 700); }
static double hertz(double m) { return 700 * (std::pow(10, m / 2595) - 1); }

int main() {
    std::vector<double> frame(kSize), power(kSize / 2 + 1);
    for (int i = 0; i < kSize; i++)
        for (int h = 1; h <= 25; h++) frame[i] += std::sin(2 * M_PI * kPitch * h * i / kRate) / h;
    for (int i = kSize - 1; i > 0; i--) frame[i] -= 0.97 * frame[i - 1];
    for (int i = 0; i < kSize; i++) frame[i] *= 0.54 - 0.46 * std::cos(2 * M_PI * i / (kSize - 1));

    double total = 0;
    for (size_t k = 0; k < power.size(); k++) {
        std::complex<double> bin;
        for (int i = 0; i < kSize; i++) bin += frame[i] * std::polar(1.0, -2 * M_PI * k * i / kSize);
        total += power[k] = std::norm(bin);
    }
    std::printf("frame power: %.5f\n", total);

    const double low = mel(60), step = (mel(kRate / 2.0) - low) / (kBands + 1);
    for (int b = 0; b < kBands; b++) {
        double left = hertz(low + b * step), mid = hertz(low + (b + 1) * step), right = hertz(low + (b + 2) * step);
        double energy = 0;
        for (size_t k = 0; k < power.size(); k++) {
            double f = double(k) * kRate / kSize;
            energy += power[k] * std::max(0.0, std::min((f - left) / (mid - left), (right - f) / (right - mid)));
        }
        std::printf("band %d: %.5f dB\n", b, 10 * std::log10(energy + 1e-10));
    }
}
