// Wheel slip, work rate and fuel of a tractor that pulls a mouldboard plough.
#include <algorithm>
#include <cmath>
#include <iomanip>
#include <iostream>
#include <numeric>
#include <string>
#include <vector>

namespace {

constexpr double kWeight = 78.0;  // kN
constexpr double kWheelbase = 2.75;
constexpr double kHitchHeight = 0.48;
constexpr double kPloughWidth = 1.6;
constexpr double kRatedPower = 125;

struct Forces {
    double gross, rolling;
    double net() const { return gross - rolling; }
    Forces operator+(const Forces& o) const { return {gross + o.gross, rolling + o.rolling}; }
};

struct Axle {
    double width, diameter, share;

    Forces pull(double transfer, double cone, double slip) const {
        const double load = kWeight * share + transfer;
        const double numeric = cone * width * diameter / (load / 2);
        const double bn = numeric * (1 + 5 * 0.19) / (1 + 3 * width / diameter);
        const double gross = 0.88 * std::expm1(-0.1 * bn) * std::expm1(-7.5 * slip) + 0.04;
        const double rolling = 1 / bn + 0.04 + 0.5 * slip / std::sqrt(bn);
        return {load * gross, load * rolling};
    }
};

constexpr Axle kFront{0.48, 1.42, 0.42};
constexpr Axle kRear{0.60, 1.85, 0.58};

struct Field {
    std::string name;
    double cone, texture, depth, wheelSpeed;

    double groundSpeed(double slip) const { return wheelSpeed * (1 - slip); }
    double draught(double slip) const {
        const double v = groundSpeed(slip);
        return texture * (652 + 5.1 * v * v) * kPloughWidth * depth / 1000;
    }
};

struct Balance {
    double slip, pull, gross;
};

Balance findBalance(const Field& field) {
    Balance result{};
    double lo = 0.0, hi = 0.6;
    for (int i = 0; i < 48; ++i) {
        const double slip = (lo + hi) / 2;
        const double pull = field.draught(slip);
        const double shift = pull * kHitchHeight / kWheelbase;
        const Forces total = kFront.pull(-shift, field.cone, slip) + kRear.pull(shift, field.cone, slip);
        (total.net() < pull ? lo : hi) = slip;
        result = {slip, pull, total.gross};
    }
    return result;
}

double fuelPerHour(double power) {
    const double load = std::min(power / kRatedPower, 1.0);
    return power * (2.64 * load + 3.91 - 0.203 * std::sqrt(738 * load + 173));
}

}  // namespace

int main() {
    const std::vector<Field> fields{
        {"clay", 1400, 1.0, 18, 6.0},
        {"loam", 950, 0.7, 22, 7.5},
        {"sand", 520, 0.45, 25, 8.5},
        {"silt", 700, 0.78, 16, 7.0},
    };

    std::vector<double> costs;
    std::cout << std::setprecision(10);
    for (const auto& field : fields) {
        const auto [slip, pull, gross] = findBalance(field);
        const double rate = field.groundSpeed(slip) * kPloughWidth * 0.82 / 10;
        const double power = gross * field.wheelSpeed / 3.6 / 0.87;
        costs.push_back(fuelPerHour(power) / rate);
        std::cout << field.name << " slip " << slip << '\n'
                  << field.name << " draught_kn " << pull << '\n'
                  << field.name << " efficiency " << pull / gross * (1 - slip) << '\n'
                  << field.name << " ha_per_hour " << rate << '\n'
                  << field.name << " litres_per_ha " << costs.back() << '\n';
    }
    const double sum = std::accumulate(costs.begin(), costs.end(), 0.0);
    std::cout << "mean litres_per_ha " << sum / costs.size() << '\n';
}
