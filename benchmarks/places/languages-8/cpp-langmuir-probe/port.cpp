// Plasma temperature and density from Langmuir probe sweeps in argon.
#include <algorithm>
#include <array>
#include <cmath>
#include <iostream>
#include <numeric>
#include <string_view>

namespace phys {
constexpr double e = 1.602177e-19;
constexpr double m_ion = 39.948 * 1.660539e-27;
constexpr double m_electron = 9.109384e-31;
constexpr double eps0 = 8.854188e-12;
}

using trace = std::array<double, 12>;

constexpr trace bias{-30, -24, -18, -12, -6, -3, 0, 3, 6, 9, 12, 15};
constexpr double probe_area = M_PI * 0.5e-3 * 8e-3;

struct sweep {
    std::string_view name;
    trace milliamps;

    double ion_current() const
    {
        return -std::accumulate(milliamps.begin(), milliamps.begin() + 3, 0.0) / 3;
    }

    double floating_potential() const
    {
        const auto positive = std::find_if(milliamps.begin(), milliamps.end(), [](double c) { return c > 0; });
        const auto i = positive - milliamps.begin();
        const double resistance = (bias[i] - bias[i - 1]) / (milliamps[i] - milliamps[i - 1]);
        return bias[i - 1] - milliamps[i - 1] * resistance;
    }

    double temperature() const
    {
        const double ion = ion_current();
        double slope_sum = 0;
        int count = 0;
        for (std::size_t i = 6; i < 9; ++i, ++count)
            slope_sum += (std::log(milliamps[i] + ion) - std::log(milliamps[i - 1] + ion)) / 3;
        return count / slope_sum;
    }

    double density() const
    {
        const double bohm = std::sqrt(phys::e * temperature() / phys::m_ion);
        return ion_current() / 1000 / (std::exp(-0.5) * phys::e * probe_area * bohm);
    }
};

int main()
{
    const sweep sweeps[] = {
        {"core", {-0.92, -0.89, -0.85, -0.78, -0.41, 0.35, 2.4, 7.9, 22.6, 47.0, 55.2, 58.1}},
        {"middle", {-0.61, -0.58, -0.56, -0.53, -0.42, -0.17, 0.62, 3.1, 11.2, 26.4, 31.0, 32.7}},
        {"edge", {-0.27, -0.26, -0.24, -0.235, -0.22, -0.18, -0.03, 0.61, 3.3, 9.8, 11.9, 12.6}},
    };
    std::cout.precision(12);
    for (const auto& s : sweeps) {
        const auto show = [&s](std::string_view label, double value) {
            std::cout << s.name << ' ' << label << ": " << value << '\n';
        };
        const double te = s.temperature();
        const double n = s.density();
        const double floating = s.floating_potential();
        const double sheath = te / 2 * std::log(phys::m_ion / (2 * M_PI * phys::m_electron));
        const double debye = std::sqrt(phys::eps0 * te / (n * phys::e));
        const double omega = phys::e * std::sqrt(n / (phys::eps0 * phys::m_electron));
        show("floating potential", floating);
        show("temperature", te);
        show("density", n);
        show("plasma potential", floating + sheath);
        show("Debye microns", 1e6 * debye);
        show("plasma GHz", omega / (2e9 * M_PI));
    }
}
