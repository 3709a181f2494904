"""Daily risk report for a four-fund portfolio."""

import numpy as np

TRADING_DAYS = 252
Z_99 = 2.3263478740408408
DECAY = 0.94

names = ["equity", "credit", "bonds", "gold"]
weights = np.array([0.45, 0.2, 0.25, 0.1])
prices = np.loadtxt("prices.csv", delimiter=",", skiprows=1)

returns = np.diff(np.log(prices), axis=0)
cov = np.cov(returns, rowvar=False)
daily = returns @ weights

sigma = np.sqrt(weights @ cov @ weights)
contribution = weights * (cov @ weights) / sigma
asset_vol = np.sqrt(np.diag(cov) * TRADING_DAYS)

cutoff = np.percentile(daily, 5)
shortfall = -daily[daily <= cutoff].mean()

ages = np.arange(len(daily))[::-1]
ewma_vol = np.sqrt(np.average(daily**2, weights=DECAY**ages))

wealth = np.exp(np.cumsum(daily))
drawdown = 1 - wealth / np.maximum.accumulate(wealth)

for name, vol, part in zip(names, asset_vol, contribution, strict=True):
    print(f"vol_{name}", vol)
    print(f"risk_share_{name}", part / sigma)

print("annual_vol", sigma * np.sqrt(TRADING_DAYS))
print("parametric_var", Z_99 * sigma - daily.mean())
print("historical_var", -cutoff)
print("expected_shortfall", shortfall)
print("ewma_vol", ewma_vol)
print("max_drawdown", drawdown.max())
print("sharpe", daily.mean() / sigma * np.sqrt(TRADING_DAYS))
