// Link budgets of point-to-point microwave hops.
#include <cmath>
#include <cstdio>
#include <initializer_list>

namespace radio {

constexpr double kTxPowerDbm = 21.0;
constexpr double kBandwidthHz = 28e6;
constexpr double kRainMmPerHour = 32.0;
constexpr double kBoltzmann = 1.380649e-23;

inline double ToDb(double ratio) { return 10.0 * std::log10(ratio); }
inline double FromDb(double db) { return std::pow(10.0, db / 10.0); }
constexpr double Square(double x) { return x * x; }

struct Stage {
  double figure_db, gain_db;
};

struct Hop {
  const char* name;
  double length_km, freq_ghz, dish_m;
  double tx_mast_m, rx_mast_m;
  double obstacle_km, obstacle_m;
  double heading_deg, bearing_deg;

  double Wavelength() const { return 0.299792458 / freq_ghz; }

  double PointingError() const {
    return std::remainder(bearing_deg - heading_deg, 360.0);
  }

  double DishGain(double off_axis_deg) const {
    const double beamwidth = 70.0 * Wavelength() / dish_m;
    const double boresight = ToDb(0.55 * Square(M_PI * dish_m / Wavelength()));
    return boresight - 12.0 * Square(off_axis_deg / beamwidth);
  }

  double FreeSpaceLoss() const {
    return 2.0 * ToDb(4.0 * M_PI * length_km * 1000.0 / Wavelength());
  }

  double DiffractionLoss() const {
    const double d1 = obstacle_km;
    const double d2 = length_km - d1;
    const double bulge = d1 * d2 / (12.74 * 4.0 / 3.0);
    const double ray = tx_mast_m + (rx_mast_m - tx_mast_m) * d1 / length_km;
    const double scale = std::sqrt(2.0 * length_km / (Wavelength() * d1 * d2 * 1000.0));
    const double nu = (obstacle_m + bulge - ray) * scale;
    if (nu <= -0.78) return 0.0;
    return 6.9 + 20.0 * std::log10(std::hypot(nu - 0.1, 1.0) + nu - 0.1);
  }

  double RainLoss() const {
    const double k = 4.21e-5 * std::pow(freq_ghz, 2.42);
    const double alpha = 1.41 * std::pow(freq_ghz, -0.0779);
    const double cell_km = 35.0 * std::exp(-0.015 * kRainMmPerHour);
    const double effective_km = length_km / (1.0 + length_km / cell_km);
    return k * std::pow(kRainMmPerHour, alpha) * effective_km;
  }
};

double NoiseFloorDbm(std::initializer_list<Stage> chain) {
  double factor = 1.0;
  double gain = 1.0;
  for (const Stage& stage : chain) {
    factor += (FromDb(stage.figure_db) - 1.0) / gain;
    gain *= FromDb(stage.gain_db);
  }
  return ToDb(kBoltzmann * 290.0 * kBandwidthHz * factor) + 30.0;
}

double CapacityMbps(double snr_db) {
  return kBandwidthHz * std::log2(1.0 + FromDb(snr_db)) / 1e6;
}

}  // namespace radio

int main() {
  const radio::Hop hops[] = {
      {"ridge", 18.5, 7.5, 1.2, 42.0, 55.0, 7.0, 39.0, 359.6, 0.3},
      {"harbour", 6.2, 23.0, 0.6, 25.0, 31.0, 2.5, 12.0, 121.4, 121.0},
      {"valley", 31.0, 11.2, 1.8, 68.0, 47.0, 19.0, 44.0, 0.2, 359.9},
  };
  const double noise = radio::NoiseFloorDbm({{1.2, -1.2}, {1.8, 16.0}, {8.5, -6.0}, {4.0, 30.0}});
  std::printf("noise floor %.11g\n", noise);

  for (const auto& hop : hops) {
    const double loss = hop.FreeSpaceLoss() + hop.DiffractionLoss();
    const double gain = hop.DishGain(hop.PointingError()) + hop.DishGain(0.0);
    const double clear_snr = radio::kTxPowerDbm + gain - loss - noise;
    const double rain_snr = clear_snr - hop.RainLoss();
    std::printf("%s path loss %.11g\n", hop.name, loss);
    std::printf("%s clear snr %.11g\n", hop.name, clear_snr);
    std::printf("%s rain snr %.11g\n", hop.name, rain_snr);
    std::printf("%s rain capacity %.11g\n", hop.name, radio::CapacityMbps(rain_snr));
  }
  return 0;
}
