"""Three-hourly K indices from a day of hourly magnetometer extremes."""
from bisect import bisect_right

LIMITS = [5, 10, 20, 40, 70, 120, 200, 330, 500]  # nT, for a K9 limit of 500
AMPLITUDE = [0, 3, 7, 15, 27, 48, 80, 140, 240, 400]
K9_LIMIT = 750
QUIET = [2, 3, 3, 4, 5, 4, 1, -6, -15, -23, -27, -24, -16, -8, -2, 1, 2, 3, 5, 6, 5, 4, 3, 2]
LOW = [-1, 0, 1, -4, -9, -2, -12, -31, -44, -70, -118, -96,
       -185, -240, -171, -133, -92, -64, -41, -30, -22, -11, -9, -3]
HIGH = [5, 7, 6, 12, 20, 9, 24, 18, -3, 35, -20, -41,
        -35, 62, -58, -20, -37, 11, 2, 19, 4, 8, 12, 6]


def station_limits():
    return [limit * K9_LIMIT // 500 for limit in LIMITS]


def block_range(block):
    hours = range(3 * block, 3 * block + 3)
    top = max(HIGH[h] - QUIET[h] for h in hours)
    bottom = min(LOW[h] - QUIET[h] for h in hours)
    return top - bottom


def longest_storm(indices, level):
    best = run = 0
    for k in indices:
        run = run + 1 if k >= level else 0
        best = max(best, run)
    return 3 * best


def ring_current(decay):
    level, deepest = 0.0, 0.0
    for low, high, quiet in zip(LOW, HIGH, QUIET):
        middle = (low + high) // 2 - quiet
        level += (middle - level) * decay
        deepest = min(deepest, level)
    return deepest, level


def main():
    limits = station_limits()
    indices = []
    for block in range(8):
        spread = block_range(block)
        indices.append(bisect_right(limits, spread))
        print(f"range_{block} {spread}")
        print(f"k_{block} {indices[-1]}")
    print(f"k_sum {sum(indices)}")
    print(f"a_index {sum(AMPLITUDE[k] for k in indices) / 8:.10f}")
    print(f"storm_hours {longest_storm(indices, 5)}")
    deepest, final = ring_current(0.35)
    print(f"deepest_depression {deepest:.10f}")
    print(f"final_depression {final:.10f}")


main()
