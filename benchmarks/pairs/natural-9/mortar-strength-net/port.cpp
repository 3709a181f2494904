// Fit a one-hidden-layer network to mortar cube strengths.
#include <array>
#include <cmath>
#include <fstream>
#include <iomanip>
#include <iostream>
#include <numeric>
#include <string>
#include <vector>

constexpr int kInputs = 3, kHidden = 6, kEpochs = 300, kTrain = 48;
constexpr double kRate = 0.04, kMomentum = 0.85, kDecay = 0.002;

using Row = std::array<double, kInputs + 1>;
using Activations = std::array<double, kHidden>;

struct Parameter {
    double value = 0, gradient = 0, velocity = 0;

    void step(double decay = 0) {
        velocity = kMomentum * velocity - kRate * (gradient + decay * value);
        value += velocity;
        gradient = 0;
    }
};

struct Neuron {
    std::array<Parameter, kInputs> in;
    Parameter bias, out;
};

struct Network {
    std::array<Neuron, kHidden> neurons;
    Parameter bias;

    Network() {
        for (int j = 0; j < kHidden; ++j) {
            for (int i = 0; i < kInputs; ++i) {
                const int n = i * kHidden + j + 1;
                neurons[j].in[i].value = 0.5 * std::sin(n * n);
            }
            neurons[j].out.value = 0.4 * std::cos(j + 1);
        }
    }

    double forward(const Row& row, Activations& hidden) const {
        double output = bias.value;
        for (int j = 0; j < kHidden; ++j) {
            double z = neurons[j].bias.value;
            for (int i = 0; i < kInputs; ++i) z += row[i] * neurons[j].in[i].value;
            hidden[j] = std::tanh(z);
            output += hidden[j] * neurons[j].out.value;
        }
        return output;
    }

    double train_epoch(const std::vector<Row>& rows) {
        double loss = 0;
        Activations hidden;
        for (const Row& row : rows) {
            const double error = forward(row, hidden) - row.back();
            loss += error * error;
            const double delta = 2 * error / rows.size();
            bias.gradient += delta;
            for (int j = 0; j < kHidden; ++j) {
                Neuron& n = neurons[j];
                const double back = delta * n.out.value * (1 - hidden[j] * hidden[j]);
                n.out.gradient += delta * hidden[j];
                n.bias.gradient += back;
                for (int i = 0; i < kInputs; ++i) n.in[i].gradient += back * row[i];
            }
        }
        for (Neuron& n : neurons) {
            for (Parameter& w : n.in) w.step(kDecay);
            n.bias.step();
            n.out.step(kDecay);
        }
        bias.step();
        return loss / rows.size();
    }
};

int main() {
    std::ifstream file("cubes.csv");
    std::string header;
    if (!std::getline(file, header)) {
        std::cerr << "cannot read cubes.csv\n";
        return 1;
    }
    std::vector<Row> table;
    char comma;
    for (Row r; file >> r[0] >> comma >> r[1] >> comma >> r[2] >> comma >> r[3];) {
        r[2] = std::log(r[2]);
        table.push_back(r);
    }

    Row centre, scale;
    std::vector<Row> standard = table;
    const auto first = table.begin(), last = first + kTrain;
    for (std::size_t c = 0; c < centre.size(); ++c) {
        centre[c] = std::accumulate(first, last, 0.0, [&](double s, const Row& r) { return s + r[c]; }) / kTrain;
        const double squares = std::accumulate(
            first, last, 0.0, [&](double s, const Row& r) { return s + std::pow(r[c] - centre[c], 2); });
        scale[c] = std::sqrt(squares / kTrain);
        for (Row& r : standard) r[c] = (r[c] - centre[c]) / scale[c];
    }

    std::cout << std::setprecision(17);
    Network net;
    const std::vector<Row> training(standard.begin(), standard.begin() + kTrain);
    for (int epoch = 0; epoch < kEpochs; ++epoch) {
        const double loss = net.train_epoch(training);
        if (epoch % 50 == 0) std::cout << "loss_" << epoch << ' ' << loss << '\n';
    }

    std::vector<double> residual;
    Activations hidden;
    for (std::size_t i = kTrain; i < table.size(); ++i) {
        const double strength = net.forward(standard[i], hidden) * scale.back() + centre.back();
        residual.push_back(strength - table[i].back());
        std::cout << "cube_" << i << "_mpa " << strength << '\n';
    }
    const double sse = std::inner_product(residual.begin(), residual.end(), residual.begin(), 0.0);
    double norm = 0;
    for (const Neuron& n : net.neurons)
        for (const Parameter& w : n.in) norm += w.value * w.value;
    std::cout << "test_rmse " << std::sqrt(sse / residual.size()) << '\n'
              << "test_bias " << std::accumulate(residual.begin(), residual.end(), 0.0) / residual.size() << '\n'
              << "input_weight_norm " << std::sqrt(norm) << '\n';
}
