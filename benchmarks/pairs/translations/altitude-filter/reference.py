"""One-dimensional Kalman filter for a barometric altimeter."""
import math

READINGS = [312.4, 313.9, 311.7, 315.2, 316.8, 315.9, 318.3, 319.6]


class Filter:
    def __init__(self, estimate, variance, drift, noise):
        self.estimate = estimate
        self.variance = variance
        self.drift = drift
        self.noise = noise

    def update(self, reading):
        prior = self.variance + self.drift
        gain = prior / (prior + self.noise)
        self.estimate += gain * (reading - self.estimate)
        self.variance = (1 - gain) * prior
        return gain


altimeter = Filter(310.0, 25.0, 0.45, 2.3)
for i, reading in enumerate(READINGS):
    gain = altimeter.update(reading)
    print(f"sample {i} altitude {altimeter.estimate:.3f} gain {gain:.4f}")
print(f"uncertainty {math.sqrt(altimeter.variance):.4f}")
