// Tuning of a six-hole tin whistle, from the input impedance of its bore.
#include <algorithm>
#include <array>
#include <cmath>
#include <complex>
#include <iostream>
#include <string_view>
#include <utility>
#include <vector>

using Complex = std::complex<double>;
using namespace std::complex_literals;

namespace whistle {

constexpr double Bore = 0.0064, Length = 0.262, Wall = 0.0009;
constexpr double Window = 0.026;  // length added by the mouth
const double SoundSpeed = 331.3 * std::sqrt(1 + 24 / 273.15);

constexpr double square(double x) { return x * x; }
double wavenumber(double hz) { return 2 * M_PI * hz / SoundSpeed; }

struct Hole {
    double place, radius;

    Complex admittance(double k, bool open) const {
        const double ratio = square(radius / Bore);
        if (!open) return 1i * ratio * std::tan(k * Wall);
        const double chimney = Wall + radius * (1.4 - 0.58 * ratio);
        return ratio / Complex{0.25 * square(k * radius), k * chimney};
    }
};

constexpr std::array<Hole, 6> Holes{{
    {0.112, 0.0026}, {0.132, 0.0030}, {0.153, 0.0029},
    {0.178, 0.0025}, {0.196, 0.0037}, {0.223, 0.0031},
}};

Complex alongTube(Complex z, double hz, double length) {
    const double loss = 3e-5 * std::sqrt(hz) / Bore;
    const Complex gamma{loss, wavenumber(hz) + loss};
    const Complex t = std::tanh(gamma * length);
    return (z + t) / (1.0 + z * t);
}

Complex impedance(double hz, std::string_view pattern) {
    const double k = wavenumber(hz);
    Complex z{0.25 * square(k * Bore), 0.6133 * k * Bore};
    double here = Length;
    for (int i = Holes.size() - 1; i >= 0; --i) {
        const Hole& hole = Holes[i];
        z = alongTube(z, hz, here - hole.place);
        z = 1.0 / (1.0 / z + hole.admittance(k, pattern[i] == 'o'));
        here = hole.place;
    }
    return alongTube(z, hz, here + Window);
}

double resonance(std::string_view pattern, double guess) {
    const auto reactance = [pattern](double hz) { return impedance(hz, pattern).imag(); };
    double a = guess * 0.98, b = guess * 1.02;
    for (int tries = 0; tries < 20 && std::abs(b - a) >= 1e-8; ++tries) {
        const double fa = reactance(a), fb = reactance(b);
        a = std::exchange(b, b - fb * (b - a) / (fb - fa));
    }
    return b;
}

}  // namespace whistle

int main() {
    struct Fingering {
        std::string_view name, pattern;
        int midi;
    };
    const Fingering chart[] = {
        {"d", "xxxxxx", 74}, {"e", "xxxxxo", 76}, {"fis", "xxxxoo", 78}, {"g", "xxxooo", 79},
        {"a", "xxoooo", 81}, {"b", "xooooo", 83}, {"c", "oxxooo", 84},
    };

    std::vector<double> errors;
    std::cout.precision(10);
    for (const auto& [name, pattern, midi] : chart) {
        const double target = 440 * std::exp2((midi - 69) / 12.0);
        const double hz = whistle::resonance(pattern, target);
        const double damping = std::abs(whistle::impedance(hz, pattern));
        errors.push_back(1200 * std::log2(hz / target));
        std::cout << name << " hz " << hz << '\n';
        std::cout << name << " cents " << errors.back() << '\n';
        std::cout << name << " damping " << damping << '\n';
    }
    const auto [flattest, sharpest] = std::minmax_element(errors.begin(), errors.end());
    std::cout << "spread " << *sharpest - *flattest << '\n';
}
