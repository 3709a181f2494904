"""Speed, time and effort of a rider on a hilly time trial."""
import math

MASS, CRITICAL_POWER, RESERVE = 79.5, 285.0, 21000.0
HEADWIND, WIND_FROM = 3.5, 40
# length in m, gradient in percent, heading in degrees, watts
COURSE = [
    (3200, 0.4, 15, 280), (1450, 5.8, 80, 325), (2100, -3.6, 170, 190),
    (4000, 0.0, 225, 270), (900, 8.5, 300, 360), (2600, -1.2, 350, 255),
]


def air_density(altitude):
    kelvin = 293.15 - 0.0065 * altitude
    return 101325 * (kelvin / 293.15) ** 5.2559 / (287.05 * kelvin)


def power_needed(speed, angle, wind, density):
    area = 0.34 if angle > 0.04 else 0.25
    air = speed + wind
    drag = 0.5 * density * area * air * abs(air)
    ground = MASS * 9.81 * (math.sin(angle) + 0.0042 * math.cos(angle))
    return (drag + ground) * speed / 0.975


def steady_speed(watts, angle, wind, density):
    low, high = 0.5, 30.0
    for _ in range(55):
        middle = (low + high) / 2
        if power_needed(middle, angle, wind, density) > watts:
            high = middle
        else:
            low = middle
    return (low + high) / 2


def update_reserve(left, watts, seconds):
    if watts > CRITICAL_POWER:
        return left - (watts - CRITICAL_POWER) * seconds
    tau = 546 * math.exp(-0.01 * (CRITICAL_POWER - watts)) + 316
    return RESERVE - (RESERVE - left) * math.exp(-seconds / tau)


def main():
    altitude, left, efforts = 420.0, RESERVE, []
    for number, (length, grade, heading, watts) in enumerate(COURSE, 1):
        angle = math.atan(grade / 100)
        climb = length * math.sin(angle)
        wind = HEADWIND * math.cos(math.radians(heading - WIND_FROM))
        speed = steady_speed(watts, angle, wind, air_density(altitude + climb / 2))
        altitude += climb
        left = update_reserve(left, watts, length / speed)
        efforts.append((watts, length / speed))
        print(f"leg {number} kmh {speed * 3.6:.11g}")
        print(f"leg {number} reserve {left:.11g}")
    total = sum(t for _, t in efforts)
    normalized = (sum(w ** 4 * t for w, t in efforts) / total) ** 0.25
    print(f"minutes {total / 60:.11g}")
    print(f"work kj {sum(w * t for w, t in efforts) / 1000:.11g}")
    print(f"normalized power {normalized:.11g}")
    print(f"stress score {total / 36 * (normalized / CRITICAL_POWER) ** 2:.11g}")


main()
