// Vibration report for a gearbox: spectral peaks, band levels and velocity severity.
#include <algorithm>
#include <cmath>
#include <complex>
#include <fstream>
#include <iomanip>
#include <iostream>
#include <iterator>
#include <numbers>
#include <numeric>
#include <string>
#include <vector>

using Complex = std::complex<double>;
using std::numbers::pi;

constexpr double kSampleRate = 2048.0;

struct Band {
    const char* name;
    double low, high;
    bool contains(double hz) const { return hz >= low && hz < high; }
};

constexpr Band kBands[] = {{"shaft", 10, 100}, {"mid", 100, 350}, {"mesh", 350, 500}, {"high", 500, 1000}};
constexpr Band kRated{"rated", 10, 1000};

// The length must be a power of two.
void fft(std::vector<Complex>& x) {
    const std::size_t half = x.size() / 2;
    if (half == 0) return;
    std::vector<Complex> even(half), odd(half);
    for (std::size_t i = 0; i < half; ++i) {
        even[i] = x[2 * i];
        odd[i] = x[2 * i + 1];
    }
    fft(even);
    fft(odd);
    for (std::size_t k = 0; k < half; ++k) {
        const Complex t = std::polar(1.0, -pi * k / half) * odd[k];
        x[k] = even[k] + t;
        x[k + half] = even[k] - t;
    }
}

int main() {
    std::ifstream in("accel.csv");
    std::string header;
    if (!std::getline(in, header)) {
        std::cerr << "cannot read accel.csv\n";
        return 1;
    }
    std::vector<double> accel(std::istream_iterator<double>{in}, {});
    const std::size_t n = accel.size();
    const double mean = std::accumulate(accel.begin(), accel.end(), 0.0) / n;

    double m2 = 0, m4 = 0, largest = 0;
    for (double& a : accel) {
        a -= mean;
        m2 += a * a;
        m4 += std::pow(a, 4);
        largest = std::max(largest, std::abs(a));
    }
    m2 /= n;
    m4 /= n;
    std::cout << std::setprecision(17);
    std::cout << "rms " << std::sqrt(m2) << '\n';
    std::cout << "crest_factor " << largest / std::sqrt(m2) << '\n';
    std::cout << "kurtosis " << m4 / (m2 * m2) << '\n';

    std::vector<Complex> bins(n);
    double window_sum = 0, window_power = 0;
    for (std::size_t i = 0; i < n; ++i) {
        const double w = 0.5 * (1 - std::cos(2 * pi * i / n));
        bins[i] = accel[i] * w;
        window_sum += w;
        window_power += w * w;
    }
    fft(bins);
    bins.resize(n / 2 + 1);

    const double resolution = kSampleRate / n;
    std::vector<double> level, density;
    for (const Complex& bin : bins) {
        level.push_back(20 * std::log10(2 * std::abs(bin) / window_sum));
        density.push_back(2 * std::norm(bin) / (kSampleRate * window_power));
    }

    std::vector<std::size_t> peaks;
    for (std::size_t k = 1; k + 1 < level.size(); ++k) {
        if (level[k] > level[k - 1] && level[k] > level[k + 1]) peaks.push_back(k);
    }
    std::ranges::sort(peaks, [&](auto a, auto b) { return level[a] > level[b]; });
    for (std::size_t rank = 1; rank <= 5 && rank <= peaks.size(); ++rank) {
        const std::size_t k = peaks[rank - 1];
        const double left = level[k - 1], top = level[k], right = level[k + 1];
        const double offset = 0.5 * (left - right) / (left - 2 * top + right);
        std::cout << "peak" << rank << "_hz " << (k + offset) * resolution << '\n';
        std::cout << "peak" << rank << "_db " << top - 0.25 * (left - right) * offset << '\n';
    }

    const auto integrate = [&](const Band& band, auto weight) {
        double total = 0;
        for (std::size_t k = 0; k < density.size(); ++k) {
            const double hz = k * resolution;
            if (band.contains(hz)) total += density[k] * weight(hz);
        }
        return total * resolution;
    };
    const auto flat = [](double) { return 1.0; };
    for (const Band& band : kBands) {
        std::cout << "band_" << band.name << "_rms " << std::sqrt(integrate(band, flat)) << '\n';
    }
    const double velocity = integrate(kRated, [](double hz) { return std::pow(2 * pi * hz, -2); });
    const double moment = integrate(kRated, [](double hz) { return hz; });
    std::cout << "velocity_mm_s " << 1000 * std::sqrt(velocity) << '\n';
    std::cout << "centroid_hz " << moment / integrate(kRated, flat) << '\n';
}
