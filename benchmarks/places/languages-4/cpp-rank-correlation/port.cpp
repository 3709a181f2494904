#include <algorithm>
#include <cmath>
#include <cstdio>
#include <numeric>
#include <vector>

using Sample = std::vector<double>;

double mean(const Sample& v) {
    return std::accumulate(v.begin(), v.end(), 0.0) / v.size();
}

double covariance(const Sample& x, const Sample& y) {
    const double mx = mean(x), my = mean(y);
    double sum = 0;
    for (size_t i = 0; i < x.size(); ++i) sum += (x[i] - mx) * (y[i] - my);
    return sum / (x.size() - 1);
}

double pearson(const Sample& x, const Sample& y) {
    return covariance(x, y) / std::sqrt(covariance(x, x) * covariance(y, y));
}

Sample ranks(const Sample& values) {
    Sample sorted = values, result;
    std::sort(sorted.begin(), sorted.end());
    for (double v : values) {
        auto [first, last] = std::equal_range(sorted.begin(), sorted.end(), v);
        result.push_back((first - sorted.begin()) + (last - first + 1) / 2.0);
    }
    return result;
}

double kendall(const Sample& x, const Sample& y) {
    int balance = 0, pairs = 0;
    for (size_t i = 0; i < x.size(); ++i) {
        for (size_t j = i + 1; j < x.size(); ++j, ++pairs) {
            const double p = (x[i] - x[j]) * (y[i] - y[j]);
            balance += (p > 0) - (p < 0);
        }
    }
    return static_cast<double>(balance) / pairs;
}

double quantile(Sample v, double q) {
    std::sort(v.begin(), v.end());
    const double position = q * (v.size() - 1);
    const auto low = static_cast<size_t>(std::floor(position));
    return v[low] + (position - low) * (v[low + 1] - v[low]);
}

void describe(const char* name, const Sample& v) {
    std::printf("%s_mean: %.17g\n", name, mean(v));
    std::printf("%s_sd: %.17g\n", name, std::sqrt(covariance(v, v)));
    for (int percent : {10, 25, 50, 75, 90})
        std::printf("%s_p%d: %.17g\n", name, percent, quantile(v, percent / 100.0));
}

int main() {
    const Sample hours{2.5, 7.25, 4.0, 9.5, 4.0, 1.75, 6.5, 8.0, 3.25, 5.5, 7.25, 10.5};
    const Sample scores{51.5, 78.0, 66.5, 84.25, 58.0, 55.5, 66.5, 91.0, 49.75, 72.5, 69.0, 88.5};
    describe("hours", hours);
    describe("scores", scores);
    std::printf("pearson: %.17g\n", pearson(hours, scores));
    std::printf("spearman: %.17g\n", pearson(ranks(hours), ranks(scores)));
    std::printf("kendall: %.17g\n", kendall(hours, scores));
}
