// Reverberation times of a hall, and a Schroeder reverb tuned to them.
#include <algorithm>
#include <array>
#include <cmath>
#include <iomanip>
#include <iostream>
#include <numeric>
#include <vector>

using Signal = std::vector<double>;

constexpr int sample_rate = 4000;
constexpr double hall_volume = 1450.0;
constexpr std::array<int, 3> band_hz{250, 1000, 4000};
constexpr std::array<double, 3> air_loss{0.0001, 0.0011, 0.0066};

struct Surface {
    double area;
    std::array<double, 3> absorption;
};

constexpr Surface surfaces[] = {
    {210.0, {0.11, 0.07, 0.07}},
    {210.0, {0.35, 0.62, 0.55}},
    {340.0, {0.03, 0.04, 0.07}},
    {65.0, {0.31, 0.72, 0.65}},
};

static double eyring_time(std::size_t band) {
    double area = 0.0, absorbed = 0.0;
    for (const auto& s : surfaces) {
        area += s.area;
        absorbed += s.area * s.absorption[band];
    }
    const double walls = -area * std::log(1.0 - absorbed / area);
    return 0.161 * hall_volume / (walls + 4.0 * air_loss[band] * hall_volume);
}

class DelayLine {
public:
    explicit DelayLine(double ms) : cells_(std::lround(ms * sample_rate / 1000.0)) {}
    double length() const { return static_cast<double>(cells_.size()); }
    double read() const { return cells_[head_]; }
    void write(double value) {
        cells_[head_] = value;
        head_ = (head_ + 1) % cells_.size();
    }

private:
    Signal cells_;
    std::size_t head_ = 0;
};

class Comb {
public:
    Comb(double ms, double rt60, double damping) : line_(ms), damping_(damping) {
        feedback_ = std::pow(10.0, -3.0 * line_.length() / (rt60 * sample_rate));
    }
    double operator()(double in) {
        const double delayed = line_.read();
        lowpass_ = delayed * (1.0 - damping_) + lowpass_ * damping_;
        line_.write(in + feedback_ * lowpass_);
        return delayed;
    }

private:
    DelayLine line_;
    double damping_, feedback_ = 0.0, lowpass_ = 0.0;
};

static void diffuse(Signal& signal, double ms, double gain) {
    DelayLine line(ms);
    for (double& sample : signal) {
        const double out = line.read() - gain * sample;
        line.write(sample + gain * out);
        sample = out;
    }
}

static Signal impulse_response(double rt60, double damping) {
    Signal wet(3000);
    for (double ms : {29.7, 37.1, 41.1, 43.7}) {
        Comb comb(ms, rt60, damping);
        for (std::size_t n = 0; n < wet.size(); ++n)
            wet[n] += comb(n == 0 ? 1.0 : 0.0) / 4.0;
    }
    diffuse(wet, 5.0, 0.7);
    diffuse(wet, 1.7, 0.62);
    return wet;
}

int main() {
    std::cout << std::setprecision(11);
    for (std::size_t band = 0; band < band_hz.size(); ++band) {
        const auto report = [band](const char* label, double value) {
            std::cout << band_hz[band] << "Hz " << label << ' ' << value << '\n';
        };
        const double rt60 = eyring_time(band);
        const Signal wet = impulse_response(rt60, 0.1 + 0.15 * band);

        Signal energy(wet.size());
        std::transform(wet.begin(), wet.end(), energy.begin(), [](double x) { return x * x; });
        const auto split = energy.begin() + sample_rate * 80 / 1000;
        const double total = std::accumulate(energy.begin(), energy.end(), 0.0);
        const double early = std::accumulate(energy.begin(), split, 0.0);
        double moment = 0.0, peak = 0.0;
        for (std::size_t n = 0; n < wet.size(); ++n) {
            moment += n * energy[n];
            peak = std::max(peak, std::abs(wet[n]));
        }

        report("rt60", rt60);
        report("energy", total);
        report("clarity", 10.0 * std::log10(early / (total - early)));
        report("centre", moment / total / sample_rate);
        report("peak", peak);
    }
}
