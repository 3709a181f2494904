"""Effect of a free-shipping banner on spend, with and without CUPED adjustment."""

import numpy as np
import pandas as pd
from scipy import stats

shoppers = pd.read_csv("shoppers.csv")
cap = shoppers["spend"].quantile(0.95)
shoppers["capped"] = shoppers["spend"].clip(upper=cap)

prior = shoppers["prior_spend"]
theta = shoppers["capped"].cov(prior) / prior.var()
shoppers["adjusted"] = shoppers["capped"] - theta * (prior - prior.mean())

print("cap", cap)
print("theta", theta)
print("variance_reduction", 1 - shoppers["adjusted"].var() / shoppers["capped"].var())

banner = shoppers[shoppers["arm"] == "banner"]
control = shoppers[shoppers["arm"] == "control"]
for metric in ["capped", "adjusted"]:
    test = stats.ttest_ind(banner[metric], control[metric], equal_var=False)
    interval = test.confidence_interval(0.9)
    print(f"{metric}_lift", banner[metric].mean() / control[metric].mean() - 1)
    print(f"{metric}_t", test.statistic)
    print(f"{metric}_df", test.df)
    print(f"{metric}_p", test.pvalue)
    print(f"{metric}_low", interval.low)
    print(f"{metric}_high", interval.high)

by_device = shoppers.groupby(["device", "arm"])["adjusted"].mean().unstack()
for device, row in by_device.iterrows():
    print(f"effect_{device}", row["banner"] - row["control"])

z = stats.norm.ppf(0.975) + stats.norm.ppf(0.8)
standard_error = shoppers["adjusted"].std() * np.sqrt(1 / len(banner) + 1 / len(control))
print("detectable_effect", z * standard_error)
