import math

TARGET, DT = 21.0, 0.25


def clamp(value, low, high):
    return max(low, min(high, value))


temperature = 14.5
integral = energy = worst = 0.0
previous = TARGET - temperature
saturated = 0
for step in range(80):
    outside = 6.0 + 4.0 * math.sin(step / 12)
    error = TARGET - temperature
    integral = clamp(integral + error * DT, -8.0, 8.0)
    demand = 1.4 * error + 0.35 * integral + 0.2 * (error - previous) / DT
    power = clamp(demand, 0.0, 5.0)
    if demand > 5.0:
        saturated += 1
    temperature += (0.8 * power - 0.13 * (temperature - outside)) * DT
    energy += power * DT
    if step >= 30:
        worst = max(worst, abs(error))
    previous = error
print(f"temperature {temperature:.9f}")
print(f"energy {energy:.9f}")
print(f"worst {worst:.9f}")
print("saturated", saturated)
