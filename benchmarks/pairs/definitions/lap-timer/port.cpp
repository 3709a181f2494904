#include <algorithm>
#include <cstdio>
#include <fstream>
#include <string>
#include <vector>

constexpr double kTrackKm = 4.657;

struct Crossing {
    float stamp;
    double fuel;
};

int main() {
    std::ifstream in("data.csv");
    std::string header;
    std::getline(in, header);
    std::vector<Crossing> crossings;
    Crossing c;
    for (char comma; in >> c.stamp >> comma >> c.fuel;) crossings.push_back(c);

    std::vector<double> laps;
    for (size_t i = 1; i < crossings.size(); i++) laps.push_back(crossings[i].stamp - crossings[i - 1].stamp);
    const double best = *std::min_element(laps.begin(), laps.end());
    for (size_t n = 0; n < laps.size(); n++)
        std::printf("lap %zu: %.4f s  gap %.4f  %.3f km/h  %.2f l\n", n + 1, laps[n], laps[n] - best,
                    kTrackKm * 3600 / laps[n], crossings[n].fuel - crossings[n + 1].fuel);
    std::printf("stint: %.4f s\n", crossings.back().stamp - crossings.front().stamp);
}
