// One shared supermarket queue served by several tills; some shoppers give up.
#include <algorithm>
#include <cmath>
#include <functional>
#include <iomanip>
#include <iostream>
#include <numeric>
#include <queue>
#include <random>
#include <string>
#include <vector>

struct Customer {
    double arrives;
    int basket;
    double duration;
    double tolerance;
};

struct DayReport {
    std::vector<double> delays;
    double workTime = 0.0;
    double lastFinish = 0.0;
    int abandonedItems = 0;
};

static std::vector<Customer> makeCustomers(int n) {
    std::minstd_rand engine(20240611);
    auto draw = [&engine] {
        return static_cast<double>(engine()) / std::minstd_rand::modulus;
    };
    std::vector<Customer> customers;
    double now = 0.0;
    for (int i = 0; i < n; ++i) {
        now -= 38.0 * std::log(draw());
        const int basket = 1 + static_cast<int>(std::pow(draw(), 2) * 45);
        const double paying = draw() < 0.3 ? 42.0 : 18.0;
        const double duration = paying + 4.5 * basket;
        const double tolerance = 120.0 + 9.0 * basket;
        customers.push_back({now, basket, duration, tolerance});
    }
    return customers;
}

static DayReport runDay(const std::vector<Customer>& customers, int lanes) {
    std::priority_queue<double, std::vector<double>, std::greater<double>> freeAt;
    for (int i = 0; i < lanes; ++i) {
        freeAt.push(0.0);
    }
    DayReport report;
    for (const Customer& c : customers) {
        const double begins = std::max(c.arrives, freeAt.top());
        const double delay = begins - c.arrives;
        if (delay > c.tolerance) {
            report.abandonedItems += c.basket;
            continue;
        }
        const double ends = begins + c.duration;
        freeAt.pop();
        freeAt.push(ends);
        report.delays.push_back(delay);
        report.workTime += c.duration;
        report.lastFinish = std::max(report.lastFinish, ends);
    }
    std::sort(report.delays.begin(), report.delays.end());
    return report;
}

int main() {
    const auto customers = makeCustomers(240);
    std::cout << std::fixed;
    for (int lanes = 1; lanes <= 4; ++lanes) {
        const DayReport day = runDay(customers, lanes);
        const std::size_t served = day.delays.size();
        const double totalDelay = std::accumulate(day.delays.begin(), day.delays.end(), 0.0);
        const double mean = totalDelay / served;
        const double p90 = day.delays[served * 9 / 10];
        const double load = day.workTime / (lanes * day.lastFinish);
        const std::string tag = "tills " + std::to_string(lanes);
        std::cout << tag << " served: " << served << '\n';
        std::cout << tag << " items lost: " << day.abandonedItems << '\n';
        std::cout << tag << " mean wait: " << std::setprecision(3) << mean << '\n';
        std::cout << tag << " p90 wait: " << std::setprecision(3) << p90 << '\n';
        std::cout << tag << " utilisation: " << std::setprecision(4) << load << '\n';
    }
}
