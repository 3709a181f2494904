#include <algorithm>
#include <cmath>
#include <complex>
#include <iomanip>
#include <iostream>
#include <numeric>
#include <vector>

using Complex = std::complex<double>;

constexpr std::size_t kSize = 64;
constexpr double kRate = 800.0;
constexpr double kTau = 2 * M_PI;

struct Tone { double amplitude, frequency, phase; };
struct Peak { double frequency, level; };

constexpr Tone kTones[] = {{1.0, 93.0, 0.3}, {0.55, 212.0, -1.1}, {0.2, 331.0, 2.0}};

double sample(std::size_t n) {
    double value = 0.0;
    for (const Tone& tone : kTones)
        value += tone.amplitude * std::sin(kTau * tone.frequency * n / kRate + tone.phase);
    return value;
}

void fft(std::vector<Complex>& data) {
    const std::size_t half = data.size() / 2;
    if (half == 0) return;
    std::vector<Complex> even(half), odd(half);
    for (std::size_t k = 0; k < half; ++k) {
        even[k] = data[2 * k];
        odd[k] = data[2 * k + 1];
    }
    fft(even);
    fft(odd);
    for (std::size_t k = 0; k < half; ++k) {
        const Complex turned = std::polar(1.0, -kTau * k / data.size()) * odd[k];
        data[k] = even[k] + turned;
        data[k + half] = even[k] - turned;
    }
}

Peak refine(const std::vector<double>& db, std::size_t k) {
    const double left = db[k - 1], mid = db[k], right = db[k + 1];
    const double shift = 0.5 * (left - right) / (left - 2 * mid + right);
    return {(k + shift) * kRate / kSize, mid - 0.25 * (left - right) * shift};
}

int main() {
    std::vector<double> window(kSize);
    std::vector<Complex> bins(kSize);
    for (std::size_t n = 0; n < kSize; ++n) {
        window[n] = 0.5 - 0.5 * std::cos(kTau * n / (kSize - 1));
        bins[n] = sample(n) * window[n];
    }
    fft(bins);
    bins.resize(kSize / 2);

    const double gain = std::accumulate(window.begin(), window.end(), 0.0) / 2;
    std::vector<double> magnitude(bins.size()), db(bins.size());
    std::transform(bins.begin(), bins.end(), magnitude.begin(),
                   [gain](Complex z) { return std::abs(z) / gain; });
    std::transform(magnitude.begin(), magnitude.end(), db.begin(),
                   [](double m) { return 20 * std::log10(m); });

    std::cout << std::fixed << std::setprecision(6);
    for (std::size_t k = 1; k + 1 < bins.size(); ++k) {
        if (db[k] <= -30 || db[k] <= std::max(db[k - 1], db[k + 1])) continue;
        const auto [frequency, level] = refine(db, k);
        const double phase = std::atan2(bins[k].imag(), bins[k].real());
        std::cout << "bin " << k << " frequency: " << frequency << '\n'
                  << "bin " << k << " level: " << level << '\n'
                  << "bin " << k << " phase: " << phase << '\n';
    }

    const double power = std::inner_product(magnitude.begin(), magnitude.end(), magnitude.begin(), 0.0);
    double moment = 0.0;
    for (std::size_t k = 0; k < magnitude.size(); ++k) moment += k * magnitude[k] * magnitude[k];
    const double centroid = moment / power * kRate / kSize;
    std::cout << "power: " << std::setprecision(8) << power << '\n';
    std::cout << "centroid: " << std::setprecision(6) << centroid << '\n';
}
