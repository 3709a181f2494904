// Track a barge from irregular GPS fixes with a gated constant-velocity Kalman filter.
#include <array>
#include <cmath>
#include <fstream>
#include <iomanip>
#include <iostream>
#include <numbers>
#include <numeric>
#include <string>
#include <vector>

constexpr double kAccelDensity = 0.004;
constexpr double kRangeError = 1.8;
constexpr double kGate = 13.8;
using std::numbers::pi;

template <int R, int C>
struct Matrix {
    std::array<double, R * C> cells{};

    double& operator()(int i, int j) { return cells[i * C + j]; }
    double operator()(int i, int j) const { return cells[i * C + j]; }

    static Matrix identity(double scale = 1.0) {
        Matrix m;
        for (int i = 0; i < R && i < C; ++i) m(i, i) = scale;
        return m;
    }

    Matrix<C, R> t() const {
        Matrix<C, R> m;
        for (int i = 0; i < R; ++i)
            for (int j = 0; j < C; ++j) m(j, i) = (*this)(i, j);
        return m;
    }

    friend Matrix operator+(Matrix a, const Matrix& b) {
        for (int i = 0; i < R * C; ++i) a.cells[i] += b.cells[i];
        return a;
    }

    friend Matrix operator-(Matrix a, const Matrix& b) {
        for (int i = 0; i < R * C; ++i) a.cells[i] -= b.cells[i];
        return a;
    }

    template <int N>
    Matrix<R, N> operator*(const Matrix<C, N>& b) const {
        Matrix<R, N> m;
        for (int i = 0; i < R; ++i)
            for (int j = 0; j < N; ++j)
                for (int k = 0; k < C; ++k) m(i, j) += (*this)(i, k) * b(k, j);
        return m;
    }
};

using Mat2 = Matrix<2, 2>;
using Mat4 = Matrix<4, 4>;

double determinant(const Mat2& m) { return m(0, 0) * m(1, 1) - m(0, 1) * m(1, 0); }

Mat2 inverse(const Mat2& m) {
    const double d = determinant(m);
    return {{m(1, 1) / d, -m(0, 1) / d, -m(1, 0) / d, m(0, 0) / d}};
}

struct Fix {
    double time, east, north, hdop;
};

struct Tracker {
    Matrix<4, 1> x;
    Mat4 P;
    double logLikelihood = 0.0;
    std::vector<double> accepted;

    explicit Tracker(const Fix& first) : x{{first.east, first.north, 0.0, 0.0}} {
        P(0, 0) = P(1, 1) = 25.0;
        P(2, 2) = P(3, 3) = 9.0;
    }

    void predict(double dt) {
        auto F = Mat4::identity();
        Mat4 Q;
        for (int i : {0, 1}) {
            F(i, i + 2) = dt;
            Q(i, i) = kAccelDensity * dt * dt * dt / 3;
            Q(i, i + 2) = Q(i + 2, i) = kAccelDensity * dt * dt / 2;
            Q(i + 2, i + 2) = kAccelDensity * dt;
        }
        x = F * x;
        P = F * P * F.t() + Q;
    }

    void update(const Fix& fix) {
        const auto H = Matrix<2, 4>::identity();
        const double sigma = kRangeError * fix.hdop;
        const auto R = Mat2::identity(sigma * sigma);
        const auto innovation = Matrix<2, 1>{{fix.east, fix.north}} - H * x;
        const auto S = H * P * H.t() + R;
        const auto sInv = inverse(S);
        const double nis = (innovation.t() * sInv * innovation)(0, 0);
        if (nis >= kGate) return;

        const auto K = P * H.t() * sInv;
        x = x + K * innovation;
        const auto A = Mat4::identity() - K * H;
        P = A * P * A.t() + K * R * K.t();
        logLikelihood -= 0.5 * (nis + std::log(determinant(S)) + 2 * std::log(2 * pi));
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
    const auto& [x, P, logLikelihood, accepted] = tracker;
    for (std::size_t step = 1; step < fixes.size(); ++step) {
        tracker.predict(fixes[step].time - fixes[step - 1].time);
        tracker.update(fixes[step]);
        if (step % 12 == 0) {
            std::cout << "fix" << step << "_east " << x(0, 0) << '\n'
                      << "fix" << step << "_north " << x(1, 0) << '\n'
                      << "fix" << step << "_drms " << std::sqrt(P(0, 0) + P(1, 1)) << '\n';
        }
    }

    double course = std::atan2(x(2, 0), x(3, 0)) * 180 / pi;
    if (course < 0) course += 360;
    std::cout << "speed_knots " << std::hypot(x(2, 0), x(3, 0)) * 3600 / 1852 << '\n'
              << "course_deg " << course << '\n'
              << "rejected " << fixes.size() - 1 - accepted.size() << '\n'
              << "mean_nis " << std::accumulate(accepted.begin(), accepted.end(), 0.0) / accepted.size() << '\n'
              << "log_likelihood " << logLikelihood << '\n';
}
