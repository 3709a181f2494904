#include <cmath>
#include <iomanip>
#include <iostream>
#include <numbers>
#include <vector>

namespace {

constexpr double kSpot = 1.0842;
constexpr double kDomestic = 0.0475;
constexpr double kForeign = 0.0315;

struct Position {
    double strike;
    int days;
    double notional;
    double quote;

    double years() const { return days / 365.0; }
};

struct Valuation {
    double price, delta, gamma, vega;
};

double normalCdf(double x) { return 0.5 * std::erfc(-x / std::numbers::sqrt2); }

double normalPdf(double x) { return std::exp(-0.5 * x * x) / std::sqrt(2 * std::numbers::pi); }

Valuation valueCall(const Position& p, double vol) {
    const double t = p.years();
    const double stdDev = vol * std::sqrt(t);
    const double d1 =
        (std::log(kSpot / p.strike) + (kDomestic - kForeign + 0.5 * vol * vol) * t) / stdDev;
    const double d2 = d1 - stdDev;
    const double carry = std::exp(-kForeign * t);
    const double discount = std::exp(-kDomestic * t);
    return {
        .price = kSpot * carry * normalCdf(d1) - p.strike * discount * normalCdf(d2),
        .delta = carry * normalCdf(d1),
        .gamma = carry * normalPdf(d1) / (kSpot * stdDev),
        .vega = kSpot * carry * normalPdf(d1) * std::sqrt(t) / 100,
    };
}

double smileVol(const Position& p) {
    const double forward = kSpot * std::exp((kDomestic - kForeign) * p.years());
    const double m = std::log(p.strike / forward);
    return 0.078 - 0.06 * m + 1.9 * m * m;
}

double impliedVol(const Position& p) {
    double lo = 0.01, hi = 1.0;
    while (hi - lo > 1e-12) {
        const double mid = (lo + hi) / 2;
        (valueCall(p, mid).price > p.quote ? hi : lo) = mid;
    }
    return (lo + hi) / 2;
}

}  // namespace

int main() {
    const std::vector<Position> book = {
        {1.02, 30, 2.0e6, 0.0659},   {1.06, 91, -1.5e6, 0.0361}, {1.09, 182, 3.2e6, 0.0262},
        {1.12, 273, -0.8e6, 0.0224}, {1.18, 365, 1.1e6, 0.0131},
    };
    std::cout << std::setprecision(17);
    Valuation total{};
    for (std::size_t i = 0; i < book.size(); ++i) {
        const auto& p = book[i];
        const auto v = valueCall(p, smileVol(p));
        std::cout << "price_" << i << ' ' << v.price << '\n'
                  << "delta_" << i << ' ' << v.delta << '\n'
                  << "implied_" << i << ' ' << impliedVol(p) << '\n';
        total.price += p.notional * v.price;
        total.delta += p.notional * v.delta;
        total.gamma += p.notional * v.gamma;
        total.vega += p.notional * v.vega;
    }
    std::cout << "book_value " << total.price << '\n'
              << "book_delta " << total.delta << '\n'
              << "book_gamma " << total.gamma << '\n'
              << "book_vega " << total.vega << '\n';
}
