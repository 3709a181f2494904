"""Grid fit of a point-lens microlensing event, and the lens that it implies."""
import math

DAYS = [-38.0, -24.5, -15.2, -8.1, -3.4, 0.6, 2.9, 5.3, 9.8, 16.4, 27.0, 44.5]
MAGS = [18.93, 18.80, 18.58, 18.24, 17.86, 17.46, 17.38, 17.49, 17.93, 18.39, 18.74, 18.95]
ERRORS = [0.04, 0.035, 0.03, 0.025, 0.02, 0.015, 0.015, 0.02, 0.02, 0.03, 0.035, 0.05]
SOURCE_KPC, MOTION_MAS_YR, KAPPA = 8.2, 5.6, 8.144


def magnification(t, peak, impact, crossing):
    u = math.hypot(impact, (t - peak) / crossing)
    return (u * u + 2) / (u * math.sqrt(u * u + 4))


def linear_fit(gains, fluxes, weights):
    sw = sum(weights)
    mean_gain = sum(w * a for w, a in zip(weights, gains)) / sw
    mean_flux = sum(w * f for w, f in zip(weights, fluxes)) / sw
    cross = sum(w * (a - mean_gain) * f for w, a, f in zip(weights, gains, fluxes))
    source = cross / sum(w * (a - mean_gain) ** 2 for w, a in zip(weights, gains))
    blend = mean_flux - source * mean_gain
    chi2 = sum(w * (f - source * a - blend) ** 2 for w, a, f in zip(weights, gains, fluxes))
    return chi2, source, blend


def search(fluxes, weights):
    best = None
    for peak in [2.0 + 0.25 * i for i in range(6)]:
        for impact in [0.08 * 1.25 ** i for i in range(8)]:
            for crossing in range(16, 40, 3):
                gains = [magnification(t, peak, impact, crossing) for t in DAYS]
                trial = linear_fit(gains, fluxes, weights) + (peak, impact, crossing)
                if best is None or trial[0] < best[0]:
                    best = trial
    return best


def lens_mass(einstein_mas, lens_kpc):
    parallax = 1 / lens_kpc - 1 / SOURCE_KPC
    return einstein_mas ** 2 / (KAPPA * parallax)


def main():
    fluxes = [10 ** (-0.4 * (m - 21.0)) for m in MAGS]
    weights = [(f * e * math.log(10) / 2.5) ** -2 for f, e in zip(fluxes, ERRORS)]
    chi2, source, blend, peak, impact, crossing = search(fluxes, weights)
    einstein = MOTION_MAS_YR * crossing / 365.25
    print(f"peak day {peak:.11g}")
    print(f"impact {impact:.11g}")
    print(f"crossing days {crossing}")
    print(f"reduced chi2 {chi2 / (len(DAYS) - 5):.11g}")
    print(f"source flux {source:.11g}")
    print(f"blend flux {blend:.11g}")
    print(f"top magnification {magnification(peak, peak, impact, crossing):.11g}")
    print(f"einstein radius {einstein:.11g}")
    for kpc in (2, 4, 6):
        print(f"mass at {kpc} kpc {lens_mass(einstein, kpc):.11g}")
    for day in (10, 30, 90):
        u = math.hypot(impact, (day - peak) / crossing)
        print(f"shift on day {day} {einstein * u / (u * u + 2):.11g}")


main()
