"""Tissue signals under common MRI pulse sequences."""
import math

TISSUES = {
    "white": (0.69, 790.0, 72.0),
    "grey": (0.82, 1270.0, 96.0),
    "fluid": (1.0, 4100.0, 1900.0),
    "fat": (0.93, 340.0, 58.0),
}
T2_PRIME = 140.0


def spin_echo(tissue, tr, te):
    density, t1, t2 = tissue
    recovery = 1 - 2 * math.exp(-(tr - te / 2) / t1) + math.exp(-tr / t1)
    return density * recovery * math.exp(-te / t2)


def inversion_recovery(tissue, tr, ti, te):
    density, t1, t2 = tissue
    return density * abs(1 - 2 * math.exp(-ti / t1) + math.exp(-tr / t1)) * math.exp(-te / t2)


def spoiled_gradient(tissue, tr, te, flip):
    density, t1, t2 = tissue
    e1 = math.exp(-tr / t1)
    a = math.radians(flip)
    decay = math.exp(-te * (1 / t2 + 1 / T2_PRIME))
    return density * math.sin(a) * (1 - e1) / (1 - e1 * math.cos(a)) * decay


def null_time(tissue, tr):
    t1 = tissue[1]
    return t1 * math.log(2 / (1 + math.exp(-tr / t1)))


def flip_contrast(flip):
    return spoiled_gradient(TISSUES["white"], 25, 4, flip) - spoiled_gradient(TISSUES["grey"], 25, 4, flip)


ti = null_time(TISSUES["fluid"], 9000)
print(f"fluid null time: {ti:.12g}")
for name, tissue in TISSUES.items():
    print(f"{name} short echo: {spin_echo(tissue, 550, 15):.12g}")
    print(f"{name} long echo: {spin_echo(tissue, 4200, 95):.12g}")
    print(f"{name} inversion: {inversion_recovery(tissue, 5000, 220, 40):.12g}")
    print(f"{name} ernst angle: {math.degrees(math.acos(math.exp(-25 / tissue[1]))):.12g}")
best = max(range(2, 61), key=flip_contrast)
print(f"best flip: {best}")
print(f"best contrast: {flip_contrast(best):.12g}")
print(f"grey with fluid nulled: {inversion_recovery(TISSUES['grey'], 9000, ti, 110):.12g}")
