"""Electricity used by a heat pump over a run of sample days."""

import numpy as np
from scipy.interpolate import interp1d

RATED_AT = [-7.0, 2.0, 7.0, 12.0]
RATED_COP = [2.41, 3.28, 4.36, 5.12]
LOSS_KW_PER_K = 0.185
INDOOR = 20.5
TARIFF = 0.278
STANDING_CHARGE = 0.534

outdoor = np.array([-10.4, -5.2, -0.8, 3.1, 6.4, 9.7, 13.6, 15.2])

heat = (INDOOR - outdoor) * LOSS_KW_PER_K * 24
cop = interp1d(RATED_AT, RATED_COP, fill_value="extrapolate")(outdoor)
electricity = heat / cop
cost = electricity * TARIFF + STANDING_CHARGE

print("outdoor\theat\tkwh\tcost")
for t, h, e, c in np.column_stack([outdoor, heat, electricity, cost]):
    print(f"{t:.1f}\t{h:.4f}\t{e:.4f}\t{c:.4f}")
print(f"seasonal cop\t{heat.sum() / electricity.sum():.4f}")
