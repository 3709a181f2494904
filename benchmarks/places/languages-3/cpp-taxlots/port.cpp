// Capital gains on a share account under three lot selection rules.
#include <algorithm>
#include <cstdio>
#include <utility>
#include <vector>

constexpr double kCommission = 7.50;
constexpr double kMarketPrice = 63.25;
constexpr double kAllowance = 500.0;

enum class Method { Fifo, Lifo, Hifo };

struct Trade {
    int day;
    int quantity;  // negative sells
    double price;
};

struct Lot {
    int acquired;
    int held;
    double basis;
};

class Account {
public:
    explicit Account(Method method) : method_(method) {}

    void buy(const Trade& t) {
        const double basis = t.price + kCommission / t.quantity;
        lots_.push_back({t.day, t.quantity, basis});
    }

    void sell(const Trade& t) {
        int remaining = -t.quantity;
        const double proceeds = t.price - kCommission / remaining;
        std::stable_sort(lots_.begin(), lots_.end(), [this](const Lot& a, const Lot& b) {
            return sellsBefore(a, b);
        });
        for (auto& lot : lots_) {
            const int sold = std::min(remaining, lot.held);
            double& bucket = t.day - lot.acquired > 365 ? longGain_ : shortGain_;
            bucket += sold * (proceeds - lot.basis);
            lot.held -= sold;
            remaining -= sold;
        }
        const auto firstEmpty = std::remove_if(lots_.begin(), lots_.end(), [](const Lot& lot) {
            return lot.held == 0;
        });
        lots_.erase(firstEmpty, lots_.end());
    }

    double taxDue() const {
        const double offset = std::min(shortGain_, 0.0);
        const double taxableLong = std::max(longGain_ + offset - kAllowance, 0.0);
        return 0.32 * std::max(shortGain_, 0.0) + 0.15 * taxableLong;
    }

    double unrealised() const {
        double total = 0.0;
        for (const Lot& lot : lots_) {
            total += lot.held * (kMarketPrice - lot.basis);
        }
        return total;
    }

    void print(const char* label) const {
        std::printf("%s short term: %.2f\n", label, shortGain_);
        std::printf("%s long term: %.2f\n", label, longGain_);
        std::printf("%s tax: %.2f\n", label, taxDue());
        std::printf("%s open lots: %zu\n", label, lots_.size());
        std::printf("%s unrealised: %.2f\n", label, unrealised());
    }

private:
    bool sellsBefore(const Lot& a, const Lot& b) const {
        switch (method_) {
        case Method::Fifo:
            return a.acquired < b.acquired;
        case Method::Lifo:
            return a.acquired > b.acquired;
        default:
            return a.basis > b.basis;
        }
    }

    Method method_;
    std::vector<Lot> lots_;
    double shortGain_ = 0.0;
    double longGain_ = 0.0;
};

int main() {
    const std::vector<Trade> history = {
        {5, 120, 41.20}, {60, 80, 47.85}, {190, 150, 38.10}, {300, -90, 52.40},
        {410, 60, 58.75}, {425, -130, 55.30}, {520, 110, 49.95}, {600, -75, 44.60},
        {790, 40, 61.15}, {900, -140, 66.80},
    };
    const std::pair<const char*, Method> methods[] = {
        {"fifo", Method::Fifo},
        {"lifo", Method::Lifo},
        {"hifo", Method::Hifo},
    };
    for (const auto& [label, method] : methods) {
        Account account(method);
        for (const Trade& trade : history) {
            if (trade.quantity > 0) {
                account.buy(trade);
            } else {
                account.sell(trade);
            }
        }
        account.print(label);
    }
}
