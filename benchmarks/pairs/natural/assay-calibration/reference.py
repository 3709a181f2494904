"""Fit a four-parameter logistic curve to ELISA standards and read off the unknowns."""

from pathlib import Path

import numpy as np
from scipy.special import stdtrit

UNKNOWNS = np.array([0.214, 0.655, 1.238, 1.902, 2.411])
DILUTION = 20


def curve(theta, conc):
    bottom, top, ec50, hill = theta
    return top + (bottom - top) / (1 + (conc / ec50) ** hill)


def jacobian(theta, conc):
    bottom, top, ec50, hill = theta
    u = (conc / ec50) ** hill
    share = 1 / (1 + u)
    slope = (bottom - top) * u * share**2
    return np.column_stack([share, 1 - share, slope * hill / ec50, -slope * np.log(conc / ec50)])


conc, od = np.loadtxt(Path(__file__).with_name("standards.csv"), delimiter=",", skiprows=1).T
theta = np.array([od.min(), od.max(), np.exp(np.log(conc).mean()), 1.0])
for _ in range(50):
    step = np.linalg.lstsq(jacobian(theta, conc), od - curve(theta, conc))[0]
    theta = theta + step
    if np.max(np.abs(step / theta)) < 1e-11:
        break

residual = od - curve(theta, conc)
dof = len(od) - len(theta)
variance = residual @ residual / dof
jac = jacobian(theta, conc)
errors = np.sqrt(variance * np.diag(np.linalg.inv(jac.T @ jac)))
margin = stdtrit(dof, 0.975) * errors
for i, name in enumerate(["bottom", "top", "ec50", "hill"]):
    print(name, theta[i])
    print(f"{name}_se", errors[i])
    print(f"{name}_low", theta[i] - margin[i])
    print(f"{name}_high", theta[i] + margin[i])
print("residual_sd", np.sqrt(variance))
print("r_squared", 1 - np.sum(residual**2) / np.sum((od - od.mean()) ** 2))

bottom, top, ec50, hill = theta
found = DILUTION * ec50 * ((bottom - top) / (UNKNOWNS - top) - 1) ** (1 / hill)
for i, value in enumerate(found, start=1):
    print(f"sample_{i}", value)
