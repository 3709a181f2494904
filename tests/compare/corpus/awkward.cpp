// C++ constructs that a logging rewriter could break. Prints one labelled line for each.
#include <algorithm>
#include <array>
#include <iostream>
#include <map>
#include <memory>
#include <vector>

constexpr int square(int n) { return n * n; }
template <class T> T sum(const std::vector<T> &items) {
    T total{};
    for (const auto &each : items) total += each;
    return total;
}
struct Noisy {
    double value;
    Noisy(double given) : value(given) {}
    Noisy(const Noisy &other) : value(other.value) { std::cout << "copied 1\n"; }
    Noisy operator+(const Noisy &other) const { return Noisy(value + other.value); }
    double &place() { return value; }
};

int main() {
    std::array<int, square(2)> cells{1, 2, 3, 4};
    int &first = cells[0];
    first += 5;
    std::vector<double> values = {0.5, 1.5};
    values.push_back(first / 4);
    for (auto &each : values) each *= 2;
    std::cout << "references " << cells[0] << " " << sum(values) << std::endl;
    Noisy a(1), b(2);
    Noisy c = a + b;
    c.place() = c.value * 2;
    std::cout << "copies " << c.value << "\n";
    auto owner = std::make_unique<int>(3);
    auto taker = std::move(owner);
    std::cout << "moves " << (owner == nullptr) << *taker << "\n";
    std::map<std::string, int> counts;
    counts["b"]++;
    counts["a"] = counts["b"] + 1;
    for (auto [key, count] : counts) std::cout << key << " " << count << "\n";
    std::vector<bool> flags(2);
    flags[1] = !flags[0];
    int calls = 0;
    std::sort(values.begin(), values.end(), [&](double x, double y) { calls++; return x > y; });
    if (int half = calls / 2; half >= 0) std::cout << "lambdas " << values[0] << flags[1] << "\n";
}
