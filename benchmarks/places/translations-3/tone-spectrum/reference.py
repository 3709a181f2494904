import numpy as np

RATE = 64
SIZE = 32


def synthesise():
    t = np.arange(SIZE) / RATE
    return 1.5 * np.sin(2 * np.pi * 9 * t) + 0.6 * np.cos(2 * np.pi * 22 * t)


def spectrum(signal):
    window = np.hanning(len(signal))
    return np.abs(np.fft.rfft(signal * window))


signal = synthesise()
magnitude = spectrum(signal)
freqs = np.arange(len(magnitude)) * RATE / SIZE
centroid = (freqs * magnitude).sum() / magnitude.sum()
print(f"rms: {np.sqrt(np.mean(signal ** 2)):.4f}")
print(f"bins: {len(magnitude)}")
print(f"peak magnitude: {magnitude.max():.4f}")
print(f"centroid: {centroid:.4f}")
print(f"high band energy: {(magnitude[freqs >= 16] ** 2).sum():.4f}")
