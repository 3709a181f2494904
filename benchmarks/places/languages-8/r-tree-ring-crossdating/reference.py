"""Date floating tree-ring series against a master chronology."""
import math

FIRST_YEAR = 1712
MASTER = [142, 118, 163, 97, 88, 131, 155, 149, 72, 104, 126, 171, 138, 91, 115, 84, 147, 160,
          109, 66, 95, 133, 121, 152, 87, 112, 140, 78, 101, 129, 93, 136, 158, 107, 82, 119]
SAMPLES = {
    "rafter": [231, 214, 118, 149, 190, 236, 201, 122, 160, 109, 181, 207, 131, 90, 111, 163],
    "sill": [98, 117, 74, 52, 61, 95, 95, 102, 66, 71, 99, 49, 72, 80, 69, 85, 104],
    "post": [305, 214, 330, 221, 170, 262, 270, 281, 139, 172, 230, 281, 240, 146],
}


def detrend(widths):
    return [math.log(widths[i] / (sum(widths[i - 2:i + 3]) / 5)) for i in range(2, len(widths) - 2)]


def pearson(xs, ys):
    mx, my = sum(xs) / len(xs), sum(ys) / len(ys)
    sxy = sum((x - mx) * (y - my) for x, y in zip(xs, ys))
    return sxy / math.sqrt(sum((x - mx) ** 2 for x in xs) * sum((y - my) ** 2 for y in ys))


def trend_agreement(a, b):
    score = 0.0
    for i in range(1, len(a)):
        da = (a[i] > a[i - 1]) - (a[i] < a[i - 1])
        db = (b[i] > b[i - 1]) - (b[i] < b[i - 1])
        score += 1 - abs(da - db) / 2
    return score / (len(a) - 1)


def sensitivity(widths):
    steps = [2 * abs(b - a) / (a + b) for a, b in zip(widths, widths[1:])]
    return sum(steps) / len(steps)


def t_values(widths):
    index, master = detrend(widths), detrend(MASTER)
    n, out = len(index), []
    for shift in range(len(master) - n + 1):
        r = pearson(index, master[shift:shift + n])
        out.append(r * math.sqrt((n - 2) / (1 - r * r)))
    return out


def main():
    for name, widths in SAMPLES.items():
        ts = t_values(widths)
        shift = ts.index(max(ts))
        others = ts[:shift] + ts[shift + 1:]
        mean = sum(others) / len(others)
        spread = math.sqrt(sum((t - mean) ** 2 for t in others) / len(others))
        print(f"{name} last ring {FIRST_YEAR + shift + len(widths) - 1}")
        print(f"{name} t value {ts[shift]:.12g}")
        print(f"{name} isolation {(ts[shift] - max(others)) / spread:.12g}")
        print(f"{name} agreement {trend_agreement(widths, MASTER[shift:shift + len(widths)]):.12g}")
        print(f"{name} sensitivity {sensitivity(widths):.12g}")


main()
