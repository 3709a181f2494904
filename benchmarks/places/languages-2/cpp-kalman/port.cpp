#include <array>
#include <cmath>
#include <cstdio>
#include <numeric>
#include <vector>

namespace {

constexpr double kDt = 0.5, kAccelVar = 0.8, kSensorVar = 0.36, kGate = 9.0;

using Vec2 = std::array<double, 2>;

struct Mat2 {
    double a, b, c, d;

    Mat2 transposed() const { return {a, c, b, d}; }
    Mat2 operator+(const Mat2& o) const { return {a + o.a, b + o.b, c + o.c, d + o.d}; }
    Mat2 operator-(const Mat2& o) const { return {a - o.a, b - o.b, c - o.c, d - o.d}; }
    Mat2 operator*(double s) const { return {a * s, b * s, c * s, d * s}; }
    Vec2 operator*(const Vec2& v) const { return {a * v[0] + b * v[1], c * v[0] + d * v[1]}; }
    Mat2 operator*(const Mat2& o) const {
        return {a * o.a + b * o.c, a * o.b + b * o.d,
                c * o.a + d * o.c, c * o.b + d * o.d};
    }
};

Mat2 outer(const Vec2& u, const Vec2& v) {
    return {u[0] * v[0], u[0] * v[1], u[1] * v[0], u[1] * v[1]};
}

struct Tracker {
    Vec2 x{};
    Mat2 p{4.0, 0.0, 0.0, 9.0};

    void predict() {
        const Mat2 f{1.0, kDt, 0.0, 1.0};
        const Vec2 g{kDt * kDt / 2, kDt};
        x = f * x;
        p = f * p * f.transposed() + outer(g, g) * kAccelVar;
    }

    void update(double residual, double variance) {
        const Vec2 gain{p.a / variance, p.c / variance};
        x[0] += gain[0] * residual;
        x[1] += gain[1] * residual;
        p = p - outer(gain, {p.a, p.b});
    }
};

double stddev(const std::vector<double>& values) {
    const double mean = std::accumulate(values.begin(), values.end(), 0.0) / values.size();
    double squares = 0.0;
    for (double v : values) squares += (v - mean) * (v - mean);
    return std::sqrt(squares / values.size());
}

}  // namespace

int main() {
    const std::vector<double> readings{0.9, 2.3, 2.8, 4.6, 5.1, 14.0, 7.9, 8.4,
                                       10.2, 11.9, 12.3, 14.4, 6.0, 17.1, 18.8, 19.6};
    Tracker tracker;
    std::vector<double> residuals;
    double logLikelihood = 0.0;
    int rejected = 0, step = 0;

    for (double z : readings) {
        tracker.predict();
        const double residual = z - tracker.x[0];
        const double variance = tracker.p.a + kSensorVar;
        const double distance = residual * residual / variance;
        if (distance > kGate) {
            ++rejected;
        } else {
            tracker.update(residual, variance);
            logLikelihood -= 0.5 * (distance + std::log(2 * M_PI * variance));
            residuals.push_back(residual);
        }
        if (++step % 2 == 0)
            std::printf("step %d: position %.6f speed %.6f\n", step, tracker.x[0], tracker.x[1]);
    }

    const double spread = stddev(residuals);
    const double correlation = tracker.p.b / std::sqrt(tracker.p.a * tracker.p.d);
    std::printf("rejected: %d\n", rejected);
    std::printf("log likelihood: %.8f\n", logLikelihood);
    std::printf("residual spread: %.8f\n", spread);
    std::printf("final correlation: %.8f\n", correlation);
}
