"""Performance of a three-phase cage motor from its equivalent circuit."""
import math

LINE_VOLTS, HERTZ, POLES = 400.0, 50.0, 4
STATOR = complex(0.641, 1.106)
ROTOR_R, ROTOR_X = 0.332, 0.464
CORE_R, MAGNET_X = 410.0, 26.3
WINDAGE = 190.0
SYNC = 4 * math.pi * HERTZ / POLES


def operate(slip):
    volts = LINE_VOLTS / math.sqrt(3)
    resistance = ROTOR_R * (1 + 0.45 * slip ** 1.5)
    rotor = complex(resistance / slip, ROTOR_X)
    gap = 1 / (1 / rotor + 1 / CORE_R + 1 / complex(0, MAGNET_X))
    current = volts / (STATOR + gap)
    rotor_current = current * gap / rotor
    torque = 3 * abs(rotor_current) ** 2 * rotor.real / SYNC
    apparent = 3 * volts * current.conjugate()
    return torque, abs(current), apparent


def fan_torque(slip, rated):
    return 6.0 + rated * (1 - slip) ** 2


def running_slip(rated):
    lo, hi = 1e-4, 0.15
    for _ in range(50):
        mid = (lo + hi) / 2
        if operate(mid)[0] > fan_torque(mid, rated):
            hi = mid
        else:
            lo = mid
    return (lo + hi) / 2


def run_up_time(rated, inertia, final_slip, steps=80):
    slips = [final_slip + (1 - final_slip) * i / steps for i in range(steps + 1)]
    pace = [inertia * SYNC / (operate(s)[0] - fan_torque(s, rated)) for s in slips]
    return sum((pace[i] + pace[i + 1]) / 2 * (slips[i + 1] - slips[i]) for i in range(steps))


def main():
    torque, amps, _ = operate(1.0)
    print(f"starting torque: {torque:.12g}")
    print(f"starting current: {amps:.12g}")
    print(f"pull-out torque: {max(operate(i / 200)[0] for i in range(1, 201)):.12g}")
    for name, rated in [("light", 28.0), ("normal", 55.0), ("heavy", 84.0)]:
        slip = running_slip(rated)
        torque, amps, apparent = operate(slip)
        shaft = torque * SYNC * (1 - slip) - WINDAGE
        print(f"{name} rpm: {SYNC * (1 - slip) * 30 / math.pi:.12g}")
        print(f"{name} current: {amps:.12g}")
        print(f"{name} efficiency: {shaft / apparent.real:.12g}")
        print(f"{name} reactive power: {apparent.imag:.12g}")
        print(f"{name} run-up time: {run_up_time(rated, 0.62, 1.5 * slip):.12g}")


main()
