"""Air-freight quotes from booking lines: chargeable weight, rate breaks and surcharges."""
import math

BOOKINGS = [
    "NRT|3|60x40x35|12.5|GEN", "GRU|1|120x80x95|88.0|DGR", "JFK|6|45x30x30|14.2|PER",
    "NRT|2|165x50x40|61.3|GEN", "JFK|1|30x20x15|2.1|VAL", "GRU|9|55x45x40|31.0|PER",
    "JFK|4|160x60x52|38.4|GEN", "NRT|1|70x55x60|27.0|DGR",
]
BREAKS = [0, 45, 100, 300]
RATES = {"JFK": [520, 410, 335, 280], "NRT": [690, 545, 450, 385], "GRU": [745, 610, 495, 430]}
CLASS_PERCENT = {"GEN": 100, "PER": 115, "DGR": 150, "VAL": 200}
MINIMUM = 7500


def parse(line):
    port, pieces, size, kilos, kind = line.split("|")
    return port, int(pieces), [int(side) for side in size.split("x")], float(kilos), kind


def chargeable(pieces, sides, kilos):
    volumetric = math.prod(sides) / 6000
    return math.ceil(2 * pieces * max(kilos, volumetric)) / 2


def freight_cents(port, weight):
    offers = [rate * max(weight, start) for start, rate in zip(BREAKS, RATES[port])]
    return max(MINIMUM, math.floor(min(offers)))


def surcharge_cents(pieces, sides, weight):
    oversize = 1800 * pieces if max(sides) > 160 else 0
    screening = 350 * (1 + (pieces - 1) // 4)
    return oversize + screening + int(62 * weight)


def main():
    totals = {}
    for number, line in enumerate(BOOKINGS, 1):
        port, pieces, sides, kilos, kind = parse(line)
        weight = chargeable(pieces, sides, kilos)
        cents = freight_cents(port, weight) * CLASS_PERCENT[kind] // 100
        cents += surcharge_cents(pieces, sides, weight)
        paid, carried = totals.get(port, (0, 0.0))
        totals[port] = (paid + cents, carried + pieces * kilos)
        print(f"booking {number} weight {weight:.10f}")
        print(f"booking {number} cents {cents}")
    for port, (paid, carried) in sorted(totals.items()):
        print(f"{port} revenue {paid}")
        print(f"{port} yield {paid / 100 / carried:.10f}")


main()
