"""Minimum-variance mix for a college endowment, with its historical risk figures."""

import numpy as np

ASSETS = ["equity", "bonds", "property", "gold", "credit"]
HALF_LIFE = 24
SHRINKAGE = 0.2
CASH_RATE = 0.02

prices = np.loadtxt("month_end_prices.csv", delimiter=",", skiprows=1)
returns = prices[1:] / prices[:-1] - 1
months = len(returns)

recency = 0.5 ** (np.arange(months)[::-1] / HALF_LIFE)
recency /= recency.sum()
centred = returns - recency @ returns
sample = 12 * (centred.T * recency) @ centred
covariance = (1 - SHRINKAGE) * sample + SHRINKAGE * np.diag(np.diag(sample))

weights = np.linalg.solve(covariance, np.ones(len(ASSETS)))
weights /= weights.sum()
volatility = np.sqrt(weights @ covariance @ weights)
asset_volatility = np.sqrt(np.diag(covariance))

portfolio = returns @ weights
wealth = np.concatenate([[1.0], np.cumprod(1 + portfolio)])
drawdown = 1 - wealth / np.maximum.accumulate(wealth)
cutoff = np.percentile(portfolio, 10)
excess = portfolio - CASH_RATE / 12

for name, weight, vol in zip(ASSETS, weights, asset_volatility, strict=True):
    print(f"weight_{name}", weight)
    print(f"vol_{name}", vol)
print("volatility", volatility)
print("diversification", weights @ asset_volatility / volatility)
print("annual_growth", wealth[-1] ** (12 / months) - 1)
print("sharpe", np.sqrt(12) * excess.mean() / excess.std(ddof=1))
print("max_drawdown", drawdown.max())
print("var_90", -cutoff)
print("shortfall_90", -portfolio[portfolio <= cutoff].mean())
