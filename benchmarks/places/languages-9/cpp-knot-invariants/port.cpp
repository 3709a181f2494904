// Jones polynomials of knots from planar diagram codes.
#include <array>
#include <bitset>
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <map>
#include <numeric>
#include <vector>

using Diagram = std::vector<std::array<int, 4>>;
using Laurent = std::map<int, long>;

static Laurent operator*(const Laurent& lhs, const Laurent& rhs) {
    Laurent product;
    for (auto [i, a] : lhs)
        for (auto [j, b] : rhs)
            product[i + j] += a * b;
    return product;
}

static int count_loops(const Diagram& knot, unsigned state) {
    int loops = 2 * knot.size();
    std::vector<int> parent(loops + 1);
    std::iota(parent.begin(), parent.end(), 0);
    auto join = [&](int x, int y) {
        while (parent[x] != x) x = parent[x];
        while (parent[y] != y) y = parent[y];
        if (x != y) --loops;
        parent[x] = y;
    };
    for (auto [a, b, c, d] : knot) {
        if (state & 1) {
            join(a, d);
            join(b, c);
        } else {
            join(a, b);
            join(c, d);
        }
        state >>= 1;
    }
    return loops;
}

static int writhe(const Diagram& knot) {
    const int edges = 2 * knot.size();
    int total = 0;
    for (const auto& x : knot)
        total += (x[1] - x[3] + edges) % edges == 1 ? 1 : -1;
    return total;
}

static Laurent jones(const Diagram& knot) {
    const Laurent circle{{2, -1}, {-2, -1}};
    const int n = knot.size();
    Laurent bracket;
    for (unsigned state = 0; state < 1u << n; ++state) {
        const int flipped = std::bitset<32>(state).count();
        Laurent term{{n - 2 * flipped, 1}};
        for (int k = count_loops(knot, state); k > 1; --k) term = term * circle;
        for (auto [power, coeff] : term) bracket[power] += coeff;
    }
    const int w = writhe(knot);
    Laurent result;
    for (auto [power, coeff] : bracket)
        if (coeff != 0) result[(3 * w - power) / 4] = w % 2 != 0 ? -coeff : coeff;
    return result;
}

static void report(const char* name, const Diagram& knot) {
    const Laurent poly = jones(knot);
    long alternating = 0, moment = 0;
    double value = 0;
    for (auto [power, coeff] : poly) {
        alternating += power % 2 != 0 ? -coeff : coeff;
        moment += coeff * power * power;
        value += coeff * std::pow(1.3, power);
    }
    const int lowest = poly.begin()->first;
    const int highest = poly.rbegin()->first;
    std::printf("%s writhe %d\n", name, writhe(knot));
    std::printf("%s lowest %d\n", name, lowest);
    std::printf("%s span %d\n", name, highest - lowest);
    std::printf("%s determinant %ld\n", name, std::labs(alternating));
    std::printf("%s second_moment %ld\n", name, moment);
    std::printf("%s value %.10g\n", name, value);
}

int main() {
    report("trefoil", {{1, 4, 2, 5}, {3, 6, 4, 1}, {5, 2, 6, 3}});
    report("eight", {{4, 2, 5, 1}, {8, 6, 1, 5}, {6, 3, 7, 4}, {2, 7, 3, 8}});
    report("twist", {{1, 4, 2, 5}, {3, 8, 4, 9}, {5, 10, 6, 1}, {9, 6, 10, 7}, {7, 2, 8, 3}});
    report("stevedore", {{1, 4, 2, 5}, {7, 10, 8, 11}, {3, 9, 4, 8},
                         {9, 3, 10, 2}, {5, 12, 6, 1}, {11, 6, 12, 7}});
}
