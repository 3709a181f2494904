"""How high corrugated cartons can be stacked on a pallet."""
import math

DECK = (1200, 800)
MAX_HEIGHT = 1650
GRAVITY = 9.80665
# name, length, width, height (mm), mass (kg), edge crush (kN/m), board (mm), humidity (%), days
CARTONS = [
    ("cereal", 390, 260, 310, 5.2, 4.1, 3.0, 55, 30),
    ("juice", 295, 195, 215, 12.6, 5.6, 4.0, 78, 14),
    ("soap", 340, 225, 180, 9.4, 4.8, 3.6, 66, 90),
    ("tins", 310, 152, 125, 10.1, 3.9, 2.8, 86, 180),
]
HUMIDITY = [(50, 1.0), (60, 0.9), (70, 0.8), (80, 0.68), (90, 0.48)]


def per_layer(length, width):
    best = 0
    for columns in range(DECK[0] // length + 1):
        rest = DECK[0] - columns * length
        count = columns * (DECK[1] // width) + (rest // width) * (DECK[1] // length)
        best = max(best, count)
    return best


def humidity_factor(humidity):
    for (x0, y0), (x1, y1) in zip(HUMIDITY, HUMIDITY[1:]):
        if humidity <= x1:
            return y0 + (y1 - y0) * ((humidity - x0) / (x1 - x0))
    return HUMIDITY[-1][1]


def mckee_strength(length, width, edge_crush, board):
    perimeter = 2 * (length + width)
    return 5.874 * edge_crush * math.sqrt(board * perimeter)


def creep_factor(days):
    return 0.72 - 0.085 * math.log10(days)


def main():
    shipped = 0.0
    for name, length, width, height, mass, edge, board, humidity, days in CARTONS:
        strength = mckee_strength(length, width, edge, board)
        safe = strength * humidity_factor(humidity) * creep_factor(days) / 1.4
        weight = mass * GRAVITY
        layers = min(math.floor(safe / weight) + 1, MAX_HEIGHT // height)
        cartons = layers * per_layer(length, width)
        fill = cartons * length * width * height / (DECK[0] * DECK[1] * MAX_HEIGHT)
        shipped += cartons * mass
        print(f"{name} safe_load {safe:.8f}")
        print(f"{name} cartons {cartons}")
        print(f"{name} margin {safe / ((layers - 1) * weight):.10f}")
        print(f"{name} fill {fill:.10f}")
    print(f"shipped_kg {shipped:.7f}")


main()
