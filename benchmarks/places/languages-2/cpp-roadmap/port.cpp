#include <algorithm>
#include <cstdio>
#include <functional>
#include <numeric>
#include <queue>
#include <utility>
#include <vector>

struct Road {
    int from, to, length;
};

using Entry = std::pair<int, int>;
using Graph = std::vector<std::vector<Entry>>;

constexpr int kTowns = 9;
constexpr int kUnseen = -1;

class DisjointSets {
    std::vector<int> parent_;

public:
    explicit DisjointSets(int n) : parent_(n) { std::iota(parent_.begin(), parent_.end(), 0); }

    int find(int v) { return parent_[v] == v ? v : parent_[v] = find(parent_[v]); }

    bool unite(int a, int b) {
        const int ra = find(a), rb = find(b);
        if (ra == rb) return false;
        parent_[ra] = rb;
        return true;
    }
};

std::vector<int> shortestPaths(const Graph& graph, int source) {
    std::vector<int> dist(graph.size(), kUnseen);
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> frontier;
    frontier.emplace(0, source);
    while (!frontier.empty()) {
        const auto [cost, town] = frontier.top();
        frontier.pop();
        if (dist[town] != kUnseen) continue;
        dist[town] = cost;
        for (const auto& [next, length] : graph[town])
            if (dist[next] == kUnseen) frontier.emplace(cost + length, next);
    }
    return dist;
}

std::vector<int> spanningTree(std::vector<Road> roads) {
    std::sort(roads.begin(), roads.end(),
              [](const Road& a, const Road& b) { return a.length < b.length; });
    DisjointSets sets(kTowns);
    std::vector<int> chosen;
    for (const Road& road : roads)
        if (sets.unite(road.from, road.to)) chosen.push_back(road.length);
    return chosen;
}

int main() {
    const std::vector<Road> roads{
        {0, 1, 7}, {0, 2, 19}, {0, 3, 12}, {1, 2, 9}, {1, 4, 26}, {2, 3, 5}, {2, 4, 14}, {2, 5, 21},
        {3, 5, 30}, {3, 6, 17}, {4, 5, 4}, {4, 7, 23}, {5, 6, 11}, {5, 7, 16}, {6, 8, 28}, {7, 8, 6},
    };
    Graph graph(kTowns);
    for (const auto& [from, to, length] : roads) {
        graph[from].emplace_back(to, length);
        graph[to].emplace_back(from, length);
    }

    std::vector<int> reach;
    for (int town = 0; town < kTowns; ++town) {
        const auto dist = shortestPaths(graph, town);
        reach.push_back(*std::max_element(dist.begin(), dist.end()));
        const double closeness = (kTowns - 1.0) / std::accumulate(dist.begin(), dist.end(), 0);
        const auto nearby = std::count_if(dist.begin(), dist.end(), [](int d) { return d > 0 && d <= 19; });
        std::printf("town %d: reach %d nearby %td closeness %.8f\n", town, reach.back(), nearby, closeness);
    }

    const auto centre = std::min_element(reach.begin(), reach.end()) - reach.begin();
    const auto tree = spanningTree(roads);
    const int treeLength = std::accumulate(tree.begin(), tree.end(), 0);
    std::printf("centre: %td\n", centre);
    std::printf("tree roads: %zu\n", tree.size());
    std::printf("tree length: %d\n", treeLength);
}
