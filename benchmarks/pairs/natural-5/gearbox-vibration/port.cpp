#include <algorithm>
#include <cmath>
#include <complex>
#include <iomanip>
#include <iostream>
#include <numbers>
#include <numeric>
#include <utility>
#include <vector>

using Complex = std::complex<double>;
using std::numbers::pi;

constexpr double kFs = 4096.0;
constexpr int kN = 1024;
constexpr double kShaftHz = 24.7;
constexpr int kTeeth = 19;
constexpr double kBinHz = kFs / kN;

void fft(std::vector<Complex>& a) {
    const std::size_t half = a.size() / 2;
    if (half == 0) return;
    std::vector<Complex> even(half), odd(half);
    for (std::size_t i = 0; i < half; ++i) {
        even[i] = a[2 * i];
        odd[i] = a[2 * i + 1];
    }
    fft(even);
    fft(odd);
    for (std::size_t k = 0; k < half; ++k) {
        const Complex twiddled = std::polar(1.0, -pi * k / half) * odd[k];
        a[k] = even[k] + twiddled;
        a[k + half] = even[k] - twiddled;
    }
}

double acceleration(double t) {
    const double shaft = 2 * pi * kShaftHz * t;
    const double since = std::fmod(t, 1 / kShaftHz);
    return 0.15 + 0.4 * std::sin(shaft) + (1 + 0.35 * std::cos(shaft)) * std::sin(kTeeth * shaft) +
           0.3 * std::sin(2 * kTeeth * shaft + 0.8) +
           1.8 * std::exp(-350 * since) * std::sin(2 * pi * 1480 * since);
}

int main() {
    std::vector<double> signal(kN);
    for (int i = 0; i < kN; ++i) signal[i] = acceleration(i / kFs);
    const double mean = std::accumulate(signal.begin(), signal.end(), 0.0) / kN;

    double m2 = 0, m4 = 0, peak = 0, window_sum = 0, window_power = 0;
    std::vector<Complex> spectrum(kN);
    for (int i = 0; i < kN; ++i) {
        const double x = signal[i] - mean;
        m2 += x * x;
        m4 += std::pow(x, 4);
        peak = std::max(peak, std::abs(x));
        const double w = 0.5 * (1 - std::cos(2 * pi * i / (kN - 1)));
        window_sum += w;
        window_power += w * w;
        spectrum[i] = x * w;
    }
    fft(spectrum);

    std::vector<double> amplitude(kN / 2 + 1), psd(kN / 2 + 1);
    double total = 0, moment = 0;
    for (int k = 0; k <= kN / 2; ++k) {
        const double sides = (k == 0 || k == kN / 2) ? 1 : 2;
        amplitude[k] = 2 * std::abs(spectrum[k]) / window_sum;
        psd[k] = sides * std::norm(spectrum[k]) / (kFs * window_power);
        total += psd[k];
        moment += k * kBinHz * psd[k];
    }

    const double rms = std::sqrt(m2 / kN);
    std::cout << std::setprecision(17) << "rms " << rms << '\n'
              << "crest_factor " << peak / rms << '\n'
              << "kurtosis " << m4 / kN / std::pow(rms, 4) << '\n'
              << "centroid_hz " << moment / total << '\n';

    const std::pair<int, int> bands[] = {{10, 200}, {200, 700}, {700, 1200}, {1200, 2000}};
    for (auto [low, high] : bands) {
        double power = 0;
        for (int k = 0; k <= kN / 2; ++k) {
            if (k * kBinHz >= low && k * kBinHz < high) power += psd[k];
        }
        std::cout << "band_rms_" << low << '_' << high << ' ' << std::sqrt(power * kBinHz) << '\n';
    }

    for (int order : {1, kTeeth - 1, kTeeth, kTeeth + 1, 2 * kTeeth}) {
        const auto guess = amplitude.begin() + std::lround(order * kShaftHz / kBinHz);
        const auto top = std::max_element(guess - 2, guess + 3);
        const double left = std::log(top[-1]), mid = std::log(top[0]), right = std::log(top[1]);
        const double offset = 0.5 * (left - right) / (left - 2 * mid + right);
        std::cout << "order" << order << "_hz " << (top - amplitude.begin() + offset) * kBinHz << '\n'
                  << "order" << order << "_g " << std::exp(mid - 0.25 * (left - right) * offset) << '\n';
    }
}
