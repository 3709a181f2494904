"""Temperatures through a kiln wall after the burner is lit."""


class Wall:
    def __init__(self, thickness, nodes, diffusivity, start):
        self.dx = thickness / (nodes - 1)
        self.diffusivity = diffusivity
        self.temps = [start] * nodes

    def step(self, dt, inside):
        r = self.diffusivity * dt / (self.dx * self.dx)
        self.temps[0] = inside
        old = self.temps
        for i in range(1, len(old) - 1):
            self.temps[i] = old[i] + r * (old[i - 1] - 2 * old[i] + old[i + 1])
        self.temps[-1] = self.temps[-2]


wall = Wall(thickness=0.12, nodes=13, diffusivity=5.2e-7, start=18.0)
for minute in range(1, 181):
    wall.step(60.0, inside=min(900.0, 18.0 + 12.5 * minute))
    if minute % 30 == 0:
        t = wall.temps
        print(f"minute {minute}: inner {t[2]} middle {t[6]} outer {t[12]}")
