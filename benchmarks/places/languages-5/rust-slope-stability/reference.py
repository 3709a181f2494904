"""Factor of safety of a clay slope on circular slip surfaces, by the method of slices."""
import math

HEIGHT, RUN = 9.0, 16.0
UNIT_WEIGHT, COHESION, FRICTION = 19.2, 14.5, 24.0
PORE_RATIO = 0.22
SLICES = 24
CENTRES = [(4.0, 15.0), (6.5, 17.5), (3.0, 21.0), (8.0, 13.5)]


def ground(x):
    return min(max(x / RUN, 0.0), 1.0) * HEIGHT


def cut_slices(cx, cy):
    """Each circle passes through the toe, at the origin."""
    radius = math.hypot(cx, cy)
    end = cx + math.sqrt(radius ** 2 - (cy - HEIGHT) ** 2)
    width = end / SLICES
    slices = []
    for i in range(SLICES):
        x = (i + 0.5) * width
        angle = math.asin((x - cx) / radius)
        depth = ground(x) - (cy - radius * math.cos(angle))
        slices.append((width, angle, UNIT_WEIGHT * depth * width))
    return slices


def driving(slices):
    return sum(weight * math.sin(angle) for _, angle, weight in slices)


def fellenius(slices, tan_phi):
    resisting = 0.0
    for width, angle, weight in slices:
        base = width / math.cos(angle)
        normal = weight * math.cos(angle) - PORE_RATIO * weight / width * base
        resisting += COHESION * base + max(normal, 0.0) * tan_phi
    return resisting / driving(slices)


def bishop(slices, tan_phi, safety):
    for _ in range(30):
        resisting = 0.0
        for width, angle, weight in slices:
            m_alpha = math.cos(angle) + math.sin(angle) * tan_phi / safety
            resisting += (COHESION * width + weight * (1 - PORE_RATIO) * tan_phi) / m_alpha
        safety = resisting / driving(slices)
    return safety


def main():
    tan_phi = math.tan(math.radians(FRICTION))
    lowest = math.inf
    for n, (cx, cy) in enumerate(CENTRES, 1):
        slices = cut_slices(cx, cy)
        first = fellenius(slices, tan_phi)
        refined = bishop(slices, tan_phi, first)
        lowest = min(lowest, refined)
        print(f"weight_{n} {sum(s[2] for s in slices):.8f}")
        print(f"driving_{n} {driving(slices):.8f}")
        print(f"fellenius_{n} {first:.10f}")
        print(f"bishop_{n} {refined:.10f}")
    print(f"lowest_safety {lowest:.10f}")


main()
