import math


def frame_rms(samples, frame_size):
    if frame_size < 1:
        raise ValueError("frame size must be positive")
    levels = []
    for start in range(0, len(samples), frame_size):
        frame = samples[start:start + frame_size]
        levels.append(math.sqrt(sum(x * x for x in frame) / len(frame)))
    return levels
