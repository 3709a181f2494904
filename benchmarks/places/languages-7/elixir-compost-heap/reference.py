"""Balance a garden compost heap and follow it as it rots."""
import math

# name, wet kg, water share, carbon and nitrogen shares of the dry matter
FEEDSTOCK = [("grass", 85.0, 0.78, 0.45, 0.031), ("leaves", 60.0, 0.35, 0.49, 0.009),
             ("peelings", 42.0, 0.84, 0.41, 0.026), ("straw", 24.0, 0.12, 0.47, 0.006),
             ("manure", 55.0, 0.68, 0.38, 0.019)]
AIR = [11.0, 12.5, 9.0, 14.0, 15.5, 13.0, 10.5]
TARGET_MOISTURE = 0.62
TURN_EVERY = 9


def blend(feedstock):
    water = sum(kg * w for _, kg, w, _, _ in feedstock)
    dry = sum(kg * (1 - w) for _, kg, w, _, _ in feedstock)
    carbon = sum(kg * (1 - w) * c for _, kg, w, c, _ in feedstock)
    nitrogen = sum(kg * (1 - w) * n for _, kg, w, _, n in feedstock)
    return water, dry, carbon, nitrogen


def top_up(water, dry):
    return max(0.0, dry * TARGET_MOISTURE / (1 - TARGET_MOISTURE) - water)


def activity(temp, moisture, since_turn):
    warmth = math.exp(-((temp - 52) / 30) ** 2)
    wetness = 1 / (1 + math.exp(7.1 - 17.7 * moisture))
    oxygen = 0.45 + 0.55 * 0.8 ** since_turn
    return warmth * wetness * oxygen


def rot(water, dry, carbon, nitrogen, days):
    temp, history = AIR[0], []
    for day in range(days):
        air = AIR[day % len(AIR)]
        burnt = 0.034 * carbon * activity(temp, water / (water + dry), day % TURN_EVERY)
        evaporated = 0.0004 * water * max(temp - air, 0.0)
        capacity = 4.18 * water + 1.3 * dry
        temp += (21000 * burnt - 2260 * evaporated) / capacity - 0.22 * (temp - air)
        water += 1.1 * burnt - evaporated
        dry -= burnt / 0.46
        carbon -= burnt
        history.append((temp, carbon / nitrogen, water + dry))
    return history


def main():
    water, dry, carbon, nitrogen = blend(FEEDSTOCK)
    extra = top_up(water, dry)
    print(f"starting ratio: {carbon / nitrogen:.9f}")
    print(f"water to add: {extra:.9f}")
    history = rot(water + extra, dry, carbon, nitrogen, 35)
    for week, (temp, ratio, mass) in enumerate(history[6::7], 1):
        print(f"week {week} temperature: {temp:.9f}")
        print(f"week {week} ratio: {ratio:.9f}")
        print(f"week {week} mass: {mass:.9f}")
    print(f"peak temperature: {max(h[0] for h in history):.9f}")
    print(f"hot days: {sum(1 for h in history if h[0] >= 45)}")


main()
