#include <algorithm>
#include <cstdio>
#include <map>

struct Order { bool buy; int price, size; };

class Book {
public:
    int trades = 0, volume = 0;
    long turnover = 0;

    void submit(Order order) {
        auto& opposite = order.buy ? asks_ : bids_;
        while (order.size > 0 && !opposite.empty()) {
            Order& best = opposite.begin()->second;
            if (order.buy ? best.price > order.price : best.price < order.price) break;
            const int size = std::min(order.size, best.size);
            ++trades;
            volume += size;
            turnover += static_cast<long>(best.price) * size;
            order.size -= size;
            best.size -= size;
            if (best.size == 0) opposite.erase(opposite.begin());
        }
        if (order.size == 0) return;
        if (order.buy)
            bids_.emplace(-order.price, order);
        else
            asks_.emplace(order.price, order);
    }

    int resting() const {
        int total = 0;
        for (const auto* side : {&bids_, &asks_})
            for (const auto& entry : *side) total += entry.second.size;
        return total;
    }

private:
    // Best price first; equal keys keep their arrival order.
    std::multimap<int, Order> bids_, asks_;
};

Book session(int number) {
    Book book;
    for (int i = 1; i <= 40; ++i) {
        const int price = 1000 + (i * i * 7 + number * i) % 23 - 11;
        book.submit({(i + number) % 3 != 0, price, 10 + i * 37 % 50});
    }
    return book;
}

int main() {
    for (int number = 1; number <= 4; ++number) {
        const Book book = session(number);
        std::printf("trades_%d: %d\n", number, book.trades);
        std::printf("volume_%d: %d\n", number, book.volume);
        std::printf("vwap_%d: %.17g\n", number, static_cast<double>(book.turnover) / book.volume);
        std::printf("resting_%d: %d\n", number, book.resting());
    }
}
