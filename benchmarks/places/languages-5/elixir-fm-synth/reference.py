"""A two-operator FM voice with an ADSR envelope and soft clipping."""
import math

RATE = 8000
ATTACK, DECAY, SUSTAIN, RELEASE = 0.012, 0.03, 0.55, 0.04
RATIO, INDEX, FEEDBACK = 1.41, 2.3, 0.35
# name, MIDI note, velocity, seconds held
NOTES = [("low", 45, 112, 0.09), ("mid", 64, 80, 0.025), ("high", 79, 58, 0.06), ("tap", 71, 127, 0.008)]

def frequency(note):
    return 440 * 2 ** ((note - 69) / 12)

def held_level(t):
    if t < ATTACK:
        return t / ATTACK
    if t < ATTACK + DECAY:
        return 1 - (1 - SUSTAIN) * (t - ATTACK) / DECAY
    return SUSTAIN

def envelope(t, held):
    if t < held:
        return held_level(t)
    return held_level(held) * math.exp(-5 * (t - held) / RELEASE)

def render(note, velocity, held):
    gain = (velocity / 127) ** 2
    samples, phase, modulator = [], 0.0, 0.0
    for n in range(round((held + RELEASE) * RATE)):
        t = n / RATE
        level = envelope(t, held)
        modulator = math.sin(RATIO * phase + FEEDBACK * modulator)
        samples.append(math.tanh(1.6 * gain * level * math.sin(phase + INDEX * level * modulator)))
        vibrato = 1 + 0.006 * math.sin(2 * math.pi * 5.5 * t)
        phase += 2 * math.pi * frequency(note) * vibrato / RATE
    return samples

def rms(values):
    return math.sqrt(sum(v * v for v in values) / len(values))

for name, note, velocity, held in NOTES:
    samples = render(note, velocity, held)
    slopes = [b - a for a, b in zip(samples, samples[1:])]
    print(f"{name} level {20 * math.log10(rms(samples)):.11f}")
    print(f"{name} crest {max(abs(s) for s in samples) / rms(samples):.11f}")
    print(f"{name} brightness {rms(slopes) / rms(samples):.11f}")
    print(f"{name} tail {20 * math.log10(rms(samples[-80:])):.11f}")
