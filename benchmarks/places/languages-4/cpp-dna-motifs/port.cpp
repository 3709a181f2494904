#include <algorithm>
#include <iomanip>
#include <iostream>
#include <map>
#include <string>
#include <vector>

char complement(char base) {
    switch (base) {
        case 'A': return 'T';
        case 'C': return 'G';
        case 'G': return 'C';
        default: return 'A';
    }
}

std::string reverseComplement(const std::string& dna) {
    std::string result(dna.rbegin(), dna.rend());
    std::transform(result.begin(), result.end(), result.begin(), complement);
    return result;
}

double meltingPoint(const std::string& dna) {
    auto strong = std::count_if(dna.begin(), dna.end(), [](char c) { return c == 'G' || c == 'C'; });
    return 64.9 + 41 * (strong - 16.4) / dna.size();
}

std::pair<std::string, int> commonest(const std::string& dna, size_t k) {
    std::map<std::string, int> counts;
    for (size_t i = 0; i + k <= dna.size(); ++i) ++counts[dna.substr(i, k)];
    return *std::max_element(counts.begin(), counts.end(),
                             [](const auto& a, const auto& b) { return a.second < b.second; });
}

std::vector<size_t> palindromicSites(const std::string& dna, size_t width) {
    std::vector<size_t> sites;
    for (size_t start = 0; start + width <= dna.size(); ++start) {
        const auto window = dna.substr(start, width);
        if (window == reverseComplement(window)) sites.push_back(start + 1);
    }
    return sites;
}

int main() {
    const std::pair<std::string, std::string> fragments[] = {
        {"alpha", "ATGGCGAATTCCGTATATATAGGCTTAACGGATCCTGA"},
        {"beta", "CCATGAAAAAACGCGCGTTGAATTCAGGTAGCTA"},
        {"gamma", "TTGACGGATCCATGCATGCCCCGGGTATACTAAGG"},
    };
    std::cout << std::setprecision(17);
    for (const auto& [name, dna] : fragments) {
        const auto [motif, count] = commonest(dna, 3);
        std::cout << name << "_reverse: " << reverseComplement(dna) << '\n'
                  << name << "_melting: " << meltingPoint(dna) << '\n'
                  << name << "_motif: " << motif << '\n'
                  << name << "_motif_count: " << count << '\n'
                  << name << "_sites:";
        for (size_t site : palindromicSites(dna, 6)) std::cout << ' ' << site;
        std::cout << '\n';
    }
}
