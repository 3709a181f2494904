// Stem taper, log volumes and stumpage for a few felled conifers.
#include <algorithm>
#include <array>
#include <cmath>
#include <iostream>
#include <string_view>
#include <vector>

namespace forestry {

constexpr std::array<double, 4> kTaper{-3.0257, 1.4586, -1.4464, 39.1081};
constexpr double kUpperJoin = 0.7431;
constexpr double kLowerJoin = 0.1125;
constexpr double kStump = 0.3, kLogLength = 3.7, kKerf = 0.1;
constexpr double kMinTop = 9.0;
constexpr double kHandlingCost = 2.4;

constexpr double Square(double x) { return x * x; }
constexpr double SectionArea(double cm) { return M_PI * Square(cm / 200); }

struct Log {
  int top_cm;
  double volume;

  double UnitPrice() const {
    if (top_cm >= 30) return 96.0;
    if (top_cm >= 18) return 71.5;
    return 33.0;
  }
};

struct Stem {
  std::string_view species;
  double dbh;
  double height;

  double DiameterAt(double h) const {
    const double z = h / height;
    const double ratio = kTaper[0] * (z - 1) + kTaper[1] * (Square(z) - 1) +
                         kTaper[2] * Square(std::fdim(kUpperJoin, z)) +
                         kTaper[3] * Square(std::fdim(kLowerJoin, z));
    return dbh * std::sqrt(std::max(ratio, 0.0));
  }

  double MerchantableHeight() const {
    double low = 1.3, high = height;
    for (int i = 0; i < 50; ++i) {
      const double mid = (low + high) / 2;
      (DiameterAt(mid) > kMinTop ? low : high) = mid;
    }
    return low;
  }

  std::vector<Log> Buck(double limit) const {
    std::vector<Log> logs;
    for (double base = kStump; base + kLogLength <= limit; base += kLogLength + kKerf) {
      const double butt = DiameterAt(base);
      const double middle = DiameterAt(base + kLogLength / 2);
      const double top = DiameterAt(base + kLogLength);
      const double mean_area = (SectionArea(butt) + 4 * SectionArea(middle) + SectionArea(top)) / 6;
      logs.push_back({static_cast<int>(top), mean_area * kLogLength});
    }
    return logs;
  }
};

}  // namespace forestry

int main() {
  using namespace forestry;
  constexpr Stem kStems[] = {
      {"spruce", 41.5, 29.3},
      {"pine", 33.0, 24.1},
      {"larch", 52.4, 33.8},
      {"fir", 24.7, 19.6},
  };

  std::cout.precision(10);
  double total = 0;
  for (const Stem& stem : kStems) {
    const double limit = stem.MerchantableHeight();
    const auto logs = stem.Buck(limit);
    double volume = 0, stumpage = 0;
    for (const Log& log : logs) {
      volume += log.volume;
      stumpage += log.volume * log.UnitPrice() - kHandlingCost;
    }
    total += stumpage;
    const double cylinder = SectionArea(stem.dbh) * stem.height;
    std::cout << stem.species << " merchantable_height " << limit << '\n'
              << stem.species << " logs " << logs.size() << '\n'
              << stem.species << " volume " << volume << '\n'
              << stem.species << " form_factor " << volume / cylinder << '\n'
              << stem.species << " stumpage " << stumpage << '\n';
  }
  std::cout << "total_stumpage " << total << '\n';
}
