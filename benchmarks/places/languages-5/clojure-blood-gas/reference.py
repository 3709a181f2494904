"""Acid-base and oxygen figures from arterial blood gas samples."""
import math

SAMPLES = [
    dict(bed="north", ph=7.28, pco2=29.0, po2=96.0, fio2=0.21, hb=13.4, temp=37.8, na=138, cl=101, albumin=3.1),
    dict(bed="south", ph=7.33, pco2=61.0, po2=58.0, fio2=0.28, hb=16.1, temp=36.6, na=141, cl=98, albumin=4.2),
    dict(bed="east", ph=7.51, pco2=31.0, po2=71.0, fio2=0.50, hb=9.8, temp=39.2, na=134, cl=100, albumin=2.4),
    dict(bed="west", ph=7.41, pco2=42.0, po2=88.0, fio2=0.35, hb=11.7, temp=35.1, na=144, cl=107, albumin=4.6),
]


def bicarbonate(s):
    return 0.0307 * s["pco2"] * 10 ** (s["ph"] - 6.1)


def base_excess(s):
    return 0.9287 * (bicarbonate(s) - 24.4 + 14.83 * (s["ph"] - 7.4))


def anion_gap(s):
    return s["na"] - s["cl"] - bicarbonate(s) + 2.5 * max(0, 4.0 - s["albumin"])


def saturation(s, po2):
    shift = 0.024 * (37 - s["temp"]) + 0.4 * (s["ph"] - 7.4) + 0.06 * math.log10(40 / s["pco2"])
    virtual = po2 * 10 ** shift
    return 1 / (23400 / (virtual ** 3 + 150 * virtual) + 1)


def content(s, po2):
    return 1.34 * s["hb"] * saturation(s, po2) + 0.0031 * po2


def shunt(s):
    alveolar = s["fio2"] * (760 - 47) - s["pco2"] / 0.8
    capillary, arterial = content(s, alveolar), content(s, s["po2"])
    return 100 * (capillary - arterial) / (capillary - (arterial - 4.5))


def main():
    for s in SAMPLES:
        print(f"{s['bed']} bicarbonate {bicarbonate(s):.10f}")
        print(f"{s['bed']} base excess {base_excess(s):.10f}")
        print(f"{s['bed']} anion gap {anion_gap(s):.10f}")
        print(f"{s['bed']} oxygen content {content(s, s['po2']):.10f}")
        print(f"{s['bed']} shunt {shunt(s):.10f}")
    ratios = sorted(s["po2"] / s["fio2"] for s in SAMPLES)
    print(f"median pf ratio {(ratios[1] + ratios[2]) / 2:.10f}")
    print(f"impaired {sum(r < 300 for r in ratios)}")


main()
