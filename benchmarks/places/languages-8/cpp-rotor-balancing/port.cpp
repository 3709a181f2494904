// Two-plane field balancing of a fan by influence coefficients.
#include <array>
#include <cmath>
#include <complex>
#include <iomanip>
#include <iostream>
#include <numeric>

namespace {

using Phasor = std::complex<double>;
using Pair = std::array<Phasor, 2>;
using Matrix = std::array<Pair, 2>;

constexpr double kDegree = M_PI / 180;
constexpr double kPitch = 360.0 / 9;
constexpr double kRadiusMm = 310.0;
constexpr double kOmega = 1480 * M_PI / 30;

Phasor phasor(double size, double degrees) { return std::polar(size, degrees * kDegree); }

const Pair kBaseline{phasor(7.2, 238), phasor(13.5, 296)};
const Pair kTrialMasses{phasor(25.0, 30), phasor(20.0, 135)};
const Matrix kTrialRuns{
    Pair{phasor(4.9, 114), phasor(9.2, 347)},
    Pair{phasor(4.0, 79), phasor(12.0, 292)},
};

double bearing(Phasor z) {
    return std::fmod(std::arg(z) / kDegree + 360, 360);
}

Matrix influence() {
    Matrix h;
    for (int sensor = 0; sensor < 2; ++sensor)
        for (int plane = 0; plane < 2; ++plane)
            h[sensor][plane] = (kTrialRuns[plane][sensor] - kBaseline[sensor]) / kTrialMasses[plane];
    return h;
}

Pair corrections(const Matrix& h) {
    const Phasor u = -kBaseline[0], v = -kBaseline[1];
    const Phasor det = h[0][0] * h[1][1] - h[0][1] * h[1][0];
    return {(u * h[1][1] - v * h[0][1]) / det,
            (v * h[0][0] - u * h[1][0]) / det};
}

struct BladeWeights {
    int blade;
    long first, second;

    explicit BladeWeights(Phasor mass) : blade(static_cast<int>(bearing(mass) / kPitch)) {
        const double past = bearing(mass) - blade * kPitch;
        const double scale = std::abs(mass) / std::sin(kPitch * kDegree);
        first = std::lrint(scale * std::sin((kPitch - past) * kDegree));
        second = std::lrint(scale * std::sin(past * kDegree));
    }

    Phasor resultant() const {
        return phasor(first, blade * kPitch) + phasor(second, (blade + 1) * kPitch);
    }
};

}  // namespace

int main() {
    const Matrix h = influence();
    const Pair masses = corrections(h);
    Pair fitted;

    std::cout << std::setprecision(11);
    for (int p = 0; p < 2; ++p) {
        const BladeWeights weights(masses[p]);
        const double grams = std::abs(masses[p]);
        const double force = grams * kRadiusMm * 1e-6 * kOmega * kOmega;
        fitted[p] = weights.resultant();
        std::cout << "plane " << p + 1 << " mass: " << grams << '\n'
                  << "plane " << p + 1 << " angle: " << bearing(masses[p]) << '\n'
                  << "plane " << p + 1 << " force: " << force << '\n'
                  << "plane " << p + 1 << " first weight: " << weights.first << '\n'
                  << "plane " << p + 1 << " second weight: " << weights.second << '\n';
    }
    std::cout << std::setprecision(10);
    for (int s = 0; s < 2; ++s) {
        const Phasor left = std::inner_product(h[s].begin(), h[s].end(), fitted.begin(), kBaseline[s]);
        std::cout << "sensor " << s + 1 << " residual: " << std::abs(left) << '\n'
                  << "sensor " << s + 1 << " phase: " << bearing(left) << '\n';
    }
}
