import numpy as np


def wind_category(speeds_ms):
    breaks = [5.5, 19.5, 32.7]
    labels = ["light", "breezy", "storm", "hurricane"]
    bands = np.digitize(np.abs(speeds_ms), breaks)
    return [labels[i] for i in bands]
