// Pressure surge after a valve closes, by the method of characteristics.
#include <algorithm>
#include <array>
#include <cmath>
#include <iomanip>
#include <iostream>
#include <numeric>
#include <utility>
#include <vector>

namespace {

constexpr double kGravity = 9.81, kDensity = 998.0;
constexpr double kSupplyHead = 95.0, kFlow = 0.14;
constexpr int kReaches = 8;

struct Pipe {
    double length, diameter, wall;

    double area() const { return M_PI * diameter * diameter / 4; }

    double waveSpeed() const {
        constexpr double bulk = 2.15e9, young = 2.07e11;
        return std::sqrt(bulk / kDensity / (1 + bulk * diameter / (young * wall)));
    }

    double friction() const {
        const double re = kFlow / area() * diameter / 1.004e-6;
        const double term = std::log10(1.5e-4 / (3.7 * diameter) + 5.74 / std::pow(re, 0.9));
        return 0.25 / (term * term);
    }
};

struct History {
    std::vector<double> valve, middle;
};

double opening(double t, double closure) {
    return std::pow(std::max(0.0, 1 - t / closure), 1.5);
}

History simulate(const Pipe& pipe, double closure) {
    const double dx = pipe.length / kReaches;
    const double dt = dx / pipe.waveSpeed();
    const double b = pipe.waveSpeed() / (kGravity * pipe.area());
    const double r = pipe.friction() * dx / (2 * kGravity * pipe.diameter * std::pow(pipe.area(), 2));

    std::array<double, kReaches + 1> head, flow, cp, cm;
    flow.fill(kFlow);
    for (int i = 0; i <= kReaches; ++i) head[i] = kSupplyHead - i * r * kFlow * kFlow;
    const double steady = head.back();

    History history;
    for (int step = 1; step <= 120; ++step) {
        for (int i = 0; i <= kReaches; ++i) {
            const double carried = flow[i] * (b - r * std::abs(flow[i]));
            cp[i] = head[i] + carried;
            cm[i] = head[i] - carried;
        }
        for (int i = 1; i < kReaches; ++i) {
            head[i] = (cp[i - 1] + cm[i + 1]) / 2;
            flow[i] = (cp[i - 1] - cm[i + 1]) / (2 * b);
        }
        flow.front() = (kSupplyHead - cm[1]) / b;
        const double arriving = cp[kReaches - 1];
        const double cv = std::pow(kFlow * opening(step * dt, closure), 2) / (2 * steady);
        flow.back() = std::sqrt(b * cv * b * cv + 2 * cv * arriving) - b * cv;
        head.back() = arriving - b * flow.back();
        history.valve.push_back(head.back());
        history.middle.push_back(head[kReaches / 2]);
    }
    return history;
}

}  // namespace

int main() {
    const Pipe pipe{840.0, 0.35, 0.008};
    std::cout << std::setprecision(10);
    std::cout << "wave_speed " << pipe.waveSpeed() << '\n';
    std::cout << "friction " << pipe.friction() << '\n';

    const std::pair<const char*, double> closures[] = {{"fast", 2.0}, {"medium", 4.5}, {"slow", 8.0}};
    for (const auto& [name, closure] : closures) {
        const auto [valve, middle] = simulate(pipe, closure);
        const auto [low, high] = std::minmax_element(valve.begin(), valve.end());
        const double mean = std::accumulate(middle.begin(), middle.end(), 0.0) / middle.size();
        const double hoop = kDensity * kGravity * *high * pipe.diameter / (2 * pipe.wall) / 1e6;
        std::cout << name << " peak " << *high << '\n'
                  << name << " trough " << *low << '\n'
                  << name << " mid_mean " << mean << '\n'
                  << name << " hoop_mpa " << hoop << '\n';
    }
}
