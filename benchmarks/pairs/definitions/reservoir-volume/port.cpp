#include <algorithm>
#include <cstdio>
#include <vector>

class Spline {
    std::vector<double> x, y, m;

public:
    Spline(const std::vector<double>& xs, const std::vector<double>& ys) : x(xs), y(ys), m(xs.size()) {
        const size_t n = x.size();
        std::vector<double> upper(n), rhs(n);
        for (size_t i = 1; i + 1 < n; ++i) {
            double left = x[i] - x[i - 1], right = x[i + 1] - x[i];
            double bend = 6 * ((y[i + 1] - y[i]) / right - (y[i] - y[i - 1]) / left);
            double pivot = 2 * (left + right) - left * upper[i - 1];
            upper[i] = right / pivot;
            rhs[i] = (bend - left * rhs[i - 1]) / pivot;
        }
        for (size_t i = n - 2; i > 0; --i) m[i] = rhs[i] - upper[i] * m[i + 1];
    }

    double operator()(double at) const {
        size_t i = std::upper_bound(x.begin() + 1, x.end() - 1, at) - x.begin() - 1;
        double h = x[i + 1] - x[i], b = (at - x[i]) / h, a = 1 - b;
        return a * y[i] + b * y[i + 1] + ((a * a * a - a) * m[i] + (b * b * b - b) * m[i + 1]) * h * h / 6;
    }
};

int main() {
    const std::vector<double> depth{0.0, 2.0, 4.5, 7.0, 10.0, 12.5, 15.0, 18.0};
    const std::vector<double> volume{0.0, 38.0, 171.0, 402.0, 835.0, 1338.0, 1990.0, 3015.0};
    constexpr double dead_storage = 25.0, daily_draw = 11.4;
    const Spline curve(depth, volume);

    std::printf("%6s %10s %7s %8s\n", "gauge", "stored", "full", "days");
    for (double gauge : {17.2, 16.05, 13.7, 11.3, 8.85, 6.1, 3.4, 2.3}) {
        double stored = curve(gauge);
        std::printf("%6.2f %10.3f %7.2f %8.2f\n", gauge, stored, stored / volume.back() * 100,
                    (stored - dead_storage) / daily_draw);
    }
}
