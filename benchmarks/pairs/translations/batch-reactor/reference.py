"""First-order exothermic reaction in a cooled batch reactor."""
import math

FACTOR = 4.1e6
ACTIVATION = 52000.0
GAS = 8.314


def simulate(concentration, temperature, jacket):
    def rate(concentration):
        k = FACTOR * math.exp(-ACTIVATION / (GAS * temperature))
        return k * concentration

    start = concentration
    dt = 4.0
    for step in range(1, 31):
        used = rate(concentration) * dt
        concentration -= used
        temperature += 14.5 * used - 0.006 * (temperature - jacket) * dt
        if step % 6 == 0:
            print("step", step, "conc", concentration, "temp", temperature)
    return 1 - concentration / start


conversion = simulate(1.8, 305.0, 298.0)
print("conversion", conversion)
