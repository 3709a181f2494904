// Identify red-cell antibodies from the reactions of a reagent panel.
#include <algorithm>
#include <cstdint>
#include <iomanip>
#include <iostream>
#include <iterator>
#include <map>
#include <set>
#include <sstream>
#include <string>
#include <vector>

using Cell = std::set<std::string>;

static Cell phenotype(const std::string& text) {
    std::istringstream in(text);
    return Cell(std::istream_iterator<std::string>(in), std::istream_iterator<std::string>());
}

static const std::vector<Cell> panel = {
    phenotype("D C e K k Fya Jka Jkb S"), phenotype("D C e k Fyb Jkb S s"),
    phenotype("D c E k Fya Fyb Jka s"),   phenotype("D c e k Jka S s"),
    phenotype("C c e k Fya Jkb s"),       phenotype("c E e k Fyb Jka Jkb S"),
    phenotype("c e K k Fyb Jka s"),       phenotype("c e k Fya Fyb Jkb S s"),
    phenotype("c e k Fya Jka Jkb s"),     phenotype("D C E e k Fyb Jkb S"),
    phenotype("D c E K Fya Jka S s"),     phenotype("c e k Fyb Jka Jkb s"),
};
static const std::map<std::string, std::string> antithetical = {
    {"C", "c"}, {"c", "C"}, {"E", "e"}, {"e", "E"}, {"Fya", "Fyb"}, {"Fyb", "Fya"},
    {"Jka", "Jkb"}, {"Jkb", "Jka"}, {"S", "s"}, {"s", "S"},
};
static const std::map<std::string, int> per_mille = {
    {"D", 850}, {"C", 680}, {"c", 800}, {"E", 290}, {"e", 980}, {"K", 90}, {"k", 998},
    {"Fya", 660}, {"Fyb", 830}, {"Jka", 770}, {"Jkb", 740}, {"S", 550}, {"s", 890},
};
static const std::map<char, int> points = {
    {'0', 0}, {'w', 2}, {'1', 5}, {'2', 8}, {'3', 10}, {'4', 12},
};

struct Suspect {
    std::string antigen;
    int score = 0;
    double p_value = 1.0;
};

static std::int64_t choose(int n, int k) {
    if (k > n) return 0;
    std::int64_t ways = 1;
    for (int i = 1; i <= k; ++i) ways = ways * (n - k + i) / i;
    return ways;
}

static bool ruled_out(const std::string& antigen, const std::string& grades) {
    const auto partner = antithetical.find(antigen);
    int evidence = 0;
    for (std::size_t i = 0; i < panel.size(); ++i) {
        if (grades[i] != '0' || !panel[i].count(antigen)) continue;
        const bool single_dose = partner != antithetical.end() && panel[i].count(partner->second);
        evidence += single_dose ? 1 : 3;
    }
    return evidence >= 3;
}

static Suspect assess(const std::string& antigen, const std::string& grades) {
    Suspect result{antigen};
    const int cells = static_cast<int>(grades.size());
    int carriers = 0, hits = 0;
    for (int i = 0; i < cells; ++i) {
        if (!panel[i].count(antigen)) continue;
        ++carriers;
        hits += grades[i] != '0';
        result.score += points.at(grades[i]);
    }
    const int reactive = cells - std::count(grades.begin(), grades.end(), '0');
    std::int64_t tail = 0;
    for (int k = hits; k <= std::min(reactive, carriers); ++k)
        tail += choose(reactive, k) * choose(cells - reactive, carriers - k);
    result.p_value = static_cast<double>(tail) / choose(cells, carriers);
    return result;
}

static std::int64_t units_to_screen(const std::vector<Suspect>& suspects, int wanted) {
    std::int64_t num = wanted, den = 1;
    for (const auto& s : suspects) {
        num *= 1000;
        den *= 1000 - per_mille.at(s.antigen);
    }
    return (num + den - 1) / den;
}

int main() {
    const std::pair<std::string, std::string> sera[] = {
        {"ames", "304002300240"}, {"boyd", "20w030014020"}, {"cruz", "443301w20430"},
    };
    std::cout << std::setprecision(10);
    for (const auto& [patient, grades] : sera) {
        std::vector<Suspect> suspects;
        for (const auto& entry : per_mille)
            if (!ruled_out(entry.first, grades)) suspects.push_back(assess(entry.first, grades));
        std::stable_sort(suspects.begin(), suspects.end(),
                         [](const Suspect& a, const Suspect& b) { return a.score > b.score; });
        std::cout << patient << " suspects " << suspects.size() << '\n';
        if (suspects.size() > 2) suspects.resize(2);
        int rank = 0;
        for (const auto& s : suspects) {
            ++rank;
            std::cout << patient << " rank" << rank << "_score " << s.score << '\n';
            std::cout << patient << " rank" << rank << "_p " << s.p_value << '\n';
        }
        std::cout << patient << " units_to_screen " << units_to_screen(suspects, 4) << '\n';
    }
}
