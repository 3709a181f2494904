import math

TANKS = [(0.45, 1.8), (0.75, 3.2), (1.1, 5.65), (1.35, 8.4)]
WALL = 0.008
STEEL = 7850.0
PROPANE = 493.0


def volume(radius, length):
    barrel = math.pi * radius ** 2 * length
    ends = 4 / 3 * math.pi * radius ** 3
    return barrel + ends


def surface(radius, length):
    return 2 * math.pi * radius * length + 4 * math.pi * radius ** 2


def main():
    fleet = 0.0
    for i, (radius, length) in enumerate(TANKS):
        inside = volume(radius, length)
        shell = surface(radius, length) * WALL * STEEL
        loaded = shell + 0.85 * inside * PROPANE
        fleet += loaded
        print(f"tank {i + 1} volume {inside} shell {shell} loaded {loaded}")
    print(f"fleet {fleet}")


main()
