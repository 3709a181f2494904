#include <array>
#include <functional>
#include <iostream>
#include <numeric>
#include <queue>
#include <string>
#include <vector>

constexpr int kTowns = 8, kToll = 2;
using Entry = std::pair<int, int>;

int main() {
    const std::vector<std::array<int, 3>> roads{
        {0, 1, 7}, {0, 2, 9}, {0, 5, 14}, {1, 2, 10}, {1, 3, 15}, {2, 3, 11}, {5, 2, 2},
        {3, 4, 6}, {4, 5, 9}, {4, 6, 4}, {3, 7, 18}, {6, 7, 3}};
    std::vector<std::vector<Entry>> graph(kTowns);
    for (const auto& [a, b, length] : roads) {
        graph[a].emplace_back(b, length);
        graph[b].emplace_back(a, length);
    }

    std::vector<int> best(kTowns, 9999), parent(kTowns, -1);
    best[0] = 0;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<Entry>> queue;
    queue.emplace(0, 0);
    int updates = 0;
    while (!queue.empty()) {
        const auto [cost, town] = queue.top();
        queue.pop();
        if (cost > best[town]) continue;
        for (const auto& [other, length] : graph[town]) {
            const int offer = cost + length + kToll;
            if (offer < best[other]) {
                best[other] = offer;
                parent[other] = town;
                ++updates;
                queue.emplace(offer, other);
            }
        }
    }

    std::string route;
    for (int town = kTowns - 1; town != -1; town = parent[town]) {
        route.insert(route.begin(), static_cast<char>('A' + town));
    }
    std::cout << "route " << route << '\n'
              << "cost " << best.back() << '\n'
              << "total " << std::accumulate(best.begin(), best.end(), 0) << '\n'
              << "updates " << updates << '\n';
}
