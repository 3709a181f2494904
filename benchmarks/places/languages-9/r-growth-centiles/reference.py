"""Weight-for-age scores of infants from an LMS growth chart."""
import math
import statistics

# month, L, M, S
CHART = [(0, 0.3487, 3.3464, 0.14602), (3, 0.1738, 6.3762, 0.11727), (6, 0.1257, 7.9340, 0.10958),
         (12, 0.0644, 9.6479, 0.10925), (18, 0.0211, 10.9385, 0.11119), (24, -0.0137, 12.1515, 0.11426)]
# name, weeks of gestation, age in days and kg at two visits
INFANTS = [("abel", 40, 61, 5.42, 250, 8.91), ("bram", 32, 120, 4.65, 400, 8.70),
           ("cato", 38, 95, 4.10, 310, 6.05), ("dirk", 41, 150, 9.35, 560, 16.40),
           ("emil", 35, 200, 7.25, 690, 11.15)]


def corrected_months(days, gestation):
    if gestation < 37:
        days -= 7 * (40 - gestation)
    return days / 30.4375


def chart_at(month):
    for lo, hi in zip(CHART, CHART[1:]):
        if lo[0] <= month <= hi[0]:
            t = (month - lo[0]) / (hi[0] - lo[0])
            return [a + t * (b - a) for a, b in zip(lo[1:], hi[1:])]
    raise ValueError("age is off the chart")


def weight_at(z, lms):
    power, median, spread = lms
    return median * (1 + power * spread * z) ** (1 / power)


def z_score(kg, month):
    lms = chart_at(month)
    power, median, spread = lms
    z = ((kg / median) ** power - 1) / (power * spread)
    if abs(z) <= 3:
        return z
    side = math.copysign(1, z)
    edge = weight_at(3 * side, lms)
    return 3 * side + (kg - edge) / abs(edge - weight_at(2 * side, lms))


def conditional_gain(first, second, gap):
    r = 0.92 * math.exp(-0.031 * gap)
    return (second - r * first) / math.sqrt(1 - r * r)


def main():
    gains = []
    for name, gestation, day1, kg1, day2, kg2 in INFANTS:
        age1, age2 = corrected_months(day1, gestation), corrected_months(day2, gestation)
        z1, z2 = z_score(kg1, age1), z_score(kg2, age2)
        gains.append(conditional_gain(z1, z2, age2 - age1))
        print(f"{name}_z1 {z1:.10g}")
        print(f"{name}_z2 {z2:.10g}")
        print(f"{name}_centile {50 * math.erfc(-z2 / math.sqrt(2)):.10g}")
        print(f"{name}_gain {gains[-1]:.10g}")
    print(f"gain_mean {statistics.mean(gains):.10g}")
    print(f"gain_spread {statistics.pstdev(gains):.10g}")
    print(f"ninth_centile_kg {weight_at(-4 / 3, chart_at(9)):.10g}")


main()
