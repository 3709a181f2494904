"""Track a cart with a linear filter that rejects outlying readings."""
import math
import statistics

READINGS = [0.31, 1.12, 1.38, 2.41, 2.87, 3.95, 9.8, 5.21, 6.34, 6.9, 8.12, 8.77,
            4.1, 10.95, 11.72, 13.08, 13.86, 15.2, 16.01, 17.44]
DT = 0.5
ACCEL_VAR = 0.4
SENSOR_VAR = 0.09
GATE = 9.0

pos, speed = 0.0, 1.0
p00, p01, p11 = 1.0, 0.0, 2.0
residuals, rejected = [], []
likelihood = 0.0
for n, z in enumerate(READINGS, 1):
    pos += DT * speed
    p00 += 2 * DT * p01 + DT ** 2 * p11 + ACCEL_VAR * DT ** 4 / 4
    p01 += DT * p11 + ACCEL_VAR * DT ** 3 / 2
    p11 += ACCEL_VAR * DT ** 2
    residual = z - pos
    s = p00 + SENSOR_VAR
    score = residual ** 2 / s
    if score > GATE:
        rejected.append(n)
    else:
        k0, k1 = p00 / s, p01 / s
        pos += k0 * residual
        speed += k1 * residual
        p00, p01, p11 = (1 - k0) * p00, (1 - k0) * p01, p11 - k1 * p01
        likelihood -= 0.5 * (math.log(2 * math.pi * s) + score)
        residuals.append(residual)
    if n % 4 == 0:
        print(f"step {n} position: {pos:.8f}")
        print(f"step {n} speed: {speed:.8f}")

mean = statistics.fmean(residuals)
centred = [r - mean for r in residuals]
lag_one = sum(a * b for a, b in zip(centred, centred[1:])) / sum(c * c for c in centred)
print("rejected:", *rejected)
print(f"log likelihood: {likelihood:.8f}")
print(f"residual spread: {statistics.pstdev(residuals):.8f}")
print(f"residual correlation: {lag_one:.8f}")
print(f"position error: {math.sqrt(p00):.8f}")
