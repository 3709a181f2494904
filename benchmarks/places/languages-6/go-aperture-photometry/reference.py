"""Aperture photometry of three stars on a synthetic CCD frame."""
import math
import statistics

SIZE, GAIN, READ_NOISE, EXPOSURE = 40, 1.8, 6.5, 45.0
ZERO_POINT, EXTINCTION, ZENITH_DEG = 22.35, 0.17, 41.0
STARS = [("A", 10.3, 11.6, 5200.0), ("B", 27.8, 14.2, 1350.0), ("C", 18.4, 28.7, 410.0)]


def make_frame():
    frame = []
    for y in range(SIZE):
        row = []
        for x in range(SIZE):
            value = 180.0 + 0.31 * x + ((x * x * 7 - y * 13) % 17) * 0.9
            for _, sx, sy, peak in STARS:
                value += peak * (1 + ((x - sx) ** 2 + (y - sy) ** 2) / 5.3) ** -2.7
            row.append(value)
        frame.append(row)
    return frame


def ring(frame, cx, cy, inner, outer):
    return [(x, y, v) for y, row in enumerate(frame) for x, v in enumerate(row)
            if inner <= math.hypot(x - cx, y - cy) < outer]


def sky_level(values):
    for _ in range(3):
        mid, spread = statistics.median(values), statistics.stdev(values)
        values = [v for v in values if abs(v - mid) < 1.8 * spread]
    return statistics.fmean(values), len(values)


def centroid(pixels, sky):
    total = sum(v - sky for _, _, v in pixels)
    return (sum(x * (v - sky) for x, _, v in pixels) / total,
            sum(y * (v - sky) for _, y, v in pixels) / total)


def airmass(zenith):
    return 1 / (math.cos(math.radians(zenith)) + 0.50572 * (96.07995 - zenith) ** -1.6364)


def main():
    frame = make_frame()
    mass = airmass(ZENITH_DEG)
    print(f"airmass {mass:.12g}")
    for name, sx, sy, _ in STARS:
        gx, gy = round(sx), round(sy)
        sky, n_sky = sky_level([v for _, _, v in ring(frame, gx, gy, 6.0, 9.5)])
        cx, cy = centroid(ring(frame, gx, gy, 0.0, 3.0), sky)
        disc = ring(frame, cx, cy, 0.0, 4.2)
        signal = GAIN * sum(v - sky for _, _, v in disc)
        background = len(disc) * (1 + len(disc) / n_sky) * (GAIN * sky + READ_NOISE ** 2)
        magnitude = ZERO_POINT - 2.5 * math.log10(signal / EXPOSURE) - EXTINCTION * mass
        print(f"{name} sky {sky:.12g}")
        print(f"{name} centre {cx:.12g} {cy:.12g}")
        print(f"{name} electrons {signal:.12g}")
        print(f"{name} snr {signal / math.sqrt(signal + background):.12g}")
        print(f"{name} magnitude {magnitude:.12g}")


main()
