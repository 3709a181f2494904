// Linear-scan register allocation for a straight-line block.
#include <algorithm>
#include <deque>
#include <iostream>
#include <map>
#include <numeric>
#include <sstream>
#include <string>
#include <unordered_map>
#include <vector>

static const char* const kCode =
    "n; base; k n; addr base k; x addr; y addr n; sq x x; t sq y; u t k; lim n base;"
    "w u lim x; v w y; acc v sq; z acc t; q z lim; r q base u; out r acc n";

struct Interval {
    std::string name;
    int start, end, uses;

    int spillScore() const { return end - 2 * uses; }
};

struct Allocation {
    std::map<std::string, int> placed;
    std::vector<Interval> spilled;
};

static std::vector<Interval> liveIntervals(const std::string& code) {
    std::vector<Interval> intervals;
    std::unordered_map<std::string, int> definedAt;
    std::istringstream statements(code);
    int position = 0;
    for (std::string text; std::getline(statements, text, ';'); ++position) {
        std::istringstream words(text);
        std::string target;
        words >> target;
        definedAt[target] = position;
        intervals.push_back({target, position, position, 0});
        for (std::string source; words >> source;) {
            auto& used = intervals[definedAt.at(source)];
            used.end = position;
            ++used.uses;
        }
    }
    return intervals;
}

static std::vector<int> pressure(const std::vector<Interval>& intervals) {
    std::vector<int> live(intervals.size());
    for (const auto& iv : intervals)
        for (int p = iv.start; p < iv.end; ++p) ++live[p];
    return live;
}

static Allocation allocate(const std::vector<Interval>& intervals, int count) {
    Allocation result;
    std::deque<int> pool(count);
    std::iota(pool.begin(), pool.end(), 0);
    std::vector<Interval> active;
    for (const auto& current : intervals) {
        for (auto it = active.begin(); it != active.end();) {
            if (it->end <= current.start) {
                pool.push_back(result.placed.at(it->name));
                it = active.erase(it);
            } else {
                ++it;
            }
        }
        active.push_back(current);
        if (pool.empty()) {
            const auto worst = std::max_element(active.begin(), active.end(),
                [](const Interval& a, const Interval& b) { return a.spillScore() < b.spillScore(); });
            const Interval victim = *worst;
            active.erase(worst);
            result.spilled.push_back(victim);
            if (victim.name == current.name) continue;
            pool.push_back(result.placed.extract(victim.name).mapped());
        }
        result.placed[current.name] = pool.front();
        pool.pop_front();
    }
    return result;
}

int main() {
    const auto intervals = liveIntervals(kCode);
    const auto live = pressure(intervals);
    std::cout << "peak pressure: " << *std::max_element(live.begin(), live.end()) << '\n';
    std::cout << "total pressure: " << std::accumulate(live.begin(), live.end(), 0) << '\n';
    for (int count : {3, 4, 6, 8}) {
        const auto [placed, spilled] = allocate(intervals, count);
        int cycles = 0;
        for (const auto& iv : spilled) cycles += 4 + 3 * iv.uses;
        int layout = 0, rank = 0;
        for (const auto& [name, reg] : placed) layout += ++rank * (reg + 1);
        const auto frame = (8 * spilled.size() + 15) / 16 * 16;
        std::cout << count << " registers spills: " << spilled.size() << '\n'
                  << count << " registers spill cycles: " << cycles << '\n'
                  << count << " registers frame bytes: " << frame << '\n'
                  << count << " registers layout: " << layout << '\n';
    }
}
