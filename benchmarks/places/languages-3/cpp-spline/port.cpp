// Natural cubic spline through a drug concentration curve.
#include <algorithm>
#include <cmath>
#include <cstdio>
#include <utility>
#include <vector>

using Vec = std::vector<double>;

class CubicSpline {
public:
    CubicSpline(Vec xs, Vec ys) : xs_(std::move(xs)), ys_(std::move(ys)), curv_(xs_.size()) {
        const int last = static_cast<int>(xs_.size()) - 1;
        Vec c(xs_.size());
        Vec d(xs_.size());
        for (int k = 1; k < last; ++k) {
            const double h0 = width(k - 1);
            const double h1 = width(k);
            const double slopeChange = (ys_[k + 1] - ys_[k]) / h1 - (ys_[k] - ys_[k - 1]) / h0;
            const double diag = 2 * (h0 + h1) - h0 * c[k - 1];
            c[k] = h1 / diag;
            d[k] = (6 * slopeChange - h0 * d[k - 1]) / diag;
        }
        for (int k = last - 1; k >= 1; --k) {
            curv_[k] = d[k] - c[k] * curv_[k + 1];
        }
    }

    double operator()(double x) const {
        const auto above = std::upper_bound(xs_.begin(), xs_.end() - 1, x);
        const std::size_t k = above - xs_.begin() - 1;
        const double h = width(k);
        const double u = (x - xs_[k]) / h;
        const double v = 1 - u;
        const double cubic = (v * v * v - v) * curv_[k] + (u * u * u - u) * curv_[k + 1];
        return v * ys_[k] + u * ys_[k + 1] + cubic * h * h / 6;
    }

    double integral() const {
        double sum = 0.0;
        for (std::size_t k = 0; k + 1 < xs_.size(); ++k) {
            const double h = width(k);
            const double trapezoid = h * (ys_[k] + ys_[k + 1]) / 2;
            const double correction = std::pow(h, 3) * (curv_[k] + curv_[k + 1]) / 24;
            sum += trapezoid - correction;
        }
        return sum;
    }

private:
    double width(std::size_t k) const {
        return xs_[k + 1] - xs_[k];
    }

    Vec xs_;
    Vec ys_;
    Vec curv_;
};

int main() {
    const Vec times = {0.0, 0.5, 1.0, 2.0, 3.5, 5.0, 8.0, 12.0, 18.0};
    const Vec conc = {0.0, 3.9, 6.4, 7.8, 6.6, 5.0, 2.7, 1.15, 0.33};
    const CubicSpline spline(times, conc);

    double tMax = 0.0;
    double cMax = spline(tMax);
    int effectiveMinutes = 0;
    for (int minute = 0; minute <= 18 * 60; ++minute) {
        const double t = minute / 60.0;
        const double value = spline(t);
        if (value > cMax) {
            cMax = value;
            tMax = t;
        }
        if (value > 4.0) {
            ++effectiveMinutes;
        }
    }

    const std::size_t n = times.size();
    const double ke = std::log(conc[n - 2] / conc.back()) / (times.back() - times[n - 2]);
    const double auc = spline.integral();
    const double aucInf = auc + conc.back() / ke;
    const double halfLife = std::log(2.0) / ke;

    for (double t : {0.25, 0.75, 1.5, 2.75, 4.0, 6.5, 10.0, 15.0}) {
        std::printf("level at %.2f h: %.5f\n", t, spline(t));
    }
    std::printf("peak time: %.4f\n", tMax);
    std::printf("peak level: %.5f\n", cMax);
    std::printf("minutes above 4: %d\n", effectiveMinutes);
    std::printf("area observed: %.5f\n", auc);
    std::printf("area to infinity: %.5f\n", aucInf);
    std::printf("half life: %.5f\n", halfLife);
}
