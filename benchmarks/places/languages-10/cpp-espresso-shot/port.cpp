// Flow and extraction in a layered espresso puck.
#include <algorithm>
#include <array>
#include <cmath>
#include <cstdio>
#include <vector>

constexpr int layer_count = 6;
constexpr double dt = 0.1;  // seconds
constexpr double basket_area = M_PI * 0.029 * 0.029;

struct recipe {
    const char* name;
    double dose;
    int grind_um;
    double fines, bar, celsius, target;
};

static double viscosity(double celsius)
{
    return 2.414e-5 * std::pow(10.0, 247.8 / (celsius + 133.15));
}

class puck {
public:
    explicit puck(const recipe& r) : r_(r), pore_(0.6 * r.dose / layer_count)
    {
        layers_.fill({0.29 * r.dose / layer_count, 0.0});
        const double fineness = 300.0 / r.grind_um;
        release_ = 0.11 * fineness * std::exp(0.022 * (r.celsius - 93));
    }

    // Grams a second through the bed at time t.
    double flow(double t) const
    {
        const double depth = r_.dose * 1e-3 / (480 * basket_area);
        const double porosity = 0.062 + 0.03 * std::exp(-t / 5);
        const double pascals = 1e5 * std::min(r_.bar, 1.5 + 1.25 * t);
        return 965e3 * permeability(porosity) * basket_area * pascals / (viscosity(r_.celsius) * depth);
    }

    // Pushes water through and returns the concentration that leaves the bottom.
    double rinse(double water)
    {
        double incoming = 0.0;
        for (auto& [solids, liquor] : layers_) {
            const double freed = release_ * solids * std::max(0.0, 1 - liquor / 0.22) * dt;
            solids -= freed;
            liquor = (liquor * pore_ + freed + incoming * water) / (pore_ + water);
            incoming = liquor;
        }
        return incoming;
    }

    double unevenness() const { return layers_.back().solids / layers_.front().solids; }

private:
    struct layer { double solids, liquor; };

    double permeability(double porosity) const
    {
        const double sauter = 1e-6 / (r_.fines / 12 + (1 - r_.fines) / r_.grind_um);
        return sauter * sauter * std::pow(porosity, 3) / (180 * std::pow(1 - porosity, 2));
    }

    recipe r_;
    double pore_, release_;
    std::array<layer, layer_count> layers_;
};

static void pull_shot(const recipe& r)
{
    puck bed(r);
    std::vector<double> flows;
    double drink = 0.0, dissolved = 0.0;

    while (drink < r.target && flows.size() < 900) {
        flows.push_back(bed.flow(flows.size() * dt));
        const double water = flows.back() * dt;
        dissolved += bed.rinse(water) * water;
        drink += water;
    }

    const double peak = *std::max_element(flows.begin(), flows.end());
    std::printf("%s seconds %.11g\n", r.name, flows.size() * dt);
    std::printf("%s strength %.11g\n", r.name, 100 * dissolved / drink);
    std::printf("%s yield %.11g\n", r.name, 100 * dissolved / r.dose);
    std::printf("%s peak_flow %.11g\n", r.name, peak);
    std::printf("%s unevenness %.11g\n", r.name, bed.unevenness());
}

int main()
{
    constexpr recipe menu[] = {
        {"ristretto", 18.0, 240, 0.24, 9.0, 92.0, 24.0},
        {"normale", 18.5, 280, 0.20, 9.0, 93.5, 38.0},
        {"lungo", 16.0, 330, 0.16, 6.5, 95.0, 60.0},
    };
    for (const auto& r : menu)
        pull_shot(r);
}
