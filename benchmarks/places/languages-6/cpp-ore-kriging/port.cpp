// Ordinary kriging of gold grades on one bench of an open pit.
#include <algorithm>
#include <cmath>
#include <cstdio>
#include <numeric>
#include <valarray>
#include <vector>

struct Point { double east, north; };
struct Hole { Point collar; double grade; };
struct Estimate { double grade, variance; };
using Row = std::valarray<double>;

constexpr double nugget = 0.35, sill = 2.4, range = 85.0;
constexpr double azimuth = 35.0 * M_PI / 180.0;
constexpr double anisotropy = 0.6;
constexpr double top_cut = 6.5, cutoff = 1.75;
constexpr double block_tonnes = 20 * 20 * 5 * 2.72;
constexpr double recovery = 0.915;
constexpr double grams_per_ounce = 31.1035;
constexpr std::size_t neighbours = 5;

static double lag(Point p, Point q) {
    const double de = p.east - q.east, dn = p.north - q.north;
    const double along = de * std::sin(azimuth) + dn * std::cos(azimuth);
    const double across = de * std::cos(azimuth) - dn * std::sin(azimuth);
    return std::hypot(along, across / anisotropy);
}

static double spherical(double h) {
    if (h == 0) return 0;
    const double r = std::min(h / range, 1.0);
    return nugget + (sill - nugget) * r * (1.5 - 0.5 * r * r);
}

// Gauss-Jordan elimination on an augmented matrix.
static std::vector<double> solve(std::vector<Row> rows) {
    const std::size_t n = rows.size();
    for (std::size_t col = 0; col < n; ++col) {
        auto pivot = std::max_element(rows.begin() + col, rows.end(), [col](const Row& a, const Row& b) {
            return std::abs(a[col]) < std::abs(b[col]);
        });
        std::iter_swap(rows.begin() + col, pivot);
        for (std::size_t r = 0; r < n; ++r) {
            if (r == col) continue;
            const double factor = rows[r][col] / rows[col][col];
            rows[r] -= factor * rows[col];
        }
    }
    std::vector<double> x(n);
    for (std::size_t i = 0; i < n; ++i) x[i] = rows[i][n] / rows[i][i];
    return x;
}

static Estimate krige(std::vector<Hole> holes, Point target) {
    std::stable_sort(holes.begin(), holes.end(), [target](const Hole& a, const Hole& b) {
        return lag(a.collar, target) < lag(b.collar, target);
    });
    const std::size_t n = neighbours;
    std::vector<Row> system(n + 1, Row(1.0, n + 2));
    std::vector<double> gamma(n + 1, 1.0);
    system[n][n] = 0;
    for (std::size_t i = 0; i < n; ++i) {
        for (std::size_t j = 0; j < n; ++j) system[i][j] = spherical(lag(holes[i].collar, holes[j].collar));
        system[i][n + 1] = gamma[i] = spherical(lag(holes[i].collar, target));
    }
    const auto weights = solve(system);
    double grade = 0;
    for (std::size_t i = 0; i < n; ++i) grade += weights[i] * std::min(holes[i].grade, top_cut);
    const double variance = std::inner_product(weights.begin(), weights.end(), gamma.begin(), 0.0);
    return {grade, variance};
}

int main() {
    const std::vector<Hole> holes = {
        {{12, 18}, 1.42}, {{55, 9}, 0.61},  {{93, 27}, 2.85},
        {{31, 52}, 3.37}, {{74, 61}, 11.9}, {{8, 88}, 0.38},
        {{49, 95}, 1.96}, {{104, 83}, 4.12}, {{118, 49}, 0.94},
    };
    const Point blocks[] = {{20, 25}, {60, 30}, {100, 40}, {20, 80}, {65, 70}, {95, 95}};

    double tonnes = 0, grams = 0;
    char name = 'A';
    for (Point centre : blocks) {
        const auto [grade, variance] = krige(holes, centre);
        std::printf("block %c grade %.10g\n", name, grade);
        std::printf("block %c std_error %.10g\n", name, std::sqrt(variance));
        if (grade >= cutoff) {
            tonnes += block_tonnes;
            grams += block_tonnes * grade;
        }
        ++name;
    }
    std::printf("ore_tonnes %.10g\n", tonnes);
    std::printf("head_grade %.10g\n", grams / tonnes);
    std::printf("recovered_ounces %.10g\n", grams * recovery / grams_per_ounce);
}
