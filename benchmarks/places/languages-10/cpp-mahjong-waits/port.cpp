// Which tiles complete a mahjong hand, and how many of them are still to be drawn.
#include <algorithm>
#include <array>
#include <iostream>
#include <map>
#include <string_view>
#include <utility>
#include <vector>

constexpr int tile_kinds = 34;
constexpr int first_honour = 27;
using Counts = std::array<int, tile_kinds>;

Counts parse(std::string_view text) {
    constexpr std::string_view suits = "mpsz";
    Counts counts{};
    std::vector<int> pending;
    for (char ch : text) {
        if (const auto suit = suits.find(ch); suit != suits.npos) {
            for (int rank : pending) ++counts[9 * suit + rank - 1];
            pending.clear();
        } else {
            pending.push_back(ch - '0');
        }
    }
    return counts;
}

Counts adjusted(Counts counts, int tile, int change) {
    counts[tile] += change;
    return counts;
}

bool all_melds(Counts counts) {
    for (int tile = 0; tile < tile_kinds; ++tile) {
        const int runs = counts[tile] % 3;
        if (runs == 0) continue;
        if (tile >= first_honour || tile % 9 > 6) return false;
        for (int next : {tile + 1, tile + 2}) {
            if (counts[next] < runs) return false;
            counts[next] -= runs;
        }
    }
    return true;
}

bool is_complete(const Counts& counts) {
    if (std::count(counts.begin(), counts.end(), 2) == 7) return true;
    for (int tile = 0; tile < tile_kinds; ++tile)
        if (counts[tile] >= 2 && all_melds(adjusted(counts, tile, -2))) return true;
    return false;
}

// Each winning tile, with the copies that are neither held nor discarded.
std::map<int, int> live_waits(const Counts& hand, const Counts& seen) {
    std::map<int, int> live;
    for (int tile = 0; tile < tile_kinds; ++tile)
        if (hand[tile] < 4 && is_complete(adjusted(hand, tile, 1)))
            live[tile] = std::max(0, 4 - hand[tile] - seen[tile]);
    return live;
}

int tile_value(int tile) {
    if (tile >= first_honour) return 8;
    const bool terminal = tile % 9 == 0 || tile % 9 == 8;
    return terminal ? 4 : 2;
}

int main() {
    const std::pair<std::string_view, std::string_view> hands[] = {
        {"gates", "1112345678999m"},    {"sides", "34567p234s789m55z"},
        {"pairs", "1133m5577p2299s4z"}, {"twins", "123m456p789s1166z"},
        {"snake", "2223456s678m999p"},  {"edge", "89m123p345s777z22p"},
    };
    const Counts seen = parse("1459m2588p147s146z");

    struct Row { int waits, points; };
    std::vector<Row> table;
    for (const auto& [name, text] : hands) {
        const auto live = live_waits(parse(text), seen);
        int copies = 0, points = 0;
        for (const auto& [tile, n] : live) {
            copies += n;
            points += n * tile_value(tile);
        }
        const auto fewer = [](const auto& a, const auto& b) { return a.second < b.second; };
        const auto best = std::max_element(live.begin(), live.end(), fewer);
        table.push_back({static_cast<int>(live.size()), points});
        std::cout << name << " waits " << live.size() << '\n'
                  << name << " live " << copies << '\n'
                  << name << " points " << points << '\n'
                  << name << " best_tile " << (best == live.end() ? -1 : best->first) << '\n';
    }

    std::sort(table.begin(), table.end(), [](const Row& a, const Row& b) {
        if (a.waits != b.waits) return a.waits > b.waits;
        return a.points < b.points;
    });
    int place = 0, ranked = 0;
    for (const Row& row : table) ranked += ++place * row.points;
    std::cout << "ranked_points " << ranked << '\n';
}
