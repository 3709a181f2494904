// Speed of a racing shell through the stroke cycle, with the crew sliding.
#include <algorithm>
#include <array>
#include <cmath>
#include <iostream>
#include <numeric>
#include <string>

constexpr double pi = 3.14159265358979323846;
constexpr double radians(double degrees) { return degrees * pi / 180.0; }

constexpr double catch_angle = radians(-58.0);
constexpr double finish_angle = radians(34.0);
constexpr double slide_length = 0.62;
constexpr int steps = 200;

struct Crew {
    std::string name;
    int seats;
    double body_mass, hull_mass, drag;
    int rate;
    double peak_force;
};

class Stroke {
public:
    explicit Stroke(int rate)
        : period_(60.0 / rate),
          drive_(std::min(0.5, 0.19 + 0.0082 * rate)) {}

    double period() const { return period_; }

    double thrust(double phase, double peak) const {
        if (phase >= drive_) return 0.0;
        const double u = phase / drive_;
        const double swept = (1 - std::cos(pi * u)) / 2;
        const double angle = catch_angle + (finish_angle - catch_angle) * swept;
        return 0.62 * peak * std::sin(pi * std::pow(u, 0.8)) * std::cos(angle);
    }

    double seat_speed(double phase) const {
        if (phase < drive_) return slide(phase, drive_);
        return -slide(phase - drive_, 1 - drive_);
    }

private:
    double slide(double elapsed, double span) const {
        return slide_length * pi / (2 * span * period_) * std::sin(pi * elapsed / span);
    }

    double period_, drive_;
};

std::array<double, steps> settled_cycle(const Crew& crew) {
    const Stroke stroke(crew.rate);
    const double dt = stroke.period() / steps;
    const double crew_mass = crew.seats * crew.body_mass;
    const double total_mass = crew_mass + crew.hull_mass;
    std::array<double, steps> speeds{};
    double centre_speed = 3.0;
    for (int cycle = 0; cycle < 25; ++cycle) {
        for (int k = 0; k < steps; ++k) {
            const double phase = (k + 0.5) / steps;
            const double boat = centre_speed - 0.78 * crew_mass / total_mass * stroke.seat_speed(phase);
            const double resistance = crew.drag * boat * std::abs(boat);
            const double push = crew.seats * stroke.thrust(phase, crew.peak_force) - resistance;
            centre_speed += dt * push / total_mass;
            speeds[k] = boat;
        }
    }
    return speeds;
}

int main() {
    const Crew fleet[] = {
        {"single", 1, 88.0, 14.0, 3.3, 33, 610.0},
        {"pair", 2, 91.0, 27.0, 5.4, 35, 560.0},
        {"four", 4, 93.0, 50.0, 8.6, 37, 545.0},
        {"eight", 8, 94.0, 151.0, 14.2, 39, 530.0},
    };
    std::cout.precision(10);
    for (const Crew& crew : fleet) {
        const auto speeds = settled_cycle(crew);
        const double mean = std::accumulate(speeds.begin(), speeds.end(), 0.0) / steps;
        double power = 0.0;
        for (double v : speeds) power += crew.drag * v * v * v / steps;
        const auto [slowest, fastest] = std::minmax_element(speeds.begin(), speeds.end());
        std::cout << crew.name << " split_500m " << 500 / mean << '\n'
                  << crew.name << " speed_swing " << *fastest - *slowest << '\n'
                  << crew.name << " watts_per_seat " << power / crew.seats << '\n'
                  << crew.name << " surge_loss " << 1 - crew.drag * std::pow(mean, 3) / power << '\n';
    }
}
