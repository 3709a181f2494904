// Kinship, inbreeding and founder shares in a small studbook.
#include <algorithm>
#include <iomanip>
#include <iostream>
#include <map>
#include <sstream>
#include <string>
#include <vector>

using Name = std::string;
using Shares = std::map<Name, double>;

class Studbook {
public:
    explicit Studbook(std::string text) {
        std::replace(text.begin(), text.end(), ';', ' ');
        std::istringstream in(text);
        int rank = 0;
        for (Name name, sire, dam; in >> name >> sire >> dam;) animals_[name] = {sire, dam, rank++};
    }

    double kinship(Name a, Name b) {
        if (unknown(a) || unknown(b)) return 0.0;
        if (a == b) return (1 + inbreeding(a)) / 2;
        if (animals_.at(a).rank < animals_.at(b).rank) std::swap(a, b);
        if (auto hit = cache_.find({a, b}); hit != cache_.end()) return hit->second;
        const Animal& younger = animals_.at(a);
        const double value = (kinship(younger.sire, b) + kinship(younger.dam, b)) / 2;
        return cache_[{a, b}] = value;
    }

    double inbreeding(const Name& name) {
        const Animal& animal = animals_.at(name);
        return kinship(animal.sire, animal.dam);
    }

    double meanKinship(const Name& name, const std::vector<Name>& herd) {
        double total = 0;
        for (const Name& other : herd) total += kinship(name, other);
        return total / herd.size();
    }

    int generation(const Name& name) const {
        if (unknown(name)) return -1;
        const Animal& animal = animals_.at(name);
        return 1 + std::max(generation(animal.sire), generation(animal.dam));
    }

    void addShares(const Name& name, double weight, Shares& shares) const {
        if (unknown(name)) {
            shares["wild"] += weight;
            return;
        }
        const Animal& animal = animals_.at(name);
        if (unknown(animal.sire) && unknown(animal.dam)) {
            shares[name] += weight;
            return;
        }
        for (const Name& parent : {animal.sire, animal.dam}) addShares(parent, weight / 2, shares);
    }

private:
    struct Animal {
        Name sire, dam;
        int rank;
    };

    static bool unknown(const Name& name) { return name == "-"; }

    std::map<Name, Animal> animals_;
    std::map<std::pair<Name, Name>, double> cache_;
};

int main() {
    Studbook book(
        "Ash - -;Briar - -;Cedar - -;Dove - -;Ember Ash Briar;Flint Ash Briar;Gale Cedar Dove;"
        "Heath Ash Dove;Iris Gale Ember;Jet Flint Ember;Kite Heath Iris;Lark Jet Iris;Moss Gale -;"
        "Nell Kite Lark;Oak Moss Lark;Pip Jet Nell;Quill Oak Nell;Rue Moss Iris");
    const std::vector<Name> living{"Nell", "Oak", "Pip", "Quill", "Rue"};
    constexpr double kinshipLimit = 0.27;

    std::cout << std::setprecision(12);
    Shares shares;
    double herdKinship = 0;
    for (const Name& name : living) {
        const double mk = book.meanKinship(name, living);
        std::cout << name << " generation " << book.generation(name) << '\n';
        std::cout << name << " inbreeding " << book.inbreeding(name) << '\n';
        std::cout << name << " mean_kinship " << mk << '\n';
        herdKinship += mk;
        book.addShares(name, 1.0 / living.size(), shares);
    }

    double concentration = 0;
    for (const auto& [founder, share] : shares) {
        std::cout << "share " << founder << ' ' << share << '\n';
        concentration += share * share;
    }
    std::cout << "founder_equivalents " << 1 / concentration << '\n';
    std::cout << "gene_diversity " << 1 - herdKinship / living.size() << '\n';

    long allowed = 0;
    for (auto it = living.begin(); it != living.end(); ++it) {
        allowed += std::count_if(it + 1, living.end(), [&](const Name& mate) {
            return book.kinship(*it, mate) < kinshipLimit;
        });
    }
    std::cout << "allowed_pairs " << allowed << '\n';
}
