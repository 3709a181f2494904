// The chance of a mine under each covered square of a minesweeper position.
#include <algorithm>
#include <cctype>
#include <cmath>
#include <cstdint>
#include <iomanip>
#include <iostream>
#include <map>
#include <set>
#include <string>
#include <vector>

using Cell = std::pair<int, int>;
using Layout = std::map<Cell, bool>;

struct Clue {
    int wanted;
    std::vector<Cell> cells;

    bool Allows(const Layout& layout) const {
        int placed = 0, undecided = 0;
        for (const Cell& cell : cells) {
            if (auto it = layout.find(cell); it != layout.end())
                placed += it->second;
            else
                ++undecided;
        }
        return placed <= wanted && wanted <= placed + undecided;
    }
};

const std::vector<std::string> kBoard = {"01?????", "01?????", "1223???", "???2???", "???????", "???????"};
const int kRows = kBoard.size(), kCols = kBoard.front().size();
constexpr int kMines = 9;

std::vector<Cell> CoveredAround(int row, int col) {
    std::vector<Cell> cells;
    for (int r = std::max(row - 1, 0); r < std::min(row + 2, kRows); ++r)
        for (int c = std::max(col - 1, 0); c < std::min(col + 2, kCols); ++c)
            if (kBoard[r][c] == '?') cells.emplace_back(r, c);
    return cells;
}

void Search(const std::vector<Clue>& clues, const std::set<Cell>& frontier, Layout& partial,
            std::vector<Layout>& found) {
    if (partial.size() == frontier.size()) {
        found.push_back(partial);
        return;
    }
    const Cell cell = *std::next(frontier.begin(), partial.size());
    const auto satisfied = [&](const Clue& clue) { return clue.Allows(partial); };
    for (bool mine : {false, true}) {
        partial[cell] = mine;
        if (std::all_of(clues.begin(), clues.end(), satisfied)) Search(clues, frontier, partial, found);
    }
    partial.erase(cell);
}

std::int64_t Choose(int n, int k) {
    if (k < 0 || k > n) return 0;
    std::int64_t result = 1;
    for (int i = 1; i <= k; ++i) result = result * (n - k + i) / i;
    return result;
}

double Entropy(double p) {
    double bits = 0;
    for (double q : {p, 1 - p})
        if (q > 0) bits -= q * std::log2(q);
    return bits;
}

int main() {
    std::vector<Clue> clues;
    std::set<Cell> frontier;
    int covered = 0;
    for (int r = 0; r < kRows; ++r) {
        for (int c = 0; c < kCols; ++c) {
            const unsigned char ch = kBoard[r][c];
            if (std::isdigit(ch)) {
                clues.push_back({ch - '0', CoveredAround(r, c)});
                frontier.insert(clues.back().cells.begin(), clues.back().cells.end());
            } else {
                ++covered;
            }
        }
    }
    const int interior = covered - frontier.size();

    std::vector<Layout> found;
    Layout scratch;
    Search(clues, frontier, scratch, found);

    std::int64_t total = 0, hidden = 0;
    std::map<Cell, std::int64_t> hits;
    for (const Layout& layout : found) {
        const int used = std::count_if(layout.begin(), layout.end(), [](const auto& e) { return e.second; });
        const int left = kMines - used;
        const std::int64_t weight = Choose(interior, left);
        total += weight;
        hidden += weight * left;
        for (const auto& [cell, mine] : layout) hits[cell] += mine ? weight : 0;
    }

    std::cout << std::setprecision(12) << "layouts " << found.size() << "\nboards " << total << '\n';
    double bits = 0;
    for (const auto& [cell, count] : hits) {
        const double chance = static_cast<double>(count) / total;
        bits += Entropy(chance);
        std::cout << "square_" << static_cast<char>('a' + cell.second) << cell.first + 1 << ' ' << chance << '\n';
    }
    std::cout << "interior " << static_cast<double>(hidden) / total / interior << '\n';
    std::cout << "frontier_bits " << bits << '\n';
}
