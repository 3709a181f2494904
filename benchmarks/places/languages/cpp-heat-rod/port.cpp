#include <cmath>
#include <cstdio>
#include <numeric>
#include <vector>

using Vector = std::vector<double>;

Vector solve(double off, double diagonal, Vector values) {
    const int n = static_cast<int>(values.size());
    Vector pivots(n, diagonal);
    for (int i = 1; i < n; ++i) {
        const double weight = off / pivots[i - 1];
        pivots[i] -= weight * off;
        values[i] -= weight * values[i - 1];
    }
    values.back() /= pivots.back();
    for (int i = n - 2; i >= 0; --i) {
        values[i] = (values[i] - off * values[i + 1]) / pivots[i];
    }
    return values;
}

int main() {
    const int cells = 9;
    const double dx = 1.0 / (cells + 1);
    const double ratio = 0.35 * 0.02 / (dx * dx);
    Vector heat(cells);
    for (int i = 0; i < cells; ++i) {
        heat[i] = 20.0 + 15.0 * std::sin(2.5 * (i + 1) * dx);
    }
    for (int step = 0; step < 10; ++step) {
        heat.front() += ratio * 55.0;
        heat.back() += ratio * 12.0;
        heat = solve(-ratio, 1.0 + 2.0 * ratio, heat);
    }
    std::printf("left %.9f\n", heat.front());
    std::printf("middle %.9f\n", heat[cells / 2]);
    std::printf("right %.9f\n", heat.back());
    std::printf("stored %.9f\n", std::accumulate(heat.begin(), heat.end(), 0.0) * dx);
}
