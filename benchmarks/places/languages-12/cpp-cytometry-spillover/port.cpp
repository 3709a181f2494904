// Compensate three-colour flow cytometry events and gate the T-cell subsets.
#include <algorithm>
#include <array>
#include <cmath>
#include <cstdio>
#include <numeric>
#include <vector>

constexpr std::size_t N = 3;
using Vec = std::array<double, N>;
using Mat = std::array<Vec, N>;
enum Channel { CD3, CD4, CD8 };

constexpr const char* channelNames[N] = {"cd3", "cd4", "cd8"};
constexpr Vec unstained{62, 48, 35};
constexpr Mat controls{{{18400, 3310, 420}, {510, 24600, 5150}, {95, 1260, 15800}}};
constexpr double cofactor = 150.0;
constexpr double gate = 2.5;

Vec subtractBackground(Vec signal) {
    for (std::size_t i = 0; i < N; ++i) signal[i] -= unstained[i];
    return signal;
}

Mat spillover() {
    Mat spill{};
    for (std::size_t dye = 0; dye < N; ++dye) {
        const Vec net = subtractBackground(controls[dye]);
        for (std::size_t det = 0; det < N; ++det) spill[dye][det] = net[det] / net[dye];
    }
    return spill;
}

Mat invert(Mat m) {
    Mat inv{};
    for (std::size_t i = 0; i < N; ++i) inv[i][i] = 1.0;
    for (std::size_t col = 0; col < N; ++col) {
        const double pivot = m[col][col];
        for (double& v : m[col]) v /= pivot;
        for (double& v : inv[col]) v /= pivot;
        for (std::size_t row = 0; row < N; ++row) {
            if (row == col) continue;
            const double factor = m[row][col];
            for (std::size_t k = 0; k < N; ++k) {
                m[row][k] -= factor * m[col][k];
                inv[row][k] -= factor * inv[col][k];
            }
        }
    }
    return inv;
}

Vec compensate(const Vec& event, const Mat& unmix) {
    const Vec net = subtractBackground(event);
    Vec out{};
    for (std::size_t j = 0; j < N; ++j) {
        double signal = 0.0;
        for (std::size_t i = 0; i < N; ++i) signal += net[i] * unmix[i][j];
        out[j] = std::asinh(signal / cofactor);
    }
    return out;
}

double mean(const std::vector<double>& xs) {
    return std::accumulate(xs.begin(), xs.end(), 0.0) / xs.size();
}

double median(std::vector<double> xs) {
    std::sort(xs.begin(), xs.end());
    const auto mid = xs.size() / 2;
    return xs.size() % 2 ? xs[mid] : (xs[mid - 1] + xs[mid]) / 2;
}

double stdev(const std::vector<double>& xs) {
    const double centre = mean(xs);
    double squares = 0.0;
    for (double x : xs) squares += (x - centre) * (x - centre);
    return std::sqrt(squares / (xs.size() - 1));
}

double stainIndex(const std::vector<double>& values) {
    std::vector<double> bright, dim;
    for (double v : values) (v > gate ? bright : dim).push_back(v);
    return (median(bright) - median(dim)) / (2 * stdev(dim));
}

int main() {
    const std::vector<Vec> events{
        {9120, 14850, 2990}, {7740, 2210, 11020}, {140, 260, 110},     {11350, 19400, 4120},
        {6480, 1890, 8710},  {310, 4120, 905},    {8890, 12060, 2380}, {120, 410, 3650},
        {10240, 2950, 13900}, {55, 30, 48},       {5930, 9870, 2105},  {7015, 1240, 160},
    };
    const Mat unmix = invert(spillover());
    std::vector<Vec> cells;
    for (const Vec& e : events) cells.push_back(compensate(e, unmix));

    for (std::size_t ch = 0; ch < N; ++ch) {
        std::vector<double> column;
        for (const Vec& c : cells) column.push_back(c[ch]);
        std::printf("%s gain %.10g\n", channelNames[ch], unmix[ch][ch]);
        std::printf("%s median %.10g\n", channelNames[ch], median(column));
        std::printf("%s stain_index %.10g\n", channelNames[ch], stainIndex(column));
    }

    int tCells = 0;
    std::vector<double> helpers;
    for (const Vec& c : cells) {
        if (c[CD3] <= gate) continue;
        ++tCells;
        if (c[CD4] > gate && c[CD8] <= gate) helpers.push_back(c[CD4]);
    }
    std::printf("helper_percent %.10g\n", 100.0 * helpers.size() / tCells);
    std::printf("helper_brightness %.10g\n", cofactor * std::sinh(mean(helpers)));
}
