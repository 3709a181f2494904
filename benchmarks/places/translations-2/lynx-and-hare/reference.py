PARAMS = {"birth": 0.9, "predation": 0.045, "gain": 0.02, "death": 0.7}


def simulate(prey, predators, years, dt=0.05):
    p = PARAMS
    history = []
    for _ in range(round(years / dt)):
        prey, predators = (
            prey + dt * prey * (p["birth"] - p["predation"] * predators),
            predators + dt * predators * (p["gain"] * prey - p["death"]),
        )
        history.append((prey, predators))
    return history


def count_peaks(series):
    return sum(1 for a, b, c in zip(series, series[1:], series[2:]) if a < b > c)


history = simulate(40.0, 9.0, 15)
hares = [h for h, _ in history]
lynxes = [l for _, l in history]
print("steps:", len(history))
print("hare peaks:", count_peaks(hares))
print(f"most hares: {max(hares):.2f}")
print(f"fewest lynxes: {min(lynxes):.2f}")
print(f"final: {hares[-1]:.2f} {lynxes[-1]:.2f}")
