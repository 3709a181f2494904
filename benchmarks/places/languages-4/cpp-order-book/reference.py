"""Match limit orders by price, then by time; prices are in cents."""
from dataclasses import dataclass


@dataclass
class Order:
    buy: bool
    price: int
    size: int


def submit(book, order):
    trades = []
    while order.size:
        opposite = [o for o in book if o.buy != order.buy]
        if not opposite:
            break
        best = min(opposite, key=lambda o: -o.price if o.buy else o.price)
        if (best.price > order.price) if order.buy else (best.price < order.price):
            break
        size = min(order.size, best.size)
        trades.append((best.price, size))
        order.size -= size
        best.size -= size
        if best.size == 0:
            book.remove(best)
    if order.size:
        book.append(order)
    return trades


def session(number):
    book, trades = [], []
    for i in range(1, 41):
        price = 1000 + (i * i * 7 + number * i) % 23 - 11
        trades += submit(book, Order((i + number) % 3 != 0, price, 10 + i * 37 % 50))
    return book, trades


for number in range(1, 5):
    book, trades = session(number)
    volume = sum(size for _, size in trades)
    print(f"trades_{number}: {len(trades)}")
    print(f"volume_{number}: {volume}")
    print(f"vwap_{number}: {sum(p * s for p, s in trades) / volume}")
    print(f"resting_{number}: {sum(o.size for o in book)}")
