"""Do town and country households answer the travel survey differently?"""

import numpy as np
from scipy import stats

ANSWERS = {
    "owns_car": [[142, 88], [121, 29]],
    "cycles": [[67, 163], [31, 119]],
    "main_mode": [[96, 81, 53], [104, 22, 24]],
    "rail_pass": [[38, 192], [11, 139]],
    "trip_length": [[71, 84, 49, 26], [23, 45, 47, 35]],
    "works_at_home": [[59, 171], [44, 106]],
}

for question, counts in ANSWERS.items():
    table = np.array(counts)
    result = stats.chi2_contingency(table)
    strength = np.sqrt(result.statistic / table.sum())
    print(f"{question:<14} chi2={result.statistic:.6f} dof={result.dof} V={strength:.6f}")
