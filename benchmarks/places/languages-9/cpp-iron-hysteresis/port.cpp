// Jiles-Atherton hysteresis loops of an iron core.
#include <algorithm>
#include <cmath>
#include <cstdio>
#include <functional>
#include <numeric>
#include <vector>

namespace {

constexpr double mu0 = 4e-7 * M_PI;
constexpr int pointsPerCycle = 400;

struct Point { double h, b; };
using Loop = std::vector<Point>;

double langevin(double x) {
    if (std::abs(x) < 0.01) return x / 3 - x * x * x / 45;
    return 1 / std::tanh(x) - 1 / x;
}

class Core {
    static constexpr double saturation = 1.6e6, shape = 1100.0, pinning = 400.0;
    static constexpr double coupling = 1.2e-3, reversible = 0.2;
    double field = 0, total = 0, pinned = 0;

public:
    Point driveTo(double h) {
        const double dh = h - field;
        const double ideal = saturation * langevin((h + coupling * total) / shape);
        const double gap = ideal - pinned;
        if (dh > 0 ? gap > 0 : gap < 0)
            pinned -= gap * std::expm1(-std::abs(dh) / pinning);
        total = reversible * ideal + (1 - reversible) * pinned;
        field = h;
        return {h, mu0 * (h + total)};
    }
};

Loop trace(double amplitude, int cycles = 3) {
    Core core;
    Loop path;
    for (int n = 1; n <= cycles * pointsPerCycle; ++n)
        path.push_back(core.driveTo(amplitude * std::sin(2 * M_PI * n / pointsPerCycle)));
    path.erase(path.begin(), path.end() - (pointsPerCycle + 1));
    return path;
}

double coercivity(const Loop& loop) {
    const auto it = std::adjacent_find(loop.begin(), loop.end(),
                                       [](Point p, Point q) { return p.b > 0 && q.b <= 0; });
    if (it == loop.end()) return 0;
    const Point p = it[0], q = it[1];
    return -(p.h + (q.h - p.h) * p.b / (p.b - q.b));
}

double loopArea(const Loop& loop) {
    const auto strip = [](Point p, Point q) { return (p.h + q.h) / 2 * (q.b - p.b); };
    return std::inner_product(loop.begin(), loop.end() - 1, loop.begin() + 1, 0.0, std::plus<>{}, strip);
}

}  // namespace

int main() {
    std::vector<double> peaks, losses;
    for (int amplitude : {900, 2200, 6000}) {
        const Loop loop = trace(amplitude);
        const auto tip = std::max_element(loop.begin(), loop.end(), [](Point p, Point q) { return p.b < q.b; });
        peaks.push_back(tip->b);
        losses.push_back(loopArea(loop) * 50 / 7650);
        std::printf("drive_%d peak %.10g\n", amplitude, peaks.back());
        std::printf("drive_%d remanence %.10g\n", amplitude, loop[pointsPerCycle / 2].b);
        std::printf("drive_%d coercivity %.10g\n", amplitude, coercivity(loop));
        std::printf("drive_%d loss %.10g\n", amplitude, losses.back());
    }
    const double exponent = std::log(losses.back() / losses.front()) / std::log(peaks.back() / peaks.front());
    std::printf("steinmetz %.10g\n", exponent);
}
