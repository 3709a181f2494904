// Tissue signals under common MRI pulse sequences.
#include <algorithm>
#include <array>
#include <cmath>
#include <cstdio>
#include <numeric>
#include <vector>

struct Tissue {
    const char* name;
    double density, t1, t2;

    double e1(double t) const { return std::exp(-t / t1); }
    double e2(double t) const { return std::exp(-t / t2); }
};

constexpr Tissue white{"white", 0.69, 790.0, 72.0};
constexpr Tissue grey{"grey", 0.82, 1270.0, 96.0};
constexpr Tissue fluid{"fluid", 1.0, 4100.0, 1900.0};
constexpr Tissue fat{"fat", 0.93, 340.0, 58.0};
constexpr double t2_prime = 140.0;

static double spin_echo(const Tissue& t, int tr, int te)
{
    const double recovery = 1 - 2 * t.e1(tr - te / 2.0) + t.e1(tr);
    return t.density * recovery * t.e2(te);
}

static double inversion_recovery(const Tissue& t, int tr, double ti, int te)
{
    const double mz = 1 - 2 * t.e1(ti) + t.e1(tr);
    return t.density * std::fabs(mz) * t.e2(te);
}

static double spoiled_gradient(const Tissue& t, int tr, int te, int flip)
{
    const double alpha = flip * M_PI / 180;
    const double relaxed = t.e1(tr);
    const double steady = (1 - relaxed) / (1 - relaxed * std::cos(alpha));
    const double decay = std::exp(-te * (1 / t.t2 + 1 / t2_prime));
    return t.density * std::sin(alpha) * steady * decay;
}

static double null_time(const Tissue& t, int tr)
{
    return t.t1 * std::log(2 / (1 + t.e1(tr)));
}

static double ernst_angle(const Tissue& t, int tr)
{
    return std::acos(t.e1(tr)) * 180 / M_PI;
}

int main()
{
    const double ti = null_time(fluid, 9000);
    std::printf("fluid null time: %.12g\n", ti);

    for (const Tissue& t : std::array{white, grey, fluid, fat}) {
        std::printf("%s short echo: %.12g\n", t.name, spin_echo(t, 550, 15));
        std::printf("%s long echo: %.12g\n", t.name, spin_echo(t, 4200, 95));
        std::printf("%s inversion: %.12g\n", t.name, inversion_recovery(t, 5000, 220, 40));
        std::printf("%s ernst angle: %.12g\n", t.name, ernst_angle(t, 25));
    }

    const auto contrast = [](int flip) {
        return spoiled_gradient(white, 25, 4, flip) - spoiled_gradient(grey, 25, 4, flip);
    };
    std::vector<int> flips(59);
    std::iota(flips.begin(), flips.end(), 2);
    const int best = *std::max_element(flips.begin(), flips.end(),
                                       [&](int a, int b) { return contrast(a) < contrast(b); });
    std::printf("best flip: %d\n", best);
    std::printf("best contrast: %.12g\n", contrast(best));
    std::printf("grey with fluid nulled: %.12g\n", inversion_recovery(grey, 9000, ti, 110));
}
