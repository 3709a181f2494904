"""Decode airfield weather reports into whole-number summaries."""
import re

REPORTS = [
    "EGPH 140650Z 24018G31KT 9000 FEW012 BKN030 OVC080 07/03 Q0998",
    "ENGM 140720Z 01006KT 1200 SCT003 OVC007 M08/M09 Q1024",
    "LFPG 141130Z 19012KT 9999 SCT041 16/05 Q1017",
    "EFHK 141450Z 33022G35KT 4000 BKN009 BKN015 M03/M06 Q0989",
    "LOWI 142020Z 08004KT 8000 FEW020 BKN055 02/M01 Q1031",
]
RUNWAY_FEET = {"EGPH": 136, "ENGM": 681, "LFPG": 392, "EFHK": 180, "LOWI": 1907}


def signed(text):
    return -int(text[1:]) if text.startswith("M") else int(text)


def decode(report):
    parts = report.split()
    wind = re.fullmatch(r"(\d{3})(\d{2})(?:G(\d{2}))?KT", parts[2])
    temp, dew = (signed(t) for t in parts[-2].split("/"))
    decks = [int(p[3:]) * 100 for p in parts if p[:3] in ("BKN", "OVC")]
    return {
        "station": parts[0],
        "minute": int(parts[1][2:4]) * 60 + int(parts[1][4:6]),
        "direction": int(wind[1]),
        "peak": int(wind[3] or wind[2]),
        "visibility": int(parts[3]),
        "ceiling": min(decks, default=25000),
        "temp": temp,
        "spread": temp - dew,
        "qnh": int(parts[-1][1:]),
    }


def category(obs):
    by_cloud = sum(obs["ceiling"] <= limit for limit in (400, 900, 3000))
    by_sight = sum(obs["visibility"] < limit for limit in (1600, 4800, 8000))
    return max(by_cloud, by_sight)


def density_altitude(obs):
    pressure_alt = RUNWAY_FEET[obs["station"]] + 27 * (1013 - obs["qnh"])
    standard = 15 - 2 * pressure_alt // 1000
    return pressure_alt + 120 * (obs["temp"] - standard)


for obs in map(decode, REPORTS):
    name = obs["station"]
    sector = (obs["direction"] * 2 + 45) // 90 % 8
    print(f"{name} minute {obs['minute']}")
    print(f"{name} wind_sector {sector} peak_kmh {obs['peak'] * 1852 // 1000}")
    print(f"{name} ceiling {obs['ceiling']} category {category(obs)}")
    print(f"{name} spread {obs['spread']}")
    print(f"{name} density_altitude {density_altitude(obs)}")
