"""Read out a checkout experiment: spend with CUPED adjustment, and repeat purchases."""

import numpy as np
import pandas as pd
from scipy import stats

users = pd.read_csv("users.csv")
cap = users["spend"].quantile(0.97)
users["capped"] = users["spend"].clip(upper=cap)

theta = users["capped"].cov(users["prior"]) / users["prior"].var()
users["adjusted"] = users["capped"] - theta * (users["prior"] - users["prior"].mean())

control = users[users["arm"] == "control"]
variant = users[users["arm"] == "variant"]

print("cap", cap)
print("theta", theta)
print("variance_reduction", 1 - users["adjusted"].var() / users["capped"].var())

for metric in ["capped", "adjusted"]:
    test = stats.ttest_ind(variant[metric], control[metric], equal_var=False)
    interval = test.confidence_interval(0.95)
    print(f"{metric}_lift", variant[metric].mean() / control[metric].mean() - 1)
    print(f"{metric}_t", test.statistic)
    print(f"{metric}_df", test.df)
    print(f"{metric}_p", test.pvalue)
    print(f"{metric}_low", interval.low)
    print(f"{metric}_high", interval.high)

rates = users.groupby("arm")["returned"].mean()
pooled = users["returned"].mean()
error = np.sqrt(pooled * (1 - pooled) * (1 / len(control) + 1 / len(variant)))
z = (rates["variant"] - rates["control"]) / error
print("return_z", z)
print("return_p", 2 * stats.norm.sf(abs(z)))
print("split_p", stats.chisquare([len(control), len(variant)]).pvalue)
