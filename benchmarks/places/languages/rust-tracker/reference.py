import math


class Filter:
    def __init__(self, estimate, variance):
        self.estimate = estimate
        self.variance = variance

    def update(self, reading, noise):
        self.variance += 0.08
        gain = self.variance / (self.variance + noise)
        surprise = reading - self.estimate
        self.estimate += gain * surprise
        self.variance *= 1.0 - gain
        return surprise


readings = [4.9, 5.3, None, 5.8, 6.4, 11.7, 6.1, None, 6.9, 1.2, 7.4, 7.1, 7.8]
tracker = Filter(4.5, 1.6)
surprises, rejected = [], 0
for reading in readings:
    if reading is None:
        tracker.variance *= 1.5
    elif abs(reading - tracker.estimate) > 3.0:
        rejected += 1
    else:
        surprises.append(tracker.update(reading, 0.45))
rms = math.sqrt(sum(s * s for s in surprises) / len(surprises))
print(f"estimate {tracker.estimate:.9f}")
print(f"variance {tracker.variance:.9f}")
print(f"rms {rms:.9f}")
print("rejected", rejected)
