"""Condition indicators from accelerometer snapshots."""

import numpy as np
from scipy import stats

SENSORS = ["drive_end", "fan_end", "gearbox", "idler"]


def indicators(signal):
    centred = signal - signal.mean()
    rms = np.sqrt(np.mean(centred**2))
    return {
        "rms": rms,
        "crest": np.abs(centred).max() / rms,
        "skew": stats.skew(signal),
        "kurtosis": stats.kurtosis(signal),
    }


def main():
    snapshots = np.loadtxt("data.csv", delimiter=",", skiprows=1)
    for name, signal in zip(SENSORS, snapshots.T, strict=True):
        for label, value in indicators(signal).items():
            print(f"{name}.{label} = {value:.8f}")


if __name__ == "__main__":
    main()
