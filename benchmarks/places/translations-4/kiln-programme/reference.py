import math

PROGRAMME = [("ramp", 600, 110), ("ramp", 1222, 145), ("hold", 0.35, 0),
             ("cool", 1.2, 0), ("hold", 0.6, 0), ("cool", 7.5, 0)]
ROOM = 18.5
LOSS = 0.0031


def fire(programme):
    temp, hours, energy = ROOM, 0.0, 0.0
    for step, (kind, value, rate) in enumerate(programme, 1):
        match kind:
            case "ramp":
                span = (value - temp) / rate
                energy += 0.012 * (value - temp) + LOSS * span * ((value + temp) / 2 - ROOM)
                temp = value
                hours += span
            case "hold":
                energy += LOSS * value * (temp - ROOM)
                hours += value
            case "cool":
                temp = ROOM + (temp - ROOM) * math.exp(-value / 5.4)
                hours += value
        print(f"step {step} ends:", hours)
    return temp, energy


temp, energy = fire(PROGRAMME)
print("opening temperature:", temp)
print("kilowatt hours:", energy)
