"""Cotton staple statistics and ring-frame settings for three yarn counts."""
import math

# fibre length in mm, and the mass in mg combed out at that length
STAPLE = [(6, 3.1), (10, 4.8), (14, 7.4), (18, 11.2), (22, 17.9), (26, 24.6), (30, 20.3), (34, 8.5), (38, 2.2)]
# name, English count, twist multiplier, spindle rpm
YARNS = [("denim", 12, 4.6, 11500), ("jersey", 28, 3.6, 16500), ("poplin", 45, 4.1, 19000)]
FIBRE_TEX, RING_MM = 0.165, 42.0


def staple_stats():
    mass = sum(m for _, m in STAPLE)
    by_weight = sum(l * m for l, m in STAPLE) / mass
    by_number = mass / sum(m / l for l, m in STAPLE)
    short = 100.0 * sum(m for l, m in STAPLE if l < 14) / mass
    wanted, seen = 0.25 * mass, 0.0
    for l, m in reversed(STAPLE):
        if seen + m >= wanted:
            return by_weight, by_number, short, l + 2.0 - 4.0 * (wanted - seen) / m
        seen += m


def helix_angle(tex, turns_per_m):
    diameter = math.sqrt(4.0 * tex * 1e-6 / (math.pi * 1520.0 * 0.58))
    return math.atan(math.pi * diameter * turns_per_m)


def tenacity(angle, staple_mm, fibres):
    slip = 1.9 / (math.sqrt(staple_mm) * math.sin(angle) * fibres ** 0.25)
    return 29.0 * math.cos(angle) ** 2 * (1.0 - slip)


def grams_per_hour(tex, rpm, turns_per_m):
    delivery = rpm / turns_per_m
    fill_minutes = 62.0 * 1000.0 / (tex * delivery)
    return 62.0 * 60.0 / (fill_minutes + 3.5)


def main():
    by_weight, by_number, short, quartile = staple_stats()
    print(f"mean_length_by_weight {by_weight:.12g}")
    print(f"mean_length_by_number {by_number:.12g}")
    print(f"short_fibre_percent {short:.12g}")
    print(f"upper_quartile_length {quartile:.12g}")
    for name, count, multiplier, rpm in YARNS:
        tex = 590.5 / count
        turns = multiplier * math.sqrt(count) / 0.0254
        fibres = tex / FIBRE_TEX
        angle = helix_angle(tex, turns)
        print(f"{name} helix_degrees {math.degrees(angle):.12g}")
        print(f"{name} limit_cv {106.0 / math.sqrt(fibres):.12g}")
        print(f"{name} tenacity {tenacity(angle, by_weight, fibres):.12g}")
        print(f"{name} traveller_speed {math.pi * RING_MM * rpm / 60000:.12g}")
        print(f"{name} grams_per_hour {grams_per_hour(tex, rpm, turns):.12g}")


main()
