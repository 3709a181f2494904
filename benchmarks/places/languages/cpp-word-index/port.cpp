#include <algorithm>
#include <iostream>
#include <map>
#include <sstream>
#include <string>
#include <vector>

const std::string kText =
    "the river ran past the mill and the mill wheel turned while the miller "
    "sang and the river ran on past the bridge and under the old stone wall";

long long fingerprint(const std::string& word) {
    long long value = 7;
    for (char ch : word) {
        value = (value * 131 + ch) % 1000000007;
    }
    return value;
}

int main() {
    std::map<std::string, std::vector<int>> places;
    std::istringstream input(kText);
    int position = 0;
    for (std::string word; input >> word; ++position) {
        places[word].push_back(position);
    }

    std::vector<std::string> ranked;
    for (const auto& entry : places) ranked.push_back(entry.first);
    std::stable_sort(ranked.begin(), ranked.end(), [&](const auto& a, const auto& b) {
        return places.at(a).size() > places.at(b).size();
    });
    int widest = 0;
    long long checksum = 0;
    for (const auto& word : ranked) {
        const auto& spots = places.at(word);
        for (std::size_t i = 1; i < spots.size(); ++i) {
            widest = std::max(widest, spots[i] - spots[i - 1]);
        }
        checksum += fingerprint(word) % 997 * spots.size();
    }
    for (int i = 0; i < 4; ++i) {
        std::cout << "count_" << ranked[i] << ' ' << places[ranked[i]].size() << '\n';
    }
    std::cout << "distinct " << places.size() << '\n';
    std::cout << "widest_gap " << widest << '\n';
    std::cout << "checksum " << checksum << '\n';
}
