// Isometric contractions of a Hill-type muscle on an elastic tendon.
#include <algorithm>
#include <cmath>
#include <cstdio>
#include <numeric>
#include <vector>

namespace {

constexpr double kMaxForce = 850.0;
constexpr double kOptimalFibre = 0.085;
constexpr double kTendonSlack = 0.24;
constexpr double kPennation = 14.0 * M_PI / 180.0;
constexpr double kDt = 2e-4;
constexpr int kSteps = 2500;

struct Protocol {
    const char* name;
    double rateHz;
    int pulses;
    double stretch;
};

constexpr double square(double x) { return x * x; }

double tendonForce(double length) {
    const double strain = (length - kTendonSlack) / kTendonSlack;
    if (strain <= 0.0) return 0.0;
    return strain < 0.02 ? 625.0 * square(strain) : 0.25 + 25.0 * (strain - 0.02);
}

double fibreVelocity(double load, double capacity) {
    const double ratio = load / capacity;
    if (ratio > 1.0) return std::min(1.5, 1.2 * (ratio - 1.0));
    return -8.0 * (1.0 - ratio) / (1.0 + ratio / 0.3);
}

std::vector<double> contract(const Protocol& p) {
    const double width = kOptimalFibre * std::sin(kPennation);
    const auto projected = [width](double len) { return std::sqrt(square(len) - square(width)); };
    double fibre = kOptimalFibre * p.stretch;
    const double unitLength = kTendonSlack + projected(fibre);
    const long period = std::lround(1.0 / (p.rateHz * kDt));

    std::vector<double> trace;
    trace.reserve(kSteps);
    double activation = 0.0;
    for (int step = 0; step < kSteps; ++step) {
        const bool stimulated = step / period < p.pulses && step % period < 25;
        const double drive = stimulated ? 1.0 : 0.0;
        const double tau = drive > activation ? 0.012 : 0.045;
        activation += kDt * (drive - activation) / tau;

        const double along = projected(fibre);
        const double force = tendonForce(unitLength - along);
        const double overlap = std::exp(-square((fibre / kOptimalFibre - 1.0) / 0.45));
        const double capacity = std::max(activation, 0.01) * overlap;
        fibre += kDt * kOptimalFibre * fibreVelocity(force * fibre / along, capacity);
        trace.push_back(kMaxForce * force);
    }
    return trace;
}

void describe(const char* name, const std::vector<double>& trace) {
    const auto peak = std::max_element(trace.begin(), trace.end());
    const auto half = std::find_if(peak, trace.end(), [&](double f) { return f < *peak / 2; });
    std::vector<double> change(trace.size());
    std::adjacent_difference(trace.begin(), trace.end(), change.begin());
    const double rise = *std::max_element(change.begin() + 1, change.end()) / kDt;
    const double impulse = std::accumulate(trace.begin(), trace.end(), 0.0) * kDt;
    std::printf("%s peak_force %.10g\n", name, *peak);
    std::printf("%s half_relaxation_ms %.10g\n", name, (half - peak) * kDt * 1000);
    std::printf("%s force_rate %.10g\n", name, rise);
    std::printf("%s impulse %.10g\n", name, impulse);
}

}  // namespace

int main() {
    const Protocol protocols[] = {
        {"twitch", 10, 1, 1.0},
        {"unfused", 18, 4, 1.1},
        {"tetanus", 90, 20, 1.15},
        {"short", 60, 12, 0.8},
    };
    for (const auto& p : protocols) describe(p.name, contract(p));
}
