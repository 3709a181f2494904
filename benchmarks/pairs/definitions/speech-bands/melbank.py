"""Triangular filters on the mel scale."""

import numpy as np

LOG_STEP = np.log(6.4) / 27


def to_mel(hz, htk):
    if htk:
        return 2595 * np.log10(1 + hz / 700)
    return hz * 3 / 200 if hz < 1000 else 15 + np.log(hz / 1000) / LOG_STEP


def to_hz(mel, htk):
    if htk:
        return 700 * (10 ** (mel / 2595) - 1)
    return np.where(mel < 15, mel * 200 / 3, 1000 * np.exp(LOG_STEP * (mel - 15)))


def filters(rate, size, bands, low=60.0, htk=False):
    freqs = np.fft.rfftfreq(size, 1 / rate)
    mels = np.linspace(to_mel(low, htk), to_mel(rate / 2, htk), bands + 2)
    edges = to_hz(mels, htk)[:, None]
    rising = (freqs - edges[:-2]) / (edges[1:-1] - edges[:-2])
    falling = (edges[2:] - freqs) / (edges[2:] - edges[1:-1])
    return np.maximum(0, np.minimum(rising, falling))
