"""Size sealed and vented boxes from a woofer's Thiele-Small figures."""
import math

FS = 31.5
QES = 0.42
QMS = 4.6
VAS_L = 68.0
PORT_CM = 7.5
SOUND = 343.0
QTS = QES * QMS / (QES + QMS)


def sealed(litres):
    stiffening = math.sqrt(1 + VAS_L / litres)
    qtc, fc = QTS * stiffening, FS * stiffening
    a = 1 / qtc ** 2 - 2
    return qtc, fc * math.sqrt((a + math.sqrt(a * a + 4)) / 2)


def tuning(litres):
    return FS * (VAS_L / litres) ** 0.31


def port_length(litres):
    radius = PORT_CM / 200
    wavenumber = 2 * math.pi * tuning(litres) / SOUND
    return 100 * (math.pi * radius ** 2 / (wavenumber ** 2 * litres / 1000) - 1.46 * radius)


def vented_db(litres, hz):
    h, alpha, ql = tuning(litres) / FS, VAS_L / litres, 7
    a1 = (ql + h * QTS) / (math.sqrt(h) * ql * QTS)
    a2 = (h + (alpha + 1 + h * h) * ql * QTS) / (h * ql * QTS)
    a3 = (h * ql + QTS) / (math.sqrt(h) * ql * QTS)
    s = 1j * hz / (FS * math.sqrt(h))
    return 20 * math.log10(abs(s ** 4 / (s ** 4 + a1 * s ** 3 + a2 * s ** 2 + a3 * s + 1)))


def bass_level(litres):
    levels = [vented_db(litres, 25 * 2 ** (k / 3)) for k in range(8)]
    return 10 * math.log10(sum(10 ** (db / 10) for db in levels) / len(levels))


efficiency = 4 * math.pi ** 2 * FS ** 3 * VAS_L / 1000 / (SOUND ** 3 * QES)
print(f"sensitivity: {112.1 + 10 * math.log10(efficiency):.12g}")
for litres in (30, 48, 75):
    qtc, f3 = sealed(litres)
    print(f"{litres} l sealed Q: {qtc:.12g}")
    print(f"{litres} l sealed cutoff: {f3:.12g}")
    print(f"{litres} l port length: {port_length(litres):.12g}")
    print(f"{litres} l level at 35 Hz: {vented_db(litres, 35):.12g}")
    print(f"{litres} l bass level: {bass_level(litres):.12g}")
