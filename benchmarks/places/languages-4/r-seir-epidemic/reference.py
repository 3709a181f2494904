"""SEIR epidemic with a lockdown, integrated by Runge-Kutta."""
POPULATION = 250000.0
SIGMA = 1 / 4.5
GAMMA = 1 / 7
DT = 0.5


def contact_rate(t):
    return 0.17 if 40 <= t < 75 else 0.46


def derivative(t, y):
    s, e, i, _ = y
    infections = contact_rate(t) * s * i / POPULATION
    return [-infections, infections - SIGMA * e, SIGMA * e - GAMMA * i, GAMMA * i]


def rk4(t, y):
    k1 = derivative(t, y)
    k2 = derivative(t + DT / 2, [v + DT / 2 * k for v, k in zip(y, k1)])
    k3 = derivative(t + DT / 2, [v + DT / 2 * k for v, k in zip(y, k2)])
    k4 = derivative(t + DT, [v + DT * k for v, k in zip(y, k3)])
    return [v + DT / 6 * (a + 2 * b + 2 * c + d) for v, a, b, c, d in zip(y, k1, k2, k3, k4)]


def main():
    path = [[POPULATION - 30, 20.0, 10.0, 0.0]]
    for n in range(360):
        path.append(rk4(n * DT, path[-1]))
    for day in range(30, 181, 30):
        for name, value in zip("SEIR", path[int(day / DT)]):
            print(f"day {day} {name}: {value}")
    infectious = [y[2] for y in path]
    peak = max(infectious)
    print(f"peak: {peak}")
    print(f"peak day: {infectious.index(peak) * DT}")
    print(f"days over capacity: {sum(i * 0.04 > 600 for i in infectious) * DT}")


if __name__ == "__main__":
    main()
