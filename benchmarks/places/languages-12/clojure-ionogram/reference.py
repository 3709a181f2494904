"""Echo heights that an ionosonde would record under three Chapman layers."""
import math

# critical frequency under an overhead sun in MHz, peak height and scale height in km
LAYERS = [(3.6, 110.0, 9.0), (4.9, 190.0, 28.0), (8.8, 305.0, 52.0)]
ZENITH = math.radians(38.0)
STEP = 2
HEIGHTS = list(range(70, 601, STEP))


def plasma_squared(height):
    total = 0.0
    for critical, peak, scale in LAYERS:
        z = (height - peak) / scale
        total += critical ** 2 * math.exp(0.5 * (1 - z - math.exp(-z) / math.cos(ZENITH)))
    return total


def echo(profile, frequency):
    ratios = [p / frequency ** 2 for p in profile]
    true = virtual = HEIGHTS[0]
    for below, above in zip(ratios, ratios[1:]):
        if above >= 1:
            part = STEP * (1 - below) / (above - below)
            return true + part, virtual + 2 * part / math.sqrt(1 - below)
        true += STEP
        virtual += 2 * STEP / (math.sqrt(1 - below) + math.sqrt(1 - above))
    return None


def oblique_frequency(frequency, virtual, distance):
    half = distance / (2 * 6371.0)
    rise = virtual + 6371.0 * (1 - math.cos(half))
    return frequency / math.cos(math.atan(6371.0 * math.sin(half) / rise))


def electron_content(profile):
    area = STEP * (sum(profile) - (profile[0] + profile[-1]) / 2)
    return area * 1.24e10 * 1000 / 1e16


def main():
    profile = [plasma_squared(h) for h in HEIGHTS]
    top = max(range(len(profile)), key=profile.__getitem__)
    print(f"peak_height {HEIGHTS[top]}")
    print(f"critical_frequency {math.sqrt(profile[top]):.10f}")
    print(f"electron_content {electron_content(profile):.10f}")
    for frequency in (2, 4, 6, 8):
        true, virtual = echo(profile, frequency)
        print(f"true_{frequency}mhz {true:.9f}")
        print(f"virtual_{frequency}mhz {virtual:.9f}")
        print(f"oblique_{frequency}mhz {oblique_frequency(frequency, virtual, 1500.0):.10f}")


main()
