EVAPORATION = [0.061, 0.074, 0.048, 0.083, 0.079, 0.055, 0.068, 0.071]
SEA_SALT = 35.2
INTAKE = 90
PASS_ON = 0.22


def season():
    pans = [{"water": w, "salt": w * SEA_SALT} for w in (400, 260, 150)]
    harvest = 0
    for rate in EVAPORATION:
        water, salt = INTAKE, INTAKE * SEA_SALT
        for pan in pans:
            pan["water"] += water
            pan["salt"] += salt
            water, salt = pan["water"] * PASS_ON, pan["salt"] * PASS_ON
            pan["water"] *= 1 - rate
            pan["water"] -= water
            pan["salt"] -= salt
        harvest += salt
    return pans, harvest


pans, harvest = season()
for number, pan in enumerate(pans, 1):
    print(f"pan {number} volume:", pan["water"])
    print(f"pan {number} salinity:", pan["salt"] / pan["water"])
print("harvest tonnes:", harvest / 1000)
