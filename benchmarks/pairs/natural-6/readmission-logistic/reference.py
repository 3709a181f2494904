"""Logistic model of 30-day hospital readmission, fitted by Newton's method on synthetic data."""

from pathlib import Path

import numpy as np
from scipy import special

patients = np.genfromtxt(Path(__file__).with_name("patients.csv"), delimiter=",", names=True)
design = {
    "intercept": np.ones(len(patients)),
    "age_decade": (patients["age"] - 65) / 10,
    "stay": np.clip(patients["stay_days"], None, 10),
    "log_creatinine": np.log(patients["creatinine"]),
    "diabetes": patients["diabetes"],
}
x = np.column_stack(list(design.values()))
y = patients["readmitted"]

beta = np.zeros(x.shape[1])
for _ in range(25):
    risk = special.expit(x @ beta)
    information = (x.T * (risk * (1 - risk))) @ x
    step = np.linalg.solve(information, x.T @ (y - risk))
    beta += step
    if np.abs(step).max() < 1e-10:
        break

errors = np.sqrt(np.diag(np.linalg.inv(information)))
p_values = 2 * special.ndtr(-np.abs(beta / errors))
for i, name in enumerate(design):
    print(f"{name}_odds_ratio", np.exp(beta[i]))
    print(f"{name}_se", errors[i])
    print(f"{name}_p", p_values[i])

risk = special.expit(x @ beta)
gaps = np.subtract.outer(risk[y == 1], risk[y == 0])
print("deviance", -2 * np.sum(y * np.log(risk) + (1 - y) * np.log1p(-risk)))
print("brier", np.mean((risk - y) ** 2))
print("auc", np.mean((gaps > 0) + 0.5 * (gaps == 0)))
print("risk_p90", np.percentile(risk, 90))
