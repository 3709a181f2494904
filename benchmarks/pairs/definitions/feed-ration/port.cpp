#include <iomanip>
#include <iostream>
#include <numeric>
#include <string>
#include <vector>

using Amounts = std::vector<double>;

struct Ration {
    std::string group;
    int head;
    Amounts kilos;
};

static double weighted(const Amounts& amounts, const Amounts& factors) {
    return std::inner_product(amounts.begin(), amounts.end(), factors.begin(), 0.0);
}

int main() {
    const Amounts price_per_kg{0.045, 0.16, 0.27, 0.48, 0.92};
    const Amounts protein_share{0.031, 0.092, 0.105, 0.44, 0.0};
    const std::vector<Ration> rations{
        {"milking", 84, {31.5, 2.4, 5.75, 2.2, 0.18}},
        {"dry", 17, {18.0, 4.6, 0.8, 0.35, 0.12}},
        {"heifers", 26, {14.25, 2.5, 1.4, 0.6, 0.08}},
        {"calves", 19, {2.5, 1.2, 1.65, 0.45, 0.03}},
    };

    double herd_cost = 0;
    std::cout << std::setprecision(17);
    for (const auto& [group, head, kilos] : rations) {
        double fresh = std::accumulate(kilos.begin(), kilos.end(), 0);
        double cost = weighted(kilos, price_per_kg);
        double protein = weighted(kilos, protein_share);
        herd_cost += cost * head;
        std::cout << '[' << group << "]\n"
                  << "cost per head = " << cost << '\n'
                  << "protein percent = " << 100 * protein / fresh << '\n'
                  << "wagon load kg = " << fresh * head << '\n';
    }
    std::cout << "herd cost = " << herd_cost << '\n';
}
