"""Track a cart's position and velocity with a Kalman filter."""
import math

DT = 0.5
NOISE = 0.64
JERK = 0.3
READINGS = [1.3, 1.7, 3.4, 3.9, 5.6, 6.1, 8.2, 8.8, 10.9, 11.6, 13.8, 15.3]


def predict(state, cov):
    x, v = state
    pxx, pxv, pvv = cov
    return (x + DT * v, v), (
        pxx + 2 * DT * pxv + DT ** 2 * pvv + JERK * DT ** 3 / 3,
        pxv + DT * pvv + JERK * DT ** 2 / 2,
        pvv + JERK * DT,
    )


def update(state, cov, reading):
    x, v = state
    pxx, pxv, pvv = cov
    residual, variance = reading - x, pxx + NOISE
    kx, kv = pxx / variance, pxv / variance
    likelihood = -0.5 * (math.log(2 * math.pi * variance) + residual ** 2 / variance)
    state = (x + kx * residual, v + kv * residual)
    return state, ((1 - kx) * pxx, (1 - kx) * pxv, pvv - kv * pxv), likelihood


def main():
    state, cov, total = (0.0, 1.0), (4.0, 0.0, 2.0), 0.0
    for k, reading in enumerate(READINGS, 1):
        state, cov = predict(state, cov)
        state, cov, likelihood = update(state, cov, reading)
        total += likelihood
        if k % 2 == 0:
            print(f"position_{k}: {state[0]}")
            print(f"velocity_{k}: {state[1]}")
            print(f"position_sd_{k}: {math.sqrt(cov[0])}")
    print(f"log_likelihood: {total}")


main()
