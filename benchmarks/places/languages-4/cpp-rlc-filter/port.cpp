#include <array>
#include <cmath>
#include <complex>
#include <cstdio>

using Complex = std::complex<double>;

struct Stage { double resistance, inductance, capacitance; };
struct Response { Complex gain, impedance; };

constexpr double kSource = 50.0;
constexpr double kLoad = 75.0;
constexpr std::array<Stage, 2> kStages{{{1.2, 2.2e-3, 470e-9}, {0.8, 3.3e-3, 220e-9}}};

Complex parallel(Complex a, Complex b) { return a * b / (a + b); }

Response response(double hertz) {
    const double omega = 2 * M_PI * hertz;
    Complex z = kLoad, gain = 1.0;
    for (auto stage = kStages.rbegin(); stage != kStages.rend(); ++stage) {
        const Complex shunt = parallel(z, 1.0 / Complex(0, omega * stage->capacitance));
        z = shunt + Complex(stage->resistance, omega * stage->inductance);
        gain *= shunt / z;
    }
    return {gain * z / (z + kSource), z};
}

double cutoff() {
    const double target = std::abs(response(1.0).gain) / std::sqrt(2.0);
    double low = 1.0, high = 1e6;
    for (int i = 0; i < 60; ++i) {
        const double middle = std::sqrt(low * high);
        if (std::abs(response(middle).gain) > target)
            low = middle;
        else
            high = middle;
    }
    return low;
}

int main() {
    for (int hertz : {100, 1000, 3000, 5000, 8000, 20000}) {
        const auto [gain, z] = response(hertz);
        std::printf("gain_db_%d: %.17g\n", hertz, 20 * std::log10(std::abs(gain)));
        std::printf("phase_%d: %.17g\n", hertz, std::arg(gain) * 180 / M_PI);
        std::printf("reflection_%d: %.17g\n", hertz, std::abs((z - kSource) / (z + kSource)));
    }
    std::printf("cutoff: %.17g\n", cutoff());
}
