"""Input-output analysis of a four-sector economy."""
import numpy as np

SECTORS = ["farming", "industry", "energy", "services"]
FLOWS = np.array([
    [22.0, 61.0, 3.0, 14.0],
    [18.0, 140.0, 27.0, 66.0],
    [9.0, 58.0, 31.0, 35.0],
    [15.0, 72.0, 19.0, 120.0],
])
DEMAND = np.array([70.0, 290.0, 62.0, 480.0])
JOBS = np.array([950.0, 1800.0, 310.0, 4200.0])
SHOCK = np.array([0.0, 0.10, -0.05, 0.02])

output = FLOWS.sum(axis=1) + DEMAND
technical = FLOWS / output
inverse = np.linalg.inv(np.eye(len(SECTORS)) - technical)
multipliers = inverse.sum(axis=0)
forward = inverse.sum(axis=1) / multipliers.mean()
job_effect = (JOBS / output) @ inverse
extra = inverse @ (DEMAND * SHOCK)

value_added = 1 - technical.sum(axis=0)
value_added[2] *= 1.25
prices = inverse.T @ value_added
inflation = 100 * (prices @ DEMAND / DEMAND.sum() - 1)

for i, name in enumerate(SECTORS):
    print(f"{name} multiplier: {multipliers[i]:.4f}")
    print(f"{name} forward linkage: {forward[i]:.4f}")
    print(f"{name} jobs per unit: {job_effect[i]:.4f}")
    print(f"{name} extra output: {extra[i]:.4f}")
    print(f"{name} price: {prices[i]:.4f}")
print(f"inflation percent: {inflation:.4f}")

wave = DEMAND.copy()
reached = DEMAND.copy()
rounds = 0
while np.max(1 - reached / output) > 0.001:
    wave = technical @ wave
    reached += wave
    rounds += 1
print(f"rounds to converge: {rounds}")
print(f"output reached: {reached.sum():.3f}")
