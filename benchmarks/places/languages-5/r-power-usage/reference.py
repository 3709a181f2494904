"""Yearly power usage effectiveness of a data centre, from bins of outdoor temperature."""
import math

# outdoor temperature, hours a year, server utilisation
BINS = [(-4.0, 610, 0.48), (3.0, 1720, 0.52), (9.0, 2240, 0.57), (15.0, 2050, 0.61),
        (21.0, 1380, 0.66), (27.0, 590, 0.72), (34.0, 170, 0.81)]
SERVERS, IDLE_W, PEAK_W = 3200, 115.0, 430.0
UPS_KW, CHILLER_KW = 1500.0, 450.0


def it_load(utilisation):
    return SERVERS * (IDLE_W + (PEAK_W - IDLE_W) * (2 * utilisation - utilisation ** 1.4)) / 1000


def ups_loss(load):
    fraction = load / UPS_KW
    return UPS_KW * (0.011 + 0.014 * fraction + 0.023 * fraction ** 2)


def cooling_power(heat, outdoor, supply):
    free = min(1.0, max(0.0, (supply - 3 - outdoor) / 8))
    duty = heat * (1 - free)
    units = math.ceil(duty / CHILLER_KW)
    lift = max(outdoor + 12 - (supply - 6), 10.0)
    cop = 0.42 * (supply - 6 + 273.15) / lift
    airflow = heat / (1.005 * 1.18 * (38 - supply))
    fans = 55 * (airflow / 60) ** 3
    return duty / cop + 14 * units, fans


def year(supply):
    it = losses = chillers = fans = worst = 0.0
    for outdoor, hours, utilisation in BINS:
        load = it_load(utilisation)
        loss = ups_loss(load)
        chiller_kw, fan_kw = cooling_power(load + loss, outdoor, supply)
        it += load * hours
        losses += loss * hours
        chillers += chiller_kw * hours
        fans += fan_kw * hours
        worst = max(worst, (load + loss + chiller_kw + fan_kw) / load)
    return {"it_mwh": it / 1000, "ups_mwh": losses / 1000, "chiller_mwh": chillers / 1000,
            "fan_mwh": fans / 1000, "pue": (it + losses + chillers + fans) / it, "worst_pue": worst}


for name, supply in (("cold", 16.0), ("standard", 20.0), ("warm", 24.0)):
    for label, value in year(supply).items():
        print(f"{name} {label} {value:.11g}")
