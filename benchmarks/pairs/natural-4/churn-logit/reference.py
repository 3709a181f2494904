"""Logistic regression of subscriber churn, fitted by Newton's method."""

from pathlib import Path

import numpy as np
from scipy import special

TERMS = ["intercept", "log_tenure", "fee", "tickets"]


def fit(design, y):
    beta = np.zeros(design.shape[1])
    for _ in range(25):
        prob = special.expit(design @ beta)
        information = design.T @ (design * (prob * (1 - prob))[:, None])
        step = np.linalg.solve(information, design.T @ (y - prob))
        beta += step
        if np.abs(step).max() < 1e-10:
            break
    return beta, np.linalg.inv(information)


def deviance(y, prob):
    return -2 * np.sum(y * np.log(prob) + (1 - y) * np.log1p(-prob))


tenure, fee, tickets, churned = np.loadtxt(
    Path(__file__).with_name("accounts.csv"), delimiter=",", skiprows=1, unpack=True
)
design = np.column_stack([np.ones_like(fee), np.log1p(tenure), fee / 10, tickets])
beta, cov = fit(design, churned)
errors = np.sqrt(np.diag(cov))
p_values = 2 * special.ndtr(-np.abs(beta / errors))

for i, term in enumerate(TERMS):
    print(f"{term}_coef", beta[i])
    print(f"{term}_se", errors[i])
    print(f"{term}_p", p_values[i])

fitted = special.expit(design @ beta)
residual = deviance(churned, fitted)
null = deviance(churned, churned.mean())
positives = churned.sum()
rank_sum = (fitted.argsort().argsort() + 1)[churned == 1].sum()
auc = (rank_sum - positives * (positives + 1) / 2) / (positives * (len(churned) - positives))

print("deviance", residual)
print("pseudo_r2", 1 - residual / null)
print("lr_test_p", special.chdtrc(len(TERMS) - 1, null - residual))
print("brier", np.mean((fitted - churned) ** 2))
print("auc", auc)
