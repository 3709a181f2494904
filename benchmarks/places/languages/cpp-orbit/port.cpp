#include <algorithm>
#include <cmath>
#include <cstdio>
#include <numeric>
#include <utility>
#include <vector>

struct Body {
    double x, y, vx, vy;

    double radius() const { return std::hypot(x, y); }
};

std::pair<double, double> acceleration(const Body& body, double mu) {
    const double factor = -mu / std::pow(body.radius(), 3);
    return {factor * body.x, factor * body.y};
}

double energy(const Body& body, double mu) {
    return 0.5 * (body.vx * body.vx + body.vy * body.vy) - mu / body.radius();
}

int main() {
    constexpr double mu = 1.3;
    constexpr int steps = 80, duration = 6;
    const double dt = static_cast<double>(duration) / steps;
    Body body{1.2, 0.1, -0.15, 0.9};
    const double start = energy(body, mu);
    std::vector<double> radii;
    for (int i = 0; i < steps; ++i) {
        const auto [ax, ay] = acceleration(body, mu);
        body.x += body.vx * dt + 0.5 * ax * dt * dt;
        body.y += body.vy * dt + 0.5 * ay * dt * dt;
        const auto [bx, by] = acceleration(body, mu);
        body.vx += 0.5 * (ax + bx) * dt;
        body.vy += 0.5 * (ay + by) * dt;
        radii.push_back(body.radius());
    }
    const auto [near, far] = std::minmax_element(radii.begin(), radii.end());
    const double total = std::accumulate(radii.begin(), radii.end(), 0.0);
    std::printf("x %.9f\n", body.x);
    std::printf("y %.9f\n", body.y);
    std::printf("drift %.9f\n", energy(body, mu) - start);
    std::printf("eccentricity %.9f\n", (*far - *near) / (*far + *near));
    std::printf("mean_radius %.9f\n", total / radii.size());
}
