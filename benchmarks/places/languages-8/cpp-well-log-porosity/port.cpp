// Shale volume, porosity and net pay from borehole logs.
#include <algorithm>
#include <cmath>
#include <cstdio>
#include <numeric>
#include <vector>

struct Bed {
  int depth;
  double thickness;
  int gamma;
  double density, neutron, resistivity;
};

struct Zone {
  double thickness, shale, phi, sw;

  bool IsPay() const { return shale < 0.35 && phi > 0.1 && sw < 0.6; }
  double Permeability() const { return 8581 * std::pow(phi, 4.4) / (sw * sw); }
};

constexpr int kCleanApi = 22, kShaleApi = 128;
constexpr double kMatrix = 2.65, kFluid = 1.05;

double ShaleVolume(int gamma) {
  const double index = static_cast<double>(gamma - kCleanApi) / (kShaleApi - kCleanApi);
  return 0.33 * (std::exp2(2 * std::clamp(index, 0.0, 1.0)) - 1);
}

double WaterResistivity(int depth) {
  const double celsius = 11 + 0.031 * depth;
  return 0.095 * (24 + 21.5) / (celsius + 21.5);
}

Zone Interpret(const Bed& bed) {
  const double shale = ShaleVolume(bed.gamma);
  const double from_density = (kMatrix - bed.density) / (kMatrix - kFluid);
  const double phi = std::hypot(from_density, bed.neutron) * M_SQRT1_2 * (1 - shale);
  const double formation = 0.62 / std::pow(phi, 2.15);
  const double sw = std::sqrt(formation * WaterResistivity(bed.depth) / bed.resistivity);
  return {bed.thickness, shale, phi, std::min(1.0, sw)};
}

template <typename F>
double Integrate(const std::vector<Zone>& zones, F property) {
  return std::accumulate(zones.begin(), zones.end(), 0.0,
                         [&](double sum, const Zone& z) { return sum + z.thickness * property(z); });
}

int main() {
  const std::vector<Bed> beds = {
      {2140, 3.5, 96, 2.47, 0.29, 2.8},  {2144, 2.0, 41, 2.29, 0.22, 34.0},
      {2146, 4.5, 19, 2.24, 0.21, 61.0}, {2151, 1.5, 58, 2.41, 0.19, 12.5},
      {2153, 3.0, 33, 2.31, 0.23, 18.0}, {2156, 5.0, 37, 2.33, 0.24, 1.4},
  };
  std::vector<Zone> pay;
  double gross = 0;
  for (const Bed& bed : beds) {
    const Zone zone = Interpret(bed);
    std::printf("%d m shale: %.12g\n", bed.depth, zone.shale);
    std::printf("%d m porosity: %.12g\n", bed.depth, zone.phi);
    std::printf("%d m saturation: %.12g\n", bed.depth, zone.sw);
    gross += bed.thickness;
    if (zone.IsPay()) pay.push_back(zone);
  }
  const double net = Integrate(pay, [](const Zone&) { return 1.0; });
  const double oil = Integrate(pay, [](const Zone& z) { return z.phi * (1 - z.sw); });
  const double along = Integrate(pay, [](const Zone& z) { return z.Permeability(); });
  const double across = Integrate(pay, [](const Zone& z) { return 1 / z.Permeability(); });
  std::printf("net to gross: %.12g\n", net / gross);
  std::printf("oil column: %.12g\n", oil);
  std::printf("horizontal permeability: %.12g\n", along / net);
  std::printf("vertical permeability: %.12g\n", net / across);
  return 0;
}
