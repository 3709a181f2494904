// Countercurrent multiplication in the loop of Henle, and the urine it concentrates.
#include <cmath>
#include <cstdio>
#include <deque>

namespace kidney {

constexpr double kPlasma = 290.0;
constexpr int kLevels = 8;

struct Condition {
    const char* name;
    double gradient;
    double permeability;
    double washout;
};

struct Urine {
    double flow;
    double osmolality;
};

struct Loop {
    std::deque<double> descending = std::deque<double>(kLevels, kPlasma);
    std::deque<double> ascending = std::deque<double>(kLevels, kPlasma);

    void advance() {
        ascending.pop_front();
        ascending.push_back(descending.back());
        descending.pop_back();
        descending.push_front(kPlasma);
    }

    void pump(double gradient) {
        for (int i = 0; i < kLevels; ++i) {
            const double centre = (descending[i] + ascending[i]) / 2;
            const double effect = gradient * centre / (centre + 70.0);
            descending[i] = centre + effect / 2;
            ascending[i] = centre - effect / 2;
        }
    }

    void washOut(double rate) {
        int level = 0;
        for (auto& osm : descending) {
            ++level;
            osm -= rate * (osm - kPlasma) * level / kLevels;
        }
    }
};

Loop multiply(const Condition& c) {
    Loop loop;
    for (int pass = 0; pass < 60; ++pass) {
        loop.advance();
        loop.pump(c.gradient);
        loop.washOut(c.washout);
    }
    return loop;
}

Urine collect(const Loop& loop, double permeability) {
    Urine urine{9.0, loop.ascending.front()};
    for (int depth = 0; depth < kLevels; ++depth) {
        const double approach = -std::expm1(-permeability * (1 + 0.15 * depth));
        const double leaving = urine.osmolality + approach * (loop.descending[depth] - urine.osmolality);
        urine.flow *= 0.96 * urine.osmolality / leaving;
        urine.osmolality = leaving;
    }
    return urine;
}

void report(const Condition& c) {
    const Loop loop = multiply(c);
    const auto [flow, osm] = collect(loop, c.permeability);
    const double clearance = flow * osm / kPlasma;
    const auto show = [&c](const char* what, double v) { std::printf("%s %s %.10g\n", c.name, what, v); };
    show("papilla_osm", loop.descending.back());
    show("distal_osm", loop.ascending.front());
    show("urine_osm", osm);
    show("litres_per_day", flow * 1440 / 1000);
    show("free_water", flow - clearance);
}

}  // namespace kidney

int main() {
    constexpr kidney::Condition conditions[] = {
        {"thirst", 200.0, 0.55, 0.01},
        {"water_load", 180.0, 0.03, 0.05},
        {"loop_diuretic", 45.0, 0.4, 0.02},
    };
    for (const auto& c : conditions) kidney::report(c);
}
