// Signal detection measures for a recognition memory experiment.
#include <algorithm>
#include <cmath>
#include <cstdio>
#include <numeric>
#include <string>
#include <vector>

namespace {

using Counts = std::vector<int>;
using Rates = std::vector<double>;

struct Condition {
    std::string name;
    Counts targets, lures;  // from "sure new" to "sure old"
};

struct Line {
    double slope, intercept;
};

const std::vector<Condition> kConditions = {
    {"rested", {4, 7, 9, 15, 22, 43}, {38, 31, 21, 16, 9, 5}},
    {"deprived", {11, 14, 19, 21, 17, 18}, {27, 26, 24, 19, 14, 10}},
    {"divided", {8, 17, 25, 16, 12, 13}, {33, 30, 28, 11, 6, 0}},
};

double normalCdf(double z) { return 0.5 * std::erfc(-z / M_SQRT2); }

double normalPdf(double z) { return std::exp(-0.5 * z * z) / std::sqrt(2 * M_PI); }

double probit(double p) {
    double z = 0;
    for (int step = 0; step < 30; ++step) z -= (normalCdf(z) - p) / normalPdf(z);
    return z;
}

Rates yesRates(const Counts& counts) {
    const int trials = std::accumulate(counts.begin(), counts.end(), 0);
    Rates rates;
    int saidOld = 0;
    for (auto it = counts.rbegin(); it != counts.rend() - 1; ++it) {
        saidOld += *it;
        rates.push_back((saidOld + 0.5) / (trials + 1));
    }
    return rates;
}

double rocArea(Rates hits, Rates alarms) {
    hits.push_back(1.0);
    alarms.push_back(1.0);
    double area = 0, lastHit = 0, lastAlarm = 0;
    for (std::size_t i = 0; i < hits.size(); ++i) {
        area += (alarms[i] - lastAlarm) * (hits[i] + lastHit) / 2;
        lastHit = hits[i];
        lastAlarm = alarms[i];
    }
    return area;
}

double mean(const Rates& v) { return std::accumulate(v.begin(), v.end(), 0.0) / v.size(); }

Line fitZRoc(const Rates& hits, const Rates& alarms) {
    Rates x(alarms.size()), y(hits.size());
    std::transform(alarms.begin(), alarms.end(), x.begin(), probit);
    std::transform(hits.begin(), hits.end(), y.begin(), probit);
    const double meanX = mean(x), meanY = mean(y);
    double sxy = 0, sxx = 0;
    for (std::size_t i = 0; i < x.size(); ++i) {
        sxy += (x[i] - meanX) * (y[i] - meanY);
        sxx += std::pow(x[i] - meanX, 2);
    }
    const double slope = sxy / sxx;
    return {slope, meanY - slope * meanX};
}

double meanConfidence(const Counts& counts) {
    const double middle = (counts.size() - 1) / 2.0;
    double weighted = 0;
    int level = 0, trials = 0;
    for (int n : counts) {
        weighted += n * std::abs(level++ - middle);
        trials += n;
    }
    return weighted / trials;
}

}  // namespace

int main() {
    for (const auto& cond : kConditions) {
        const auto show = [&](const char* label, double value) {
            std::printf("%s %s %.10g\n", cond.name.c_str(), label, value);
        };
        const Rates hits = yesRates(cond.targets);
        const Rates alarms = yesRates(cond.lures);
        const double zHit = probit(hits[2]);
        const double zAlarm = probit(alarms[2]);
        const double dPrime = zHit - zAlarm;
        const double criterion = -(zHit + zAlarm) / 2;
        const auto [slope, intercept] = fitZRoc(hits, alarms);
        show("d_prime", dPrime);
        show("criterion", criterion);
        show("beta", std::exp(dPrime * criterion));
        show("area", rocArea(hits, alarms));
        show("slope", slope);
        show("d_a", intercept * M_SQRT2 / std::hypot(1.0, slope));
        show("confidence", meanConfidence(cond.targets));
    }
}
