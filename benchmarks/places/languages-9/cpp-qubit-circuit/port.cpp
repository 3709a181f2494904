// State-vector simulation of a layered three-qubit circuit.
#include <array>
#include <cmath>
#include <complex>
#include <iostream>
#include <utility>

using Amplitude = std::complex<double>;
constexpr unsigned kQubits = 3, kStates = 1u << kQubits;

struct Angles { double theta, phi; };
struct Gate { Amplitude m00, m01, m10, m11; };

struct Bloch {
    double x, y, z;
    double Azimuth() const { return std::atan2(y, x); }
    double Entropy() const {
        const double p = (1 + std::hypot(x, y, z)) / 2;
        return -p * std::log2(p) - (1 - p) * std::log2(1 - p);
    }
};

constexpr Angles kLayers[][kQubits] = {
    {{0.62, 0.35}, {1.41, -0.8}, {2.05, 1.15}},
    {{-0.47, 1.9}, {0.93, 0.28}, {1.27, -1.36}},
    {{1.74, -0.55}, {-1.12, 0.71}, {0.39, 2.3}},
};

Gate Rotation(Angles angles) {
    const double c = std::cos(angles.theta / 2);
    const double s = std::sin(angles.theta / 2);
    const Amplitude turn = std::polar(1.0, angles.phi / 2);
    return {c / turn, -s / turn, s * turn, c * turn};
}

class Register {
public:
    void Apply(const Gate& g, unsigned qubit) {
        const unsigned bit = 1u << qubit;
        for (unsigned i = 0; i < kStates; ++i) {
            if (i & bit) continue;
            const Amplitude a = psi_[i], b = psi_[i | bit];
            psi_[i] = g.m00 * a + g.m01 * b;
            psi_[i | bit] = g.m10 * a + g.m11 * b;
        }
    }

    void Cnot(unsigned control, unsigned target) {
        const unsigned on = 1u << control, flip = 1u << target;
        for (unsigned i = 0; i < kStates; ++i)
            if ((i & on) && !(i & flip)) std::swap(psi_[i], psi_[i | flip]);
    }

    Bloch Reduce(unsigned qubit) const {
        const unsigned bit = 1u << qubit;
        Amplitude coherence;
        double z = 0;
        for (unsigned i = 0; i < kStates; ++i) {
            if (i & bit) continue;
            coherence += std::conj(psi_[i]) * psi_[i | bit];
            z += std::norm(psi_[i]) - std::norm(psi_[i | bit]);
        }
        return {2 * coherence.real(), 2 * coherence.imag(), z};
    }

    double GhzFidelity() const { return std::norm(psi_.front() + psi_.back()) / 2; }

    double Participation() const {
        double collisions = 0;
        for (const auto& a : psi_) collisions += std::pow(std::abs(a), 4);
        return 1 / collisions;
    }

private:
    std::array<Amplitude, kStates> psi_{1.0};
};

int main() {
    Register reg;
    for (const auto& layer : kLayers) {
        for (unsigned q = 0; q < kQubits; ++q) reg.Apply(Rotation(layer[q]), q);
        for (unsigned q = 0; q < kQubits; ++q) reg.Cnot(q, (q + 1) % kQubits);
    }
    std::cout.precision(10);
    for (unsigned q = 0; q < kQubits; ++q) {
        const Bloch v = reg.Reduce(q);
        std::cout << 'q' << q << " z " << v.z << '\n';
        std::cout << 'q' << q << " azimuth " << v.Azimuth() << '\n';
        std::cout << 'q' << q << " entropy " << v.Entropy() << '\n';
    }
    std::cout << "ghz_fidelity " << reg.GhzFidelity() << '\n';
    std::cout << "participation " << reg.Participation() << '\n';
}
