// Predict concrete strength from the mix with a one-hidden-layer network.
#include <algorithm>
#include <array>
#include <cmath>
#include <fstream>
#include <iomanip>
#include <iostream>
#include <numeric>
#include <sstream>
#include <string>
#include <vector>

constexpr int kInputs = 4, kHidden = 6, kTrain = 48, kEpochs = 200;
constexpr double kRate = 0.05, kMomentum = 0.9, kDecay = 1e-3;

using Row = std::array<double, kInputs + 1>;
using Activations = std::array<double, kHidden>;

struct Param {
    double value = 0, grad = 0, velocity = 0;

    void step(double decay = 0) {
        velocity = kMomentum * velocity - kRate * (grad + decay * value);
        value += velocity;
        grad = 0;
    }
};

class Network {
public:
    Network() {
        for (int j = 0; j < kHidden; ++j) {
            for (int i = 0; i < kInputs; ++i) {
                const int n = i * kHidden + j + 1;
                w1_[j][i].value = 0.5 * std::sin(n * n);
            }
            w2_[j].value = 0.4 * std::cos(j + 1);
        }
    }

    double forward(const Row& row) {
        double out = b2_.value;
        for (int j = 0; j < kHidden; ++j) {
            double z = b1_[j].value;
            for (int i = 0; i < kInputs; ++i) z += w1_[j][i].value * row[i];
            hidden_[j] = std::tanh(z);
            out += w2_[j].value * hidden_[j];
        }
        return out;
    }

    void backward(const Row& row, double d_out) {
        b2_.grad += d_out;
        for (int j = 0; j < kHidden; ++j) {
            const double delta = d_out * w2_[j].value * (1 - hidden_[j] * hidden_[j]);
            w2_[j].grad += d_out * hidden_[j];
            b1_[j].grad += delta;
            for (int i = 0; i < kInputs; ++i) w1_[j][i].grad += delta * row[i];
        }
    }

    void step() {
        for (auto& unit : w1_)
            for (auto& w : unit) w.step(kDecay);
        for (auto& b : b1_) b.step();
        for (auto& w : w2_) w.step(kDecay);
        b2_.step();
    }

private:
    std::array<std::array<Param, kInputs>, kHidden> w1_;
    std::array<Param, kHidden> b1_, w2_;
    Param b2_;
    Activations hidden_{};
};

static std::vector<Row> load(const std::string& path) {
    std::ifstream in(path);
    std::vector<Row> rows;
    std::string line;
    std::getline(in, line);
    while (std::getline(in, line)) {
        std::replace(line.begin(), line.end(), ',', ' ');
        std::istringstream fields(line);
        for (double& v : rows.emplace_back()) fields >> v;
    }
    return rows;
}

int main() {
    auto data = load("mixes.csv");
    if (data.size() <= kTrain) {
        std::cerr << "mixes.csv is missing or too short\n";
        return 1;
    }
    for (auto& row : data) row[3] = std::log(row[3]);

    Row centre{}, spread{};
    auto scaled = data;
    const auto first = data.begin(), last = first + kTrain;
    for (std::size_t c = 0; c < centre.size(); ++c) {
        centre[c] = std::accumulate(first, last, 0.0, [&](double s, const Row& r) {
            return s + r[c];
        }) / kTrain;
        spread[c] = std::sqrt(std::accumulate(first, last, 0.0, [&](double s, const Row& r) {
            return s + std::pow(r[c] - centre[c], 2);
        }) / kTrain);
        for (auto& row : scaled) row[c] = (row[c] - centre[c]) / spread[c];
    }

    std::cout << std::setprecision(17);
    Network net;
    for (int epoch = 0; epoch < kEpochs; ++epoch) {
        double loss = 0;
        for (int n = 0; n < kTrain; ++n) {
            const double error = net.forward(scaled[n]) - scaled[n].back();
            loss += error * error;
            net.backward(scaled[n], 2 * error / kTrain);
        }
        if (epoch % 25 == 0) std::cout << "loss_" << epoch << ' ' << loss / kTrain << '\n';
        net.step();
    }

    double squared = 0, absolute = 0;
    for (std::size_t n = kTrain; n < data.size(); ++n) {
        const double predicted = net.forward(scaled[n]) * spread.back() + centre.back();
        const double residual = predicted - data[n].back();
        squared += residual * residual;
        absolute += std::abs(residual);
        std::cout << "predicted_" << n - kTrain << ' ' << predicted << '\n';
    }
    const auto count = data.size() - kTrain;
    std::cout << "test_rmse " << std::sqrt(squared / count) << '\n';
    std::cout << "test_mae " << absolute / count << '\n';
}
