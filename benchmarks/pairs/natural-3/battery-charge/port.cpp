#include <algorithm>
#include <cmath>
#include <cstdio>
#include <fstream>
#include <string>

namespace {

constexpr double kStepS = 15;
constexpr double kCapacityAh = 2.9;
constexpr double kRSeries = 0.045;
constexpr double kRPolar = 0.02;
constexpr double kTauS = 80;
constexpr double kProcessVar = 2e-7;
constexpr double kSensorVar = 1e-4;
constexpr double kStepHours = kStepS / 3600;

double openCircuit(double soc) {
    return 3.4 + 0.55 * soc + 0.23 * soc * soc * soc - 0.4 * std::exp(-14 * soc);
}

double openCircuitSlope(double soc) { return 0.55 + 0.69 * soc * soc + 5.6 * std::exp(-14 * soc); }

class FuelGauge {
public:
    void predict(double amps) {
        const double efficiency = amps >= 0 ? 1.0 : 0.97;
        soc_ -= efficiency * amps * kStepHours / kCapacityAh;
        polar_ = relax_ * polar_ + kRPolar * (1 - relax_) * amps;
        variance_ += kProcessVar;
    }

    // Returns the normalised squared innovation.
    double correct(double amps, double volts) {
        const double innovation = volts - (openCircuit(soc_) - polar_ - kRSeries * amps);
        const double slope = openCircuitSlope(soc_);
        const double spread = slope * slope * variance_ + kSensorVar;
        const double gain = variance_ * slope / spread;
        soc_ = std::clamp(soc_ + gain * innovation, 0.0, 1.0);
        variance_ *= 1 - gain * slope;
        return innovation * innovation / spread;
    }

    double soc() const { return soc_; }
    double sigma() const { return std::sqrt(variance_); }

private:
    const double relax_ = std::exp(-kStepS / kTauS);
    double soc_ = 0.7;
    double variance_ = 0.04;
    double polar_ = 0;
};

}  // namespace

int main() {
    std::ifstream in("cell.csv");
    std::string header;
    if (!std::getline(in, header)) {
        std::fputs("cannot read cell.csv\n", stderr);
        return 1;
    }

    FuelGauge gauge;
    double surprise = 0, energyWh = 0, totalAmps = 0;
    int count = 0, milliamps, millivolts;
    char comma;
    while (in >> milliamps >> comma >> millivolts) {
        const double amps = milliamps / 1000.0;
        const double volts = millivolts / 1000.0;
        gauge.predict(amps);
        surprise += gauge.correct(amps, volts);
        energyWh += amps * volts * kStepHours;
        totalAmps += amps;
        if (++count % 20 == 0) {
            std::printf("soc_%d %.17g\n", count, gauge.soc());
            std::printf("sigma_%d %.17g\n", count, gauge.sigma());
        }
    }
    std::printf("mean_nis %.17g\n", surprise / count);
    std::printf("energy_wh %.17g\n", energyWh);
    std::printf("minutes_left %.17g\n", 60 * gauge.soc() * kCapacityAh / (totalAmps / count));
}
