// Constant-velocity Kalman filter for irregular GPS fixes, with outlier gating.
#include <array>
#include <cmath>
#include <fstream>
#include <iomanip>
#include <iostream>
#include <numbers>
#include <numeric>
#include <string>
#include <vector>

constexpr double kAccelDensity = 0.3;
constexpr double kRangeError = 1.4;
constexpr double kGate = 13.8;

template <int R, int C>
struct Matrix {
    std::array<double, R * C> data{};

    double& operator()(int r, int c = 0) { return data[r * C + c]; }
    double operator()(int r, int c = 0) const { return data[r * C + c]; }

    static Matrix eye(double scale = 1.0) {
        Matrix m;
        for (int i = 0; i < R && i < C; ++i) m(i, i) = scale;
        return m;
    }

    Matrix<C, R> t() const {
        Matrix<C, R> m;
        for (int r = 0; r < R; ++r)
            for (int c = 0; c < C; ++c) m(c, r) = (*this)(r, c);
        return m;
    }

    friend Matrix operator+(Matrix a, const Matrix& b) {
        for (int i = 0; i < R * C; ++i) a.data[i] += b.data[i];
        return a;
    }

    friend Matrix operator-(Matrix a, const Matrix& b) {
        for (int i = 0; i < R * C; ++i) a.data[i] -= b.data[i];
        return a;
    }
};

template <int R, int N, int C>
Matrix<R, C> operator*(const Matrix<R, N>& a, const Matrix<N, C>& b) {
    Matrix<R, C> m;
    for (int r = 0; r < R; ++r)
        for (int c = 0; c < C; ++c)
            for (int k = 0; k < N; ++k) m(r, c) += a(r, k) * b(k, c);
    return m;
}

using Mat2 = Matrix<2, 2>;
using Mat4 = Matrix<4, 4>;

double det(const Mat2& m) { return m(0, 0) * m(1, 1) - m(0, 1) * m(1, 0); }

Mat2 inverse(const Mat2& m) {
    const double d = det(m);
    return {{m(1, 1) / d, -m(0, 1) / d, -m(1, 0) / d, m(0, 0) / d}};
}

struct Fix {
    double time, east, north, hdop;
};

struct Tracker {
    Matrix<4, 1> x;
    Mat4 cov;
    double log_likelihood = 0.0;
    std::vector<double> accepted;

    explicit Tracker(const Fix& first) : x{{first.east, first.north, 0.0, 0.0}} {
        cov(0, 0) = cov(1, 1) = 9.0;
        cov(2, 2) = cov(3, 3) = 25.0;
    }

    void predict(double dt) {
        auto f = Mat4::eye();
        Mat4 q;
        for (int i = 0; i < 2; ++i) {
            f(i, i + 2) = dt;
            q(i, i) = kAccelDensity * dt * dt * dt / 3.0;
            q(i, i + 2) = q(i + 2, i) = kAccelDensity * dt * dt / 2.0;
            q(i + 2, i + 2) = kAccelDensity * dt;
        }
        x = f * x;
        cov = f * cov * f.t() + q;
    }

    void update(const Fix& fix) {
        const auto h = Matrix<2, 4>::eye();
        const double sigma = kRangeError * fix.hdop;
        const auto r = Mat2::eye(sigma * sigma);
        const auto innovation = Matrix<2, 1>{{fix.east, fix.north}} - h * x;
        const auto s = h * cov * h.t() + r;
        const auto s_inv = inverse(s);
        const double nis = (innovation.t() * s_inv * innovation)(0);
        if (nis >= kGate) return;

        const auto gain = cov * h.t() * s_inv;
        x = x + gain * innovation;
        const auto joseph = Mat4::eye() - gain * h;
        cov = joseph * cov * joseph.t() + gain * r * gain.t();
        log_likelihood -= 0.5 * (nis + std::log(det(s))) + std::log(2.0 * std::numbers::pi);
        accepted.push_back(nis);
    }
};

int main() {
    std::ifstream in("fixes.csv");
    std::string header;
    std::getline(in, header);
    std::vector<Fix> fixes;
    char comma;
    for (Fix f; in >> f.time >> comma >> f.east >> comma >> f.north >> comma >> f.hdop;)
        fixes.push_back(f);
    if (fixes.empty()) {
        std::cerr << "no fixes in fixes.csv\n";
        return 1;
    }

    std::cout << std::setprecision(17);
    Tracker tracker(fixes.front());
    const auto& [x, cov, log_likelihood, accepted] = tracker;
    for (std::size_t k = 1; k < fixes.size(); ++k) {
        tracker.predict(fixes[k].time - fixes[k - 1].time);
        tracker.update(fixes[k]);
        if (k % 12 == 0)
            std::cout << "east_" << k << ' ' << x(0) << "\nnorth_" << k << ' ' << x(1) << '\n';
    }

    double heading = std::atan2(x(2), x(3)) * 180.0 / std::numbers::pi;
    if (heading < 0.0) heading += 360.0;
    const double nis_total = std::accumulate(accepted.begin(), accepted.end(), 0.0);
    std::cout << "speed " << std::hypot(x(2), x(3)) << '\n'
              << "heading_deg " << heading << '\n'
              << "position_sigma " << std::sqrt(cov(0, 0) + cov(1, 1)) << '\n'
              << "velocity_sigma " << std::sqrt(cov(2, 2) + cov(3, 3)) << '\n'
              << "mean_nis " << nis_total / accepted.size() << '\n'
              << "rejected " << fixes.size() - 1 - accepted.size() << '\n'
              << "log_likelihood " << log_likelihood << '\n';
}
