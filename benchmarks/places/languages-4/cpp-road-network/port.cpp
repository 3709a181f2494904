#include <algorithm>
#include <cstdio>
#include <numeric>
#include <queue>
#include <tuple>
#include <vector>

struct Road { int a, b, km; };
struct Routes { std::vector<int> distance, hops; };

constexpr int kTowns = 9;
const std::vector<Road> kRoads = {
    {0, 1, 4},  {0, 7, 9},  {1, 2, 8},  {1, 7, 11}, {2, 3, 7}, {2, 8, 2}, {2, 5, 5},
    {3, 4, 10}, {3, 5, 14}, {4, 5, 12}, {5, 6, 3},  {6, 7, 1}, {6, 8, 6}, {7, 8, 13}};

Routes shortest(int source) {
    std::vector<std::pair<int, int>> neighbours[kTowns];
    for (const auto& [a, b, km] : kRoads) {
        neighbours[a].emplace_back(b, km);
        neighbours[b].emplace_back(a, km);
    }
    Routes routes{std::vector<int>(kTowns, -1), std::vector<int>(kTowns)};
    using Entry = std::tuple<int, int, int>;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> heap;
    heap.emplace(0, 0, source);
    while (!heap.empty()) {
        auto [km, count, town] = heap.top();
        heap.pop();
        if (routes.distance[town] >= 0) continue;
        routes.distance[town] = km;
        routes.hops[town] = count;
        for (auto [other, length] : neighbours[town])
            heap.emplace(km + length, count + 1, other);
    }
    return routes;
}

int spanningLength(std::vector<Road> roads) {
    std::sort(roads.begin(), roads.end(), [](const Road& l, const Road& r) { return l.km < r.km; });
    std::vector<int> group(kTowns);
    std::iota(group.begin(), group.end(), 0);
    int total = 0;
    for (const Road& road : roads) {
        const int from = group[road.a], to = group[road.b];
        if (from == to) continue;
        std::replace(group.begin(), group.end(), from, to);
        total += road.km;
    }
    return total;
}

int main() {
    for (int town = 0; town < kTowns; ++town) {
        const auto [distance, hops] = shortest(town);
        const double total = std::accumulate(distance.begin(), distance.end(), 0.0);
        std::printf("farthest_%d: %d\n", town, *std::max_element(distance.begin(), distance.end()));
        std::printf("hops_%d: %d\n", town, std::accumulate(hops.begin(), hops.end(), 0));
        std::printf("closeness_%d: %.17g\n", town, (kTowns - 1) / total);
    }
    std::printf("spanning_length: %d\n", spanningLength(kRoads));
}
