class Controller:
    def __init__(self, kp, ki, kd):
        self.kp, self.ki, self.kd = kp, ki, kd
        self.integral = 0.0
        self.last_error = 0.0

    def update(self, error, dt):
        self.integral += error * dt
        derivative = (error - self.last_error) / dt
        self.last_error = error
        output = self.kp * error + self.ki * self.integral + self.kd * derivative
        return max(-3.0, min(3.0, output))


def drive(target, steps, dt=0.25):
    controller = Controller(0.6, 0.08, 0.15)
    speed = 20.0
    trace = []
    for _ in range(steps):
        throttle = controller.update(target - speed, dt)
        speed += (throttle - 0.002 * speed ** 2) * dt
        trace.append(speed)
    return trace


trace = drive(27.0, 80)
for second in (1, 5, 10, 20):
    print(f"speed at {second}s: {trace[second * 4 - 1]:.3f}")
print(f"peak: {max(trace):.3f}")
