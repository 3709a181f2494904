"""Replay a fixed-point heater controller over a logged run."""

SETPOINT = 3750
READINGS = [3512, 3588, 3661, 3719, 3764, 3793, 3801, 3786, 3759, 3738, 3731, 3742]


class Controller:
    """Temperatures in hundredths of a degree, gains in 256ths."""

    def __init__(self, kp, ki, kd):
        self.kp, self.ki, self.kd = kp, ki, kd
        self.integral = 0
        self.last_error = 0

    def step(self, reading):
        error = SETPOINT - reading
        self.integral += error
        drive = self.kp * error + self.ki * self.integral + self.kd * (error - self.last_error)
        self.last_error = error
        trim = drive // 256
        return max(0, min(1000, 400 + trim))


controller = Controller(kp=420, ki=11, kd=150)
duties = [controller.step(reading) for reading in READINGS]
for minute, duty in enumerate(duties):
    print(f"minute {minute}: duty {duty}")
print("mean watts:", sum(duties) / len(duties) * 0.06)
