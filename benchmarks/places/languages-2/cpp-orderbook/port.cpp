#include <algorithm>
#include <functional>
#include <iomanip>
#include <iostream>
#include <map>
#include <numeric>
#include <string>
#include <vector>

enum class Side { Buy, Sell };

struct Order {
    std::string trader;
    Side side;
    int limit;
    int quantity;
};

struct Trade {
    std::string buyer, seller;
    int price, size;
};

struct Account {
    long cash = 0;
    int position = 0;
};

class OrderBook {
public:
    void submit(Order order) {
        if (order.side == Side::Buy)
            match(order, asks_, bids_);
        else
            match(order, bids_, asks_);
    }

    const std::vector<Trade>& trades() const { return trades_; }
    std::size_t bidCount() const { return bids_.size(); }
    std::size_t askCount() const { return asks_.size(); }

private:
    template <class Other, class Own>
    void match(Order& order, Other& other, Own& own) {
        const bool buying = order.side == Side::Buy;
        while (order.quantity > 0 && !other.empty()) {
            auto& [price, resting] = *other.begin();
            if (buying ? price > order.limit : price < order.limit) break;
            const int size = std::min(order.quantity, resting.quantity);
            const auto& buyer = buying ? order.trader : resting.trader;
            const auto& seller = buying ? resting.trader : order.trader;
            trades_.push_back({buyer, seller, price, size});
            order.quantity -= size;
            resting.quantity -= size;
            if (resting.quantity == 0) other.erase(other.begin());
        }
        if (order.quantity > 0) own.emplace(order.limit, order);
    }

    std::multimap<int, Order, std::greater<>> bids_;
    std::multimap<int, Order> asks_;
    std::vector<Trade> trades_;
};

int main() {
    const std::vector<Order> orders = {
        {"fund", Side::Sell, 1012, 40}, {"bank", Side::Sell, 1009, 25}, {"desk", Side::Buy, 1003, 30},
        {"pool", Side::Buy, 1006, 55}, {"desk", Side::Buy, 1010, 35}, {"fund", Side::Sell, 1005, 45},
        {"bank", Side::Buy, 1012, 15}, {"pool", Side::Sell, 1012, 20}, {"bank", Side::Sell, 1001, 60},
        {"desk", Side::Buy, 1015, 48}, {"fund", Side::Buy, 1004, 22}, {"pool", Side::Sell, 1004, 9},
        {"bank", Side::Buy, 1002, 18}, {"desk", Side::Sell, 1017, 12},
    };
    OrderBook book;
    for (const auto& order : orders) book.submit(order);
    const auto& trades = book.trades();

    std::map<std::string, Account> accounts;
    int volume = 0;
    for (const auto& t : trades) {
        const long notional = static_cast<long>(t.price) * t.size;
        const long fee = (notional * 15 + 9999) / 10000;
        accounts[t.buyer].cash -= notional + fee;
        accounts[t.seller].cash += notional - fee;
        accounts[t.buyer].position += t.size;
        accounts[t.seller].position -= t.size;
        volume += t.size;
    }
    const double turnover = std::accumulate(trades.begin(), trades.end(), 0.0,
        [](double sum, const Trade& t) { return sum + t.price * t.size / 100.0; });
    const double vwap = turnover / volume;
    const int mark = trades.back().price;

    std::cout << std::fixed << std::setprecision(6);
    std::cout << "trades: " << trades.size() << '\n';
    std::cout << "volume: " << volume << '\n';
    std::cout << "vwap: " << vwap << '\n';
    std::cout << "resting orders: " << book.bidCount() << " bids, " << book.askCount() << " asks\n";
    for (const auto& [trader, account] : accounts) {
        const long profit = account.cash + account.position * mark;
        std::cout << trader << " position: " << account.position << '\n';
        std::cout << trader << " profit: " << profit << '\n';
    }
}
